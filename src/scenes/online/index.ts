import { required } from '../../lib/lists';
import type { AppEvent } from '../../machines/app';
import type { GameTypes } from '../../machines/game';
import { faultPage, retryPage } from '../../pages/fault';
import { exportEverything } from '../../pages/library';
import { doorPage } from '../../pages/online/door';
import { namePage } from '../../pages/online/name';
import { outdatedPage } from '../../pages/online/outdated';
import type { AppLocation } from '../../platform/app-location';
import type { BackButton } from '../../platform/back-button';
import { setLanguage } from '../../platform/language';
import { withLoadingBar } from '../../platform/loader';
import { t } from '../../platform/online-text';
import type { Parameters } from '../../platform/parameters';
import { setHaste, settings } from '../../platform/settings';
import { setPlayerName } from '../../progress/challenge';
import { lastTicket, ticketFor } from '../../progress/tickets';
import { readCode } from '../../protocol/address';
import type { Entry, GameId } from '../../protocol/messages';
import type { Ending } from '../../remote/table-client';
import type { App, Mode } from '../shell/app';
import type { Link } from '../shell/link';
import type { LoadedGame } from '../shell/loaded-game';
import { type Layer, layer, pageLayer, type Stage } from '../stage/screen';
import type { Choice } from '../widgets';
import type { OnlineShell, Sheet } from './context';
import { doorScreen, type Invited } from './door-screen';
import { findNetwork } from './join-link';
import { JoinedTable, type TableOwner } from './joined-table';
import { lobbyScreen } from './lobby';
import { offeredName, ownName } from './names';
import { optionsScreen } from './options-screen';
import { barHeight, partyLayer } from './party-bar';
import { leaveSheet } from './party-sheets';
import type { RemoteTable } from './remote-table';
import { resultChoices } from './result-choices';
import type { RoundsMode } from './rounds/mode';
import { tableMenu } from './table-menu';

interface Home {
  games: readonly LoadedGame[];
  backButton: BackButton;
  link: Link;
  server: URL;
}

const IN_GAME = ['playing', 'paused', 'result'];

/** Play with friends: the way to an online table, its lobby, its games and their results. The server leads. */
export class OnlineMode implements Mode, OnlineShell, TableOwner {
  readonly stage: Stage;
  readonly parameters: Parameters;
  readonly games: readonly LoadedGame[];
  private joined: JoinedTable | undefined;
  private rounds: RoundsMode | undefined;
  /** The code of a link that has yet to be followed. */
  private invitedTo: string | undefined;
  private isBig = false;
  private offered = offeredName();
  /** The match that the layers are of. */
  private shown: RemoteTable | undefined;
  private layers: Layer[] = [];
  private bar: Layer | undefined;
  /** A sheet or a page over those, until it closes or the screen changes. */
  private cover: Layer | undefined;
  private faultPage: HTMLElement | undefined;
  private readonly door = layer(
    'title',
    doorScreen({
      invited: () => this.invited,
      isEntering: () => this.isEntering,
      back: () => this.toTitle(),
    }),
  );

  constructor(
    private readonly app: App,
    private readonly home: Home,
  ) {
    this.stage = app.stage;
    this.parameters = app.parameters;
    this.games = home.games;
    // Whoever touches the screen is back, whatever they press.
    const beHere = (): void =>
      void (this.joined?.hasArrived && this.table.party.isMissed && this.table.request({ type: 'here' }));
    for (const type of ['pointerdown', 'keydown']) window.addEventListener(type, beHere);
  }

  get table(): JoinedTable {
    return required(this.joined, 'a table');
  }

  /** `linked` is a link's `table`: a code, or `new`. */
  async open(linked?: string): Promise<void> {
    const code = readCode(linked ?? '');
    void findNetwork(this.home.server).then(() => this.stage.redraw());
    this.isBig = linked !== undefined && this.parameters.choice('view', ['big']) === 'big';
    if (linked?.trim().toLowerCase() === 'new') return this.openLinkedTable();
    if (!code) return this.ask(linked ? t('endings.no-such-table') : '', linked);
    if (this.isBig || ticketFor({ code, isBig: false })) return this.join({ code });
    this.invitedTo = code;
    this.send('door');
  }

  send(type: AppEvent): void {
    this.app.send(type);
  }

