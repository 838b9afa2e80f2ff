import type { GameTypes } from '../../../machines/game';
import { type PartyRound, partyRound } from '../../../machines/party/game';
import type { Connection } from '../../../match/seat';
import { announce } from '../../../platform/live-region';
import { playSound } from '../../../platform/sound';
import { toast } from '../../../platform/toast';
import type { Entry, Notice, Request } from '../../../protocol/messages';
import { RemoteConnection, type UpdateNotice } from '../../../remote/remote-connection';
import type { Ending } from '../../../remote/table-client';
import type { Extras } from '../../party/context';
import { PartyScreen } from '../../party/play';
import type { Shell } from '../../play/game-module';
import { type Layer, layer } from '../../stage/screen';
import { newsBetween } from '../news';
import { Party } from '../party';
import { refusalText } from '../refusals';
import { TicketedClient } from '../ticketed-client';

export interface RoundsOwner {
  readonly shell: Shell;
  readonly extras?: Extras;
  /** The people, the round or the connection has changed. */
  changed(): void;
  ended(ending: Ending): void;
}

/** A round that this screen plays in or shows. */
export interface RemoteRound {
  connection: RemoteConnection;
  screen: PartyScreen;
  layer: Layer;
}

/** What a phone or a big screen knows of a table of party rounds. */
export class RoundsClient {
  party: Party | undefined;
  /** Undefined between rounds, and on a phone that is waiting for the next. */
  round: RemoteRound | undefined;
  /** The same, until another starts. */
  lastRound: RemoteRound | undefined;
  private readonly client: TicketedClient;

  constructor(
    private readonly owner: RoundsOwner,
    server: URL,
    entry: Pick<Entry, 'name' | 'code' | 'setup'>,
    readonly isBig: boolean,
  ) {
    this.client = new TicketedClient(server, entry, isBig, {
      heard: (notice) => this.hear(notice),
      changed: () => owner.changed(),
      ended: (ending) => owner.ended(ending),
    });
    void this.client.connect();
  }

  get isConnected(): boolean {
    return this.client.isConnected;
  }

  /** Tells the player of any refusal. */
  async request(request: Request): Promise<void> {
    const { refusal } = await this.client.request(request);
    if (refusal && refusal !== 'not-now' && request.type !== 'here' && !this.isBig) toast(refusalText(refusal));
  }

  /** Gives up any seat and any place in the queue. */
  leave(): void {
    this.client.tell({ type: 'leave' });
    this.client.close(true);
  }

  close(): void {
    this.client.close();
  }

  private hear(notice: Notice): void {
    if (notice.type === 'table') this.meet(new Party(notice.table, notice.you, this.party));
    else if (notice.type === 'update' && !this.round?.connection.leadsTo(notice)) this.deal(notice);
    else this.round?.connection.hear(notice);
    if (notice.type !== 'clock') this.owner.changed();
  }

  private meet(party: Party): void {
    const before = this.party;
    const { match, stage, members } = party.table;
    this.party = party;
    if (match?.id !== this.round?.connection.match) this.round = undefined;
    if (stage !== 'lobby') return;
    for (const line of newsBetween(before, party)) announce(line);
    if (before && members.length > before.table.members.length) playSound('good');
  }

  private deal(notice: UpdateNotice): void {
    const { owner, party } = this;
    if (!this.isBig && party?.you.seat === null) return;
    const connection = new RemoteConnection(
      this.client,
      { game: partyRound, cosmeticSeed: '', seenFrom: (view: GameTypes['view']) => view, explain: refusalText },
      notice,
    );
    const screen = new PartyScreen(owner.shell, connection as unknown as Connection<PartyRound>, owner.extras);
    const update = (ms: number): void => {
      connection.tick();
      screen.update(ms);
    };
    this.round = { connection, screen, layer: layer('party-round', screen, { update }) };
    this.lastRound = this.round;
  }
}
