import { required } from '../../lib/lists';
import { type AppEvent, MENUS, type Menu } from '../../machines/app';
import type { GameTypes } from '../../machines/game';
import { type Replay, reproduces } from '../../match/replay';
import { faultPage, retryPage } from '../../pages/fault';
import { exportEverything, journalPage } from '../../pages/library';
import type { AppLocation } from '../../platform/app-location';
import { BackButton } from '../../platform/back-button';
import { setLanguage, t } from '../../platform/language';
import { withLoadingBar } from '../../platform/loader';
import { freshSeed, type Parameters } from '../../platform/parameters';
import { afterAnyAd } from '../../platform/portals';
import { HAS_SDK } from '../../platform/portals/build';
import { settings } from '../../platform/settings';
import { toast } from '../../platform/toast';
import { recordOf } from '../../progress/adventure';
import { type Challenge, challengeIn } from '../../progress/challenge';
import { type Save, type SavedGame, type SaveSlot, savedGames } from '../../progress/saves';
import { FIRST_PLACE, type Place } from '../../quests/adventure';
import type { AdventureMode } from '../adventure';
import type { QuestSetting } from '../adventure/quest-screen';
import { GAMES } from '../games';
import type { OnlineMode } from '../online';
import type { Shell } from '../play/game-module';
import { type Layer, layer, pageLayer, type Stage } from '../stage/screen';
import { type Dialog, dialog } from '../widgets/dialog';
import { ActiveMatch } from './active-match';
import type { App, Mode } from './app';
import { challengeDialog } from './challenge-screens';
import { giveUpDialog } from './give-up-dialog';
import { Link } from './link';
import { LoadedGame } from './loaded-game';
import { MENU_PAGES } from './menu-pages';
import { pauseMenu } from './pause-menu';
import { ReplayScreen } from './replay-screen';
import { resultScreen } from './result-screen';
import { retryOffer } from './retry-offer';
import { canReachTables, tableServer } from './table-server';
import { TitleScreen } from './title-screen';

/** A portal's zip leaves it out. The bundler does that for a condition that is spelt out here, but not for `IS_PORTAL`. */
const loadOnline = import.meta.env.MODE === 'production' || import.meta.env.DEV ? () => import('../online') : undefined;
const IN_GAME = ['playing', 'paused', 'result', 'resultReplay'];
/** How often Back must be pressed to reach the title screen, where that is not once. */
const STEPS_FROM_TITLE: Record<string, number> = { title: 0, playing: 2, replay: 2, resultReplay: 2 };

/** The game as one player, or friends at one screen, have it: menus, saved games, results and replays. */
export class SoloMode implements Mode, Shell {
  readonly stage: Stage;
  readonly parameters: Parameters;
  private readonly games = GAMES.map((listed) => new LoadedGame(listed));
  private readonly link: Link;
  private readonly backButton = new BackButton(() => this.app.mode.stepOut?.() ?? false);
  private readonly title = layer(
    'title',
    new TitleScreen(this, this.games, {
      openGame: (...chosen) => this.choose(...chosen),
      openQuest: (place) => this.openQuest(place, { isTerse: place === FIRST_PLACE && recordOf(place.id).tries === 0 }),
      openFriends: () => this.openOnline(),
      canReachTables,
      openAdventure: async (screen) => {
        if (await this.loadAdventure()) this.send(screen);
      },
    }),
  );
  private adventure: AdventureMode | undefined;
  private online: OnlineMode | undefined;
  private game: LoadedGame | undefined;
  private active: ActiveMatch | undefined;
  private replay: Replay | undefined;
  private replayScreen: ReplayScreen | undefined;
  private faultPage: HTMLElement | undefined;
  private layers: Layer[] = [];
  /** A page or a question over those, until it closes or the screen changes. */
  private cover: Layer | undefined;

