import { type Actor, createActor } from 'xstate';
import { type AppEvent, appMachine } from '../machines/app';
import type { GameTypes } from '../machines/game';
import { type Replay, replayOf, reproduces } from '../machines/replay';
import { creditsPage } from '../pages/credits';
import { faultPage, retryPage } from '../pages/fault';
import { exportEverything, journalPage, libraryPage } from '../pages/library';
import { showWhereabouts } from '../platform/announcer';
import { t } from '../platform/language';
import type { Parameters } from '../platform/parameters';
import { afterAnyAd } from '../platform/portals';
import { keepReplay, type Save } from '../platform/saves';
import { required } from '../rules/shared/lists';
import type { GameModule, Shell } from './game-module';
import { GAMES } from './games';
import type { Screen } from './kit/screen';
import type { StageScene } from './kit/stage-scene';
import { symbolButton } from './kit/widgets';
import { pauseMenu } from './pause-menu';
import { ReplayScreen } from './replay-screen';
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
      this.sit(options, false);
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

  private result({ match, session }: Sitting): Screen {
    const screen = session.result();
    if (this.current?.module.isPractice?.(match.options)) return screen;
    const replay = replayOf(match, session.journal, new Date().toISOString());
    const control = {
      label: t('replay.watch'),
      tip: { title: t('replay.watch'), text: t('replay.about') },
      press: () => void this.watch(replay),
      rank: 90,
    };
    keepReplay(replay);
    return {
      ...delegating(screen),
      compose: (frame) => [...screen.compose(frame), symbolButton('replay', 'eye', { x: 26, y: 25 }, control)],
    };
  }

  private screenFor(state: string): Screen {
    const back = (): void => this.send('back');
    const over = (page: HTMLElement): Screen => ({ ...delegating(this.title()), page: () => page });
    const titleOf = (game: string): string => (GAMES.some(({ id }) => id === game) ? t(`games.${game}.name`) : game);
    if (state === 'title') return this.title();
    if (state === 'credits') return over(creditsPage(back));
    if (state === 'library') return over(libraryPage((replay) => void this.watch(replay), titleOf, back));
    const { module } = required(this.current, 'a game');
    if (state === 'setup') return module.setup(this);
    if (state === 'replay') return new ReplayScreen(this, module, required(this.replay, 'a replay'));
    const sitting = required(this.sitting, 'a game in progress');
    if (state === 'paused') return pauseMenu(this, sitting.session, sitting.autosave.isKept);
    return state === 'result' ? this.result(sitting) : sitting.session;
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

/** A screen's methods, bound, so that some can be replaced. */
function delegating(screen: Screen): Required<Screen> {
  return {
    compose: (frame) => screen.compose(frame),
    update: (ms) => screen.update?.(ms),
    key: (event) => screen.key?.(event) ?? false,
    page: () => screen.page?.(),
    tune: () => screen.tune?.() ?? null,
  };
}