  /** From the set-up screen, which only chooses the options. */
  start(options: GameTypes['options']): void {
    const game = this.table.game.id as GameId;
    void this.table.request({ type: 'setup', game, options: { bots: settings().bots, ...options } });
    this.send('back');
  }

  again(): void {
    resultChoices(this)[0]?.press?.();
  }

  choicesAfterGame(): Choice[] {
    return resultChoices(this);
  }

  show(sheet?: Sheet): void {
    const key = ({ type, key: name }: KeyboardEvent): boolean => {
      const isEscape = type === 'keydown' && name === 'Escape';
      if (isEscape) this.show();
      return isEscape;
    };
    this.coverWith(sheet && { scene: () => 'question', compose: sheet, key });
  }

  showPage(page?: HTMLElement): void {
    this.coverWith(page && pageLayer('page', page));
  }

  leave(): void {
    void this.joined?.leave();
    this.joined = undefined;
    this.toTitle();
  }

  failedToLoad(): void {
    this.showPage(retryPage(() => this.toTitle()));
  }

  foundRounds(code: string): void {
    void this.openRounds({ code });
  }

  changed(): void {
    const { joined, app, stage } = this;
    stage.redraw();
    if (!joined?.hasArrived || app.screen === 'fault') return;
    const { party, match } = joined;
    if (app.screen === 'friends') this.arrive();
    if (match && match !== this.shown) this.send('deal');
    const isInLobby = app.screen === 'lobby' || (app.screen === 'setup' && party.isHost);
    if (!match && party.isBetweenGames && !isInLobby) this.send('lobby');
  }

  afterFrame(): void {
    // Effects are drawn above everything, and the table goes on under a menu.
    if (this.cover || this.app.screen === 'paused') this.stage.clearEffects();
    const { match, finished } = this.joined ?? {};
    const isTold = !finished || finished.match !== match?.connection.match || finished.isSettled;
    if (match?.screen.outcome && isTold && this.table.party.table.stage === 'over') this.send('finish');
  }

  ended(ending: Ending): void {
    const code = this.joined?.code;
    this.joined = undefined;
    this.ask(t(`endings.${ending}`), code);
    if (ending === 'version') this.showPage(outdatedPage(() => this.toTitle()));
  }

  enter(screen: string): Layer[] {
    const isSameScreen = this.shown === this.joined?.match && ['playing', 'paused'].includes(screen);
    setHaste(1);
    this.cover = undefined;
    this.shown = IN_GAME.includes(screen) ? this.table.match : undefined;
    if (screen === 'fault') this.layers = [pageLayer('fault', required(this.faultPage, 'a fault'))];
    else if (screen === 'friends') this.layers = [this.door];
    else {
      if (!isSameScreen || !this.bar) this.bar = partyLayer(this, this.table.talk, !this.shown);
      this.layers = [this.layerFor(screen), this.bar, ...(screen === 'paused' ? [tableMenu(this)] : [])];
    }
    return this.layers;
  }

  locate(screen: string): [AppLocation, string] {
    const { joined, shown, invitedTo } = this;
    this.home.backButton.allowFor(2);
    if (!joined?.hasArrived || screen === 'friends' || screen === 'fault') {
      const table = joined ? undefined : invitedTo;
      return [
        { screen, phase: table ? 'lobby' : this.isEntering && screen === 'friends' ? undefined : 'menu', table },
        t(screen === 'fault' ? 'fault.title' : 'home.friends'),
      ];
    }
    const { table, you } = joined.party;
    const where = { screen, game: table.game, table: table.code, seat: you.seat?.toString() };
    const outcome = you.seat === null ? undefined : shown?.screen.outcome;
    return [{ ...where, phase: shown?.screen.phase ?? 'lobby', outcome }, t(`games.${table.game}.name`)];
  }

  escape(): void {
    const { screen } = this.app;
    const close = this.cover?.page?.()?.querySelector<HTMLElement>('header button');
    // Each page knows where closing it leads.
    if (close) close.click();
    else if (this.cover) this.show();
    else if (screen === 'friends') this.toTitle();
    else if (screen === 'lobby' || screen === 'result') this.show(leaveSheet(this));
    else this.send(({ playing: 'pause', paused: 'resume' } as const)[screen] ?? 'back');
  }

  stepOut(): boolean {
    this.escape();
    return true;
  }