  constructor(private readonly app: App) {
    this.stage = app.stage;
    this.parameters = app.parameters;
    this.link = new Link(app.parameters, GAMES);
  }

  async open(): Promise<void> {
    this.pauseWhenAway();
    const table = this.parameters.text('table');
    if (table && tableServer()) return this.openOnline(table);
    if (table) toast(t('home.noServer'));
    if (this.link.place) return this.openLinkedQuest(this.link.place);
    const game = this.games.find(({ listed }) => listed === this.link.game);
    const isLoaded = await game?.load().then(Boolean, () => false);
    this.send('solo');
    if (!game) return;
    if (!isLoaded) return this.offerRetry();
    this.game = game;
    const options = game.module.linkedOptions(this.parameters);
    if (!this.link.mayResume || !this.resume(savedGames(game.id))) this.start(options, challengeIn(this.parameters));
  }

  send(type: AppEvent): void {
    this.app.send(type);
  }

  start(options: GameTypes['options'], challenge?: Challenge): void {
    const game = required(this.game, 'a game');
    if (game.isLoaded) this.deal(options, challenge);
    else void this.load(game).then((isLoaded) => isLoaded && this.deal(options, challenge));
  }

  again(changes: Partial<GameTypes['options']> = {}): void {
    const { options } = required(this.active, 'a match').table.host;
    this.start({ ...options, ...changes, bots: settings().bots, seed: freshSeed() });
  }

  enter(screen: string): Layer[] {
    const { active } = this;
    const hasJustEnded = screen === 'result' && !active?.result;
    active?.autosave.saveAll();
    if (active) active.table.isPaused = screen !== 'playing';
    // A game that was never saved, such as one between bots, may be dealt again by a reload of its result.
    if (active && (!IN_GAME.includes(screen) || (screen === 'result' && active.autosave.slot))) this.link.gameOver();
    if (!IN_GAME.includes(screen)) this.active = undefined;
    this.cover = undefined;
    this.replayScreen = undefined;
    this.layers = this.layersFor(screen);
    if (active && hasJustEnded) this.cover = this.questionLayer(this.retryOfferFor(active));
    return this.cover ? [...this.layers, this.cover] : this.layers;
  }

  locate(screen: string): [AppLocation, string] {
    const { replayScreen, active, layers } = this;
    const shown = replayScreen ?? active?.table.screen;
    const game = shown && this.game?.id;
    const isCovered = this.cover?.page || (layers[0] !== this.title && layers.at(-1)?.page?.());
    this.backButton.allowFor((STEPS_FROM_TITLE[screen] ?? 1) + (isCovered ? 1 : 0));
    const outcome = replayScreen ? undefined : active?.table.screen.outcome;
    const seed = replayScreen ? undefined : active?.table.host.options.seed;
    const heading = game ? `games.${game}.name` : screen === 'fault' ? 'fault.title' : 'title';
    return [
      { screen: replayScreen ? 'replay' : screen, game, phase: shown?.phase ?? 'menu', outcome, seed },
      t(heading),
    ];
  }

  escape(): void {
    if (this.cover && (this.cover.page || this.app.screen === 'result')) this.coverWith(undefined);
    else this.send(this.app.screen === 'playing' ? 'pause' : 'back');
  }

  /** Whatever broke is thrown away; Resume builds the match anew from the last good state. */
  fail(error: unknown): void {
    const autosave = this.active?.result ? undefined : this.active?.autosave;
    if (this.active) this.active.table.isPaused = true;
    this.active = undefined;
    const leave = (): void => this.send('solo');
    const resume = (): void => {
      leave();
      if (!autosave) return;
      this.begin(autosave.latest, autosave.slot);
      this.send('continue');
    };
    this.faultPage = faultPage(error, { resume, leave, exportAll: () => exportEverything(autosave?.unstoredItems) });
  }

