import { createActor } from 'xstate';
import { type AppEvent, appMachine } from '../machines/app';
import type { Bots } from '../machines/bot-protocol';
import type { GameTypes } from '../machines/game';
import { Match } from '../machines/match';
import { readingPage } from '../pages/elements';
import { notify, showWhereabouts } from '../platform/announcer';
import { inWorker } from '../platform/bot-worker';
import { t } from '../platform/language';
import type { Parameters } from '../platform/parameters';
import { required } from '../rules/shared/lists';
import type { GameModule, Session, Shell } from './game-module';
import { GAMES, type ListedGame } from './games';
import type { Frame, Node } from './kit/node';
import type { Screen } from './kit/screen';
import type { StageScene } from './kit/stage-scene';
import { pauseMenu } from './pause-menu';
import { titleScreen } from './title-screen';

const CREDITS = ['notice', 'games', 'icons', 'fonts', 'code'];

/** Shows the screen for each state of the app machine. */
export class App implements Shell {
  private readonly actor = createActor(appMachine);
  private game: { id: string; module: GameModule } | undefined;
  /** Each game keeps its Worker from one match to the next. */
  private readonly bots = new Map<string, Bots<GameTypes>>();
  private session: Session | undefined;
  private loading: string | undefined;

  constructor(
    readonly stage: StageScene,
    readonly parameters: Parameters,
  ) {}

  async open(): Promise<void> {
    const { parameters } = this;
    const named = parameters.choice(
      'game',
      GAMES.map(({ id }) => id),
    );
    const linked = GAMES.find(({ id, openedBy }) =>
      named ? id === named : openedBy?.some((name) => parameters.text(name)),
    );
    const module = linked && (await this.load(linked));
    this.actor.start();
    if (module) this.start(module.linkedOptions(parameters));
    this.enter();
    this.actor.subscribe(() => this.enter());
    document.addEventListener('visibilitychange', () => document.hidden && this.send('pause'));
  }

  send(type: AppEvent): void {
    if (this.actor.getSnapshot().can({ type })) this.actor.send({ type });
  }

  start(options: GameTypes['options']): void {
    const { id, module } = required(this.game, 'a game');
    const bots = this.bots.get(id) ?? inWorker(module.bots, module.spawnWorker);
    this.bots.set(id, bots);
    this.session = module.play(this, new Match({ game: module.game, options, bots }));
    this.send('start');
  }

  private async load({ id, load }: ListedGame): Promise<GameModule | undefined> {
    this.loading = id;
    try {
      this.game = { id, module: (await load()).default };
      return this.game.module;
    } catch {
      notify(t('loadFailed'));
      return undefined;
    } finally {
      this.loading = undefined;
      this.stage.redraw();
    }
  }

  private title(): Screen {
    const choose = async (game: ListedGame): Promise<void> => {
      if (!this.loading && (await this.load(game))) this.send('choose');
    };
    return titleScreen(
      choose,
      () => this.send('credits'),
      () => this.loading,
    );
  }

  private screenFor(state: string): Screen {
    if (state === 'title') return this.title();
    if (state === 'setup') return required(this.game, 'a game').module.setup(this);
    if (state === 'credits') {
      const passages = CREDITS.map((name) => ({
        heading: t(`credits.${name}.heading`),
        lines: [t(`credits.${name}.text`)],
      }));
      const page = readingPage(t('credits.title'), () => this.send('back'), passages);
      return { ...this.title(), page: () => page };
    }
    const session = required(this.session, 'a game in progress');
    if (state === 'paused') return pauseMenu(this, session);
    return state === 'result' ? session.result() : session;
  }

  private enter(): void {
    const state = this.actor.getSnapshot().value;
    const isInGame = ['playing', 'paused', 'result'].includes(state);
    if (this.session) this.session.isPaused = state !== 'playing';
    if (!isInGame) this.session = undefined;
    const screen = this.screenFor(state);
    const { session, game } = this;
    const compose = (frame: Frame): Node[] => {
      const where = {
        screen: state,
        game: session && game?.id,
        phase: session?.phase ?? 'menu',
        outcome: session?.outcome,
      };
      showWhereabouts(where, session ? t(`games.${game?.id}.name`) : t('title'));
      return screen.compose(frame);
    };
    this.stage.clearFlashes();
    this.stage.show({
      compose,
      update: (ms) => screen.update?.(ms),
      page: () => screen.page?.(),
      tune: () => screen.tune?.() ?? null,
      key: (event) => screen.key?.(event) || this.escape(event),
    });
  }

  private escape({ type, key }: KeyboardEvent): boolean {
    if (type !== 'keydown' || key !== 'Escape') return false;
    this.send(this.session ? 'pause' : 'back');
    return true;
  }
}