  /** Whatever broke is thrown away. The server has the game, so Resume joins it anew. */
  fail(error: unknown): void {
    const code = this.joined?.code;
    this.joined?.close();
    this.joined = undefined;
    const resume = (): void => (code ? this.join({ code }) : this.ask());
    this.faultPage = faultPage(error, { resume, leave: () => this.toTitle(), exportAll: () => exportEverything() });
  }

  private get isEntering(): boolean {
    return !this.invitedTo && !this.cover;
  }

  private get name(): string {
    return this.isBig ? t('name.big') : ownName() || this.offered;
  }

  private get invited(): Invited | undefined {
    const { invitedTo: code, name } = this;
    const rename = (): void => this.showPage(namePage(name, setPlayerName, () => this.showPage()));
    return code ? { code, name, rename, join: () => this.join({ code }) } : undefined;
  }

  private layerFor(screen: string): Layer {
    const { game, match, finished } = this.table;
    if (screen === 'setup') return optionsScreen(this, game);
    if (!match || screen === 'lobby') return layer('lobby', lobbyScreen(this));
    if (screen !== 'result') return match.layer;
    const story = finished?.match === match.connection.match ? finished.story : undefined;
    return layer('result', match.screen.result(story && { ...story, showPage: (page) => this.showPage(page) }));
  }

  private coverWith(cover: Layer | undefined): void {
    this.cover = cover && { ...cover, footer: this.shown ? barHeight : undefined };
    this.app.stage.show(this.cover ? [...this.layers, this.cover] : this.layers);
  }

  /** Shows the page that opens a table or takes a code. */
  private ask(trouble = '', code = ''): void {
    this.invitedTo = undefined;
    this.home.link.atTable({});
    this.send('door');
    const enter = (typed?: string): void => this.join({ code: typed });
    const party = (): void => {
      this.isBig = true;
      void this.openRounds({ setup: { game: 'party' } });
    };
    const door = { name: this.name, last: lastTicket()?.code, code: code.slice(0, 12), trouble };
    this.showPage(doorPage({ ...door, rename: setPlayerName, enter, party, close: () => this.toTitle() }));
  }

  private async openLinkedTable(): Promise<void> {
    const game = this.games.find(({ listed }) => listed === this.home.link.game);
    this.send('door');
    if (!game) return this.join({});
    const module = await game.load().catch(() => this.failedToLoad());
    if (!module || this.app.screen !== 'friends') return;
    const options = { bots: settings().bots, ...module.linkedOptions(this.parameters) };
    this.join({ setup: { game: game.id as GameId, options } });
  }

  private join(entry: Pick<Entry, 'code' | 'setup'>): void {
    this.invitedTo = undefined;
    this.joined?.close();
    this.joined = new JoinedTable(this, this.home.server, { ...entry, name: this.name }, this.isBig);
    this.send('door');
  }

  /** Any connection is kept while the code comes, so that its seat is too. */
  private async openRounds(way: Pick<Entry, 'code' | 'setup'>): Promise<void> {
    const { app, home, joined } = this;
    const loaded = await withLoadingBar(
      import('./rounds/mode').then(async (module) => setLanguage().then(() => module)),
    ).catch(() => this.failedToLoad());
    if (!loaded || app.screen !== 'friends' || joined !== this.joined) return;
    joined?.close();
    this.joined = undefined;
    this.rounds ??= new loaded.RoundsMode(app, {
      server: home.server,
      arrived: (table) => home.link.atTable({ table, ...(this.isBig && { view: 'big' }) }),
      left: (ending) => (ending ? this.ended(ending) : this.toTitle()),
    });
    app.join('rounds', this.rounds);
    this.rounds.open({ ...way, name: this.name }, this.isBig);
  }

  /** An offered name that somebody else was offered first gives way. */
  private arrive(): void {
    const { table, me } = this.table.party;
    const others = table.members.filter((member) => member !== me).map(({ name }) => name);
    this.home.link.atTable({ table: table.code, ...(this.isBig && { view: 'big' }) });
    if (me?.name !== this.offered || !others.includes(me.name)) return;
    this.offered = offeredName(others);
    void this.table.request({ type: 'rename', name: this.offered });
  }

  private toTitle(): void {
    this.joined?.close();
    this.joined = undefined;
    this.invitedTo = undefined;
    setHaste(1);
    this.home.link.atTable({});
    this.send('solo');
  }
}