  private layersFor(screen: string): Layer[] {
    const menu = MENUS.find((name) => name === screen);
    if (menu) return [this.title, pageLayer('menu', this.menuPage(menu))];
    if (screen === 'title') return [this.title];
    if (screen === 'fault') return [pageLayer('fault', required(this.faultPage, 'a fault'))];
    const game = required(this.game, 'a game');
    if (screen === 'setup') return [layer('setup', game.setup(this))];
    if (screen === 'replay' || screen === 'resultReplay') {
      this.replayScreen = new ReplayScreen(this, game.module, required(this.replay, 'a replay'));
      return [layer('replay', this.replayScreen)];
    }
    const active = required(this.active, 'a game in progress');
    if (screen === 'playing') return [active.layer];
    if (screen === 'paused') return [active.layer, { ...pauseMenu(this, active), footer: active.layer.footer }];
    active.result ??= resultScreen(active, {
      showPage: (page) => this.coverWith(page && pageLayer('page', page)),
      watch: (replay) => void this.watch(replay),
    });
    return [active.result];
  }

  private menuPage(menu: Menu): HTMLElement {
    const onceLoaded = async (game: LoadedGame, act: () => void): Promise<void> => {
      if (await this.load(game)) act();
    };
    return MENU_PAGES[menu]({
      games: this.games,
      back: () => this.send('back'),
      watch: (replay) => void this.watch(replay),
      playDaily: (game, seed) =>
        onceLoaded(game, () => this.start({ ...game.module.career.daily(seed), bots: 'casual' })),
      resume: (game, saved) => onceLoaded(game, () => this.resume([saved])),
    });
  }

  private coverWith(cover: Layer | undefined): void {
    this.cover = cover;
    if (this.active) this.active.table.isPaused = this.app.screen !== 'playing' || cover !== undefined;
    this.app.stage.show(cover ? [...this.layers, cover] : this.layers);
  }

  private questionLayer(question?: Dialog): Layer | undefined {
    const changes = { isModal: true, footer: this.layers[0]?.footer };
    return question && layer('question', { compose: (frame) => dialog(question, frame) }, changes);
  }

  private ask(question?: Dialog): void {
    this.coverWith(this.questionLayer(question));
  }

  private retryOfferFor(lost: ActiveMatch): Dialog | undefined {
    const retry = (save: Save): void => {
      if (this.active !== lost) return;
      this.begin(save);
      this.send('start');
    };
    return HAS_SDK ? retryOffer(lost, retry, () => this.ask()) : undefined;
  }

  private async loadAdventure(): Promise<AdventureMode | undefined> {
    try {
      const { AdventureMode } = await withLoadingBar(import('../adventure'));
      await withLoadingBar(setLanguage());
      const { games, backButton, link } = this;
      this.adventure ??= new AdventureMode(this.app, { games, backButton, linkIsOver: () => link.gameOver() });
      this.app.join('adventure', this.adventure);
    } catch {
      this.offerRetry();
    }
    return this.adventure;
  }

  /** `linked` is the link's `table`. */
  private async openOnline(linked?: string): Promise<void> {
    const server = tableServer();
    if (!server || !loadOnline) return;
    try {
      const { OnlineMode } = await withLoadingBar(loadOnline());
      await withLoadingBar(setLanguage());
      const { games, backButton, link } = this;
      this.online ??= new OnlineMode(this.app, { games, backButton, link, server });
    } catch {
      return this.offerRetry();
    }
    this.app.join('online', this.online);
    await this.online.open(linked);
  }

  private async openQuest(place: Place, start: QuestSetting): Promise<void> {
    // Asked for now, so that the game's code does not wait for the Adventure's.
    void this.games
      .find(({ id }) => id === place.game)
      ?.quests()
      .catch(() => undefined);
    if ((await (await this.loadAdventure())?.open(place, start)) === false) this.offerRetry();
  }

