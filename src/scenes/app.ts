import { type Actor, createActor } from 'xstate';
import { type AppEvent, appMachine, MENUS, type Menu } from '../machines/app';
import type { GameTypes } from '../machines/game';
import { type Replay, reproduces } from '../machines/replay';
import { faultPage, retryPage } from '../pages/fault';
import { exportEverything, journalPage } from '../pages/library';
import { showWhereabouts } from '../platform/announcer';
import { t } from '../platform/language';
import type { Parameters } from '../platform/parameters';
import { afterAnyAd } from '../platform/portals';
import type { Save } from '../platform/saves';
import { settings } from '../platform/settings';
import { required } from '../rules/shared/lists';
import type { GameModule, Shell } from './game-module';
import { GAMES } from './games';
import { delegating, type Screen } from './kit/screen';
import type { StageScene } from './kit/stage-scene';
import { MENU_PAGES } from './menu-pages';
import { pauseMenu } from './pause-menu';
import { ReplayScreen } from './replay-screen';
import { resultScreen } from './result-screen';
import { GameTable, type Sitting } from './table';
import { TitleScreen } from './title-screen';

const IN_GAME = ['playing', 'paused', 'result'];

/** Shows the screen for each state of the app machine. */
export class App implements Shell {
  private actor: Actor<typeof appMachine> = createActor(appMachine);
  private readonly tables = GAMES.map((listed) => new GameTable(listed));
  private current: { table: GameTable; module: GameModule } | undefined;
  private sitting: Sitting | undefined;
  private replay: Replay | undefined;
  /** A page over whatever screen is showing, until it closes or the screen changes. */
  private notice: HTMLElement | undefined;
  private isAtFault = false;

  constructor(
    readonly stage: StageScene,
    readonly parameters: Parameters,
  ) {}

  async open(): Promise<void> {
    this.watchPage();
    const { parameters, tables } = this;
    const named = parameters.choice(
      'game',
      GAMES.map(({ id }) => id),
    );
    const hasOwnLink = ({ listed }: GameTable): boolean =>
      Boolean(listed.openedBy?.some((name) => parameters.text(name)));
    const table = tables.find((one) => (named ? one.listed.id === named : hasOwnLink(one)));
    const module = table && (await this.load(table));
    const { notice } = this;
    this.actor.start();
    if (module) {
      const options = module.linkedOptions(parameters);
      const mayResume = !parameters.seed && !parameters.watch && !hasOwnLink(table);
      if (!mayResume || !this.resume()) this.start(options);
    }
    this.run();
    this.notice = notice;
  }

  send(type: AppEvent): void {
    if (this.actor.getSnapshot().can({ type })) this.actor.send({ type });
  }

  start(options: GameTypes['options']): void {
    afterAnyAd(() => {
      this.sit({ bots: settings().bots, ...options }, false);
      this.send('start');
    });
  }

  private get state(): string {
    return this.actor.getSnapshot().value;
  }

  private run(): void {
    this.enter();
    this.actor.subscribe(() => this.enter());
  }

  private sit(from: Save | GameTypes['options'], holdsSlot: boolean): void {
    const { table, module } = required(this.current, 'a game');
    this.sitting = table.seat(this, module, from, holdsSlot);
  }

  private resume(): boolean {
    const { table, module } = required(this.current, 'a game');
    const save = table.slot.load(module.game);
    if (save) {
      this.sit(save, true);
      this.send('continue');
    }
    return save !== null;
  }

  private async load(table: GameTable): Promise<GameModule | undefined> {
    const module = await table.load().catch(() => undefined);
    if (module) this.current = { table, module };
    else this.tell(retryPage(() => this.tell(undefined)));
    return module;
  }

  private tell(notice: HTMLElement | undefined): void {
    this.notice = notice;
    this.stage.redraw();
  }

  private async watch(replay: Replay): Promise<void> {
    const table = this.tables.find(({ listed }) => listed.id === replay.game);
    const module = table && (await this.load(table));
    this.replay = replay;
    if (module && reproduces(module.game, replay)) this.send('watch');
    else if (module || !table) this.tell(journalPage(replay, () => this.tell(undefined)));
  }

