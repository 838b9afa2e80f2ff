import { t } from '../../../platform/online-text';
import { countPlay } from '../../../platform/stand/plays';
import { addScore } from '../../../platform/stand/scores';
import { standSettings } from '../../../platform/stand/settings';
import { keepTicket, standTicket, ticketFor } from '../../../progress/tickets';
import type { TableView } from '../../../protocol/messages';
import type { Extras } from '../../party/context';
import type { Shell } from '../../play/game-module';
import { type Layer, layer } from '../../stage/screen';
import type { Invitation } from '../../stand/trailer/invitation';
import { findNetwork, isReachable, linkTo } from '../join-link';
import { bigLobby, queueCard } from './big-lobby';
import { RoundsClient, type RoundsOwner } from './client';

/** Between two looks at the network, and two tries at opening a table. */
const RETRY_MS = 10_000;

/** A stand's own table of party rounds. No round starts while the stand has hung up on it. */
export class StandTable implements RoundsOwner {
  readonly extras: Extras;
  readonly lobby: Layer;
  private client: RoundsClient | undefined;
  private timer: ReturnType<typeof setInterval> | undefined;
  private isSetUp = false;

  constructor(
    readonly shell: Shell,
    private readonly server: URL,
    board: Extras['board'],
    private readonly onChange: () => void,
  ) {
    const party = () => this.client?.party;
    this.extras = { board, invitation: (area) => (this.client?.party ? queueCard(this.client.party, area) : []) };
    this.lobby = layer('lobby', bigLobby(shell.stage, party));
  }

  /** While phones may join. */
  get code(): string | undefined {
    return this.client?.isConnected ? this.client.party?.table.code : undefined;
  }

  /** The same, where a phone could follow the link. */
  get invitation(): Invitation | undefined {
    const { code } = this;
    return code && isReachable(linkTo(code)) ? { code, address: linkTo(code) } : undefined;
  }

  get round(): RoundsClient['round'] {
    return this.code ? this.client?.round : undefined;
  }

  get hasPlayers(): boolean {
    return this.code !== undefined && (this.client?.party?.table.seats.some(({ member }) => member !== null) ?? false);
  }

  open(): void {
    if (this.timer) return;
    this.timer = setInterval(() => this.refresh(), RETRY_MS);
    this.refresh();
  }

  close(): void {
    clearInterval(this.timer);
    this.client?.close();
    Object.assign(this, { timer: undefined, client: undefined });
  }

  changed(): void {
    const { client } = this;
    const table = client?.party?.table;
    if (client && table) {
      if (!this.isSetUp && table.stage === 'lobby') this.setUp(client, table);
      this.record(table.code);
    }
    this.onChange();
  }

  /** The table has expired, or another tab has it, so the next try opens another. */
  ended(): void {
    const ticket = standTicket();
    if (ticket) keepTicket({ ...ticket, isStand: false });
    this.client = undefined;
    this.onChange();
  }

  private get setup() {
    return { game: 'party', options: { only: standSettings().only } } as const;
  }

  private refresh(): void {
    void findNetwork(this.server).then(() => this.shell.stage.redraw());
    if (this.client) return;
    this.isSetUp = false;
    const entry = { name: t('name.big'), code: standTicket()?.code, setup: this.setup };
    this.client = new RoundsClient(this, this.server, entry, true);
  }

  /** The operator may have chosen another title since the table was opened. */
  private setUp(client: RoundsClient, { code, options }: TableView): void {
    const ticket = ticketFor({ code, isBig: true });
    this.isSetUp = true;
    if (ticket) keepTicket({ ...ticket, isStand: true });
    if (options.only !== standSettings().only) void client.request({ type: 'setup', ...this.setup });
  }

  /** Once for each round, though the stand may see its podium again after a reload. */
  private record(code: string): void {
    const { round } = this;
    const view = round?.screen.view;
    const ticket = view?.phase === 'podium' && ticketFor({ code, isBig: true });
    if (!round || !view || !ticket || ticket.recorded === round.connection.match) return;
    keepTicket({ ...ticket, recorded: round.connection.match });
    countPlay('party', view.players.filter(({ status }) => status !== 'bot').length);
    for (const { status, name, points } of view.players)
      if (status === 'person' && name) addScore('party', name, points);
  }
}
