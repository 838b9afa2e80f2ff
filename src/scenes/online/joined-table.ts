import { required } from '../../lib/lists';
import { announce } from '../../platform/live-region';
import { t } from '../../platform/online-text';
import { playSound } from '../../platform/sound';
import { toast } from '../../platform/toast';
import type { Entry, Notice, Request } from '../../protocol/messages';
import { RemoteConnection, type UpdateNotice } from '../../remote/remote-connection';
import type { Ending } from '../../remote/table-client';
import type { Shell } from '../play/game-module';
import type { LoadedGame } from '../shell/loaded-game';
import { shortName } from '../widgets/names';
import type { Joined } from './context';
import { type FinishedGame, finishedGame } from './finished-game';
import { newsBetween } from './news';
import { Party } from './party';
import { refusalText, WORDED_REFUSALS } from './refusals';
import { RemoteTable } from './remote-table';
import { Talk } from './talk';
import { TicketedClient } from './ticketed-client';

/** A game words these better itself. */
const GAMES_OWN = ['not-now', 'not-yours'];

export interface TableOwner extends Shell {
  readonly games: readonly LoadedGame[];
  /** The party, the match or the connection has changed. */
  changed(): void;
  afterFrame(): void;
  ended(ending: Ending): void;
  failedToLoad(): void;
  /** It is a table of party rounds, which has screens of its own. */
  foundRounds(code: string): void;
}

/** What this device knows of one online table, kept up to date from the server's notices. */
export class JoinedTable implements Joined {
  readonly talk = new Talk();
  match: RemoteTable | undefined;
  /** The last game that this player saw to its end. */
  finished: FinishedGame | undefined;
  private readonly client: TicketedClient;
  private known: { party: Party; game: LoadedGame } | undefined;
  /** Notices wait here, in order, while a game's code is fetched. */
  private readonly inbox: Notice[] = [];
  private isClosed = false;

  constructor(
    private readonly owner: TableOwner,
    server: URL,
    entry: Omit<Entry, 'version' | 'token' | 'watches'>,
    readonly isBig: boolean,
  ) {
    this.client = new TicketedClient(server, entry, isBig, {
      heard: (notice) => this.inbox.push(notice) === 1 && void this.readInbox(),
      changed: () => owner.changed(),
      ended: (ending) => {
        this.isClosed = true;
        owner.ended(ending);
      },
    });
    void this.client.connect();
  }

  get code(): string | undefined {
    return this.client.code;
  }

  get hasArrived(): boolean {
    return this.known !== undefined;
  }

  get party(): Party {
    return required(this.known, 'a table').party;
  }

  get game(): LoadedGame {
    return required(this.known, 'a table').game;
  }

  get isConnected(): boolean {
    return this.client.isConnected;
  }

  async request(request: Request): Promise<void> {
    const { refusal } = await this.client.request(request);
    if (!refusal || request.type === 'here' || this.isClosed) return;
    playSound('refuse');
    toast(refusalText(refusal));
  }

  /** Gives up the seat. Without a connection it is kept, and so is the way back to it. */
  async leave(): Promise<void> {
    const { isConnected } = this;
    this.isClosed = true;
    await this.client.request({ type: 'leave' });
    this.close(isConnected);
  }

  close(isForGood = false): void {
    this.isClosed = true;
    this.client.close(isForGood);
  }

  private async readInbox(): Promise<void> {
    const { inbox, owner } = this;
    for (let [notice] = inbox; notice && !this.isClosed; [notice] = inbox) {
      if (notice.type === 'table') {
        const { table, you } = notice;
        if (table.game === 'party') return owner.foundRounds(table.code);
        const gameOf = (id: string): LoadedGame =>
          required(
            owner.games.find((game) => game.id === id),
            'a game',
          );
        const needed = [table.game, you.finished?.game ?? table.game].map(gameOf).filter(({ isLoaded }) => !isLoaded);
        if (needed.length > 0 && !(await Promise.all(needed.map((game) => game.load())).then(Boolean, () => false)))
          return owner.failedToLoad();
        if (this.isClosed) return;
        if (you.finished && (you.finished.match !== this.finished?.match || this.finished.isOwed))
          this.finish(you.finished, gameOf(you.finished.game), table.code);
        this.meet(new Party(table, you, this.known?.party), gameOf(table.game));
      } else this.hear(notice);
      inbox.shift();
    }
  }

  private meet(party: Party, game: LoadedGame): void {
    const before = this.known?.party;
    this.known = { party, game };
    if (party.table.match?.id !== this.match?.connection.match) this.match = undefined;
    for (const line of newsBetween(before, party)) announce(line);
    if (before && party.table.members.length > before.table.members.length) playSound('good');
    if (party.isMissed && !before?.isMissed) playSound('ask');
    if (party.table.hasFailed && !before?.table.hasFailed) toast(t('failed'));
    this.owner.changed();
  }

  private finish(finished: NonNullable<Party['you']['finished']>, game: LoadedGame, code: string): void {
    const { client, owner } = this;
    const seen = this.match?.connection;
    const own = seen?.match === finished.match && seen.seat === finished.seat ? seen : undefined;
    this.finished = finishedGame(finished, game.module, { code, client, own }, () => owner.stage.redraw());
  }

  private hear(notice: Exclude<Notice, { type: 'table' }>): void {
    if (notice.type === 'said') {
      this.talk.hear(this.party.member(notice.member), notice.phrase);
      this.owner.stage.redraw();
    } else if (notice.type === 'update' && !this.match?.connection.leadsTo(notice)) this.deal(notice);
    else this.match?.connection.hear(notice);
  }

  /** A screen can start from any view, so a new one serves for a new game, another seat, or a gap in the updates. */
  private deal(notice: UpdateNotice): void {
    const { owner, match: old } = this;
    if (!old && this.party.isBetweenGames) return;
    const { module } = this.game;
    const names = (): (string | undefined)[] =>
      this.party.table.seats.map(({ member }) => {
        const name = this.party.member(member)?.name;
        return name && shortName(name);
      });
    const connection = new RemoteConnection(
      this.client,
      {
        game: module.game,
        cosmeticSeed: this.party.table.match?.cosmeticSeed ?? '',
        seenFrom: (view, seat) => module.online.seenFrom(view, seat, names()),
        unaskedMove: module.online.unaskedMove,
        explain: (refusal) =>
          WORDED_REFUSALS.includes(refusal) && !GAMES_OWN.includes(refusal) ? refusalText(refusal) : undefined,
      },
      notice,
    );
    this.match = new RemoteTable(owner, module, connection, () => owner.afterFrame(), this.isBig);
    if (old?.connection.match === notice.match) this.match.screen.journal.push(...old.screen.journal);
    owner.changed();
  }
}