  private openLinkedQuest(place: Place): Promise<void> {
    const { parameters } = this;
    const challenge = challengeIn(parameters);
    const isShort = parameters.choice('short', ['1', '0']) === '1';
    return this.openQuest(place, {
      seed: parameters.seed,
      challenge,
      isShort,
      isTerse: place === FIRST_PLACE && !challenge,
    });
  }

  private offerRetry(): void {
    if (this.app.screen === 'loading') this.send('solo');
    this.coverWith(
      pageLayer(
        'page',
        retryPage(() => this.coverWith(undefined)),
      ),
    );
  }

  /** Makes it the current game, unless the player has gone elsewhere while it was fetched. */
  private async load(game: LoadedGame, fetching: Promise<unknown> = game.load()): Promise<boolean> {
    const [layers, screen] = [this.layers, this.app.screen];
    const hasCome = await fetching.then(
      () => true,
      () => false,
    );
    if (layers !== this.layers || screen !== this.app.screen) return false;
    if (hasCome) this.game = game;
    else this.offerRetry();
    return hasCome;
  }

  private async choose(game: LoadedGame, resumes: boolean): Promise<void> {
    const { stage } = this.app;
    if (!(await this.load(game, stage.restWhile<unknown>(resumes ? game.load() : game.loadSetup())))) return;
    if (!resumes || !this.resume(savedGames(game.id))) this.send('choose');
    stage.whenIdle(() => game.prefetch());
  }

  private deal(options: GameTypes['options'], challenge?: Challenge): void {
    afterAnyAd(() => {
      if (this.active) this.link.gameOver();
      const { autosave, game } = this.begin({ bots: settings().bots, ...options }, undefined, challenge);
      this.link.gameStarted();
      this.send('start');
      const goOn = (): void =>
        this.ask(
          autosave.trouble === 'tooMany' ? giveUpDialog(savedGames(game.id), autosave, () => this.ask()) : undefined,
        );
      if (challenge) this.ask(challengeDialog(challenge, goOn));
      else goOn();
    });
  }

  private begin(from: Save | GameTypes['options'], slot?: SaveSlot, challenge?: Challenge): ActiveMatch {
    this.active = new ActiveMatch(
      this,
      required(this.game, 'a game'),
      from,
      slot,
      () => this.link.gameSaved(),
      challenge,
    );
    return this.active;
  }

  /** Goes on with the first of these that can be played. */
  private resume(saved: readonly SavedGame[]): boolean {
    return saved.some(({ slot }) => {
      const save = slot.load(required(this.game, 'a game').module.game);
      if (!save) return false;
      this.begin(save, slot);
      this.send('continue');
      return true;
    });
  }

  private async watch(replay: Replay): Promise<void> {
    const game = this.games.find(({ id }) => id === replay.game);
    if (game && !(await this.load(game))) return;
    this.replay = replay;
    if (game && reproduces(game.module.game, replay)) this.send('watch');
    else
      this.coverWith(
        pageLayer(
          'page',
          journalPage(replay, () => this.coverWith(undefined)),
        ),
      );
  }

  stepOut(): boolean {
    const { screen } = this.app;
    const top = this.layers.at(-1);
    if (this.cover?.page || screen === 'playing') this.escape();
    else if (screen === 'title') return false;
    else if (top?.back) top.back();
    else if (!top?.key?.(new KeyboardEvent('keydown', { key: 'Escape' })))
      this.send(screen === 'result' ? 'quit' : 'back');
    return true;
  }

  private pauseWhenAway(): void {
    const pause = (): void => {
      this.active?.autosave.saveAll();
      // An online table goes on, so a menu over it would only be in the way on coming back.
      if (!this.app.matches('online')) this.send('pause');
    };
    document.addEventListener('visibilitychange', () => document.hidden && pause());
    window.addEventListener('pagehide', pause);
    window.addEventListener('blur', () => {
      const { connection } = this.active?.table ?? {};
      if (connection && connection.latest.clock !== null && connection.held.length > 0) pause();
    });
  }
}