  private title(): Screen {
    return new TitleScreen(this, this.tables, async (table, resumes) => {
      if ((await this.load(table)) && this.state === 'title' && !(resumes && this.resume())) this.send('choose');
    });
  }

  private async playDaily(table: GameTable, seed: string): Promise<void> {
    const career = (await this.load(table))?.career;
    if (career && this.state === 'daily') this.start({ ...career.daily(seed), bots: 'casual' });
  }

  private menu(name: Menu): Screen {
    const page = MENU_PAGES[name]({
      tables: this.tables,
      back: () => this.send('back'),
      watch: (replay) => void this.watch(replay),
      playDaily: (table, seed) => void this.playDaily(table, seed),
    });
    return { ...delegating(this.title()), page: () => page };
  }

  private screenFor(state: string): Screen {
    const menu = MENUS.find((name) => name === state);
    if (menu) return this.menu(menu);
    if (state === 'title') return this.title();
    const { module, table } = required(this.current, 'a game');
    if (state === 'setup') return module.setup(this);
    if (state === 'replay') return new ReplayScreen(this, module, required(this.replay, 'a replay'));
    const sitting = required(this.sitting, 'a game in progress');
    if (state === 'paused') return pauseMenu(this, table, sitting.session, sitting.autosave.isKept);
    if (state === 'playing') return sitting.session;
    return resultScreen(module, sitting, {
      tell: (page) => this.tell(page),
      watch: (replay) => void this.watch(replay),
    });
  }

  private enter(): void {
    const { state } = this;
    this.sitting?.autosave.saveAll();
    if (this.sitting) this.sitting.session.isPaused = state !== 'playing';
    if (!IN_GAME.includes(state)) this.sitting = undefined;
    const screen = this.screenFor(state);
    const shown = screen instanceof ReplayScreen ? screen : this.sitting?.session;
    const game = shown && this.current?.table.listed.id;
    this.notice = undefined;
    this.stage.clearFlashes();
    this.stage.show({
      ...delegating(screen),
      compose: (frame) => {
        const where = { screen: state, game, phase: shown?.phase ?? 'menu', outcome: this.sitting?.session.outcome };
        showWhereabouts(where, game ? t(`games.${game}.name`) : t('title'));
        return screen.compose(frame);
      },
      update: (ms) => {
        screen.update?.(ms);
        this.sitting?.autosave.saveMoves();
      },
      page: () => this.notice ?? screen.page?.(),
      key: (event) => screen.key?.(event) || this.escape(event),
    });
  }

  private escape({ type, key }: KeyboardEvent): boolean {
    if (type !== 'keydown' || key !== 'Escape') return false;
    if (this.notice) this.tell(undefined);
    else this.send(this.sitting ? 'pause' : 'back');
    return true;
  }

  private watchPage(): void {
    const hide = (): void => {
      this.sitting?.autosave.saveAll();
      this.send('pause');
    };
    document.addEventListener('visibilitychange', () => document.hidden && hide());
    window.addEventListener('pagehide', hide);
    window.addEventListener('blur', () => {
      const match = this.sitting?.match;
      if (match && match.game.clock(match.position) !== null && match.game.seats(match.position.context).includes(true))
        hide();
    });
    window.addEventListener('error', (event) => this.fail(event.error ?? event.message));
    window.addEventListener('unhandledrejection', (event) => this.fail(event.reason));
  }

  /** Whatever broke is thrown away; Resume builds the match and the stage anew from the last good state. */
  private fail(error: unknown): void {
    if (this.isAtFault) return;
    const { sitting } = this;
    const autosave = this.state === 'result' ? undefined : sitting?.autosave;
    this.isAtFault = true;
    this.sitting = undefined;
    if (sitting) sitting.session.isPaused = true;
    this.actor.stop();
    const recover = (resumes: boolean): void => {
      this.isAtFault = false;
      this.actor = createActor(appMachine).start();
      if (resumes && autosave) {
        this.sit(autosave.latest, autosave.isKept);
        this.send('continue');
      }
      this.run();
    };
    const page = faultPage(error, {
      resume: () => recover(true),
      exportAll: () => exportEverything(),
      leave: () => recover(false),
    });
    showWhereabouts({ screen: 'fault', phase: 'menu' }, t('fault.title'));
    this.stage.restart({ compose: () => [], page: () => page });
  }
}
