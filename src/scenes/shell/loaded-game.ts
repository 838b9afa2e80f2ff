import { takeOffRewards } from '../../assets/art/worn';
import type { Bots } from '../../bots/protocol';
import { required } from '../../lib/lists';
import type { GameTypes } from '../../machines/game';
import { MatchHost, type MatchSetup } from '../../match/host';
import { setLanguage } from '../../platform/language';
import { withLoadingBar } from '../../platform/loader';
import type { Quest } from '../../quests/quest';
import type { ListedGame } from '../games';
import type { GameModule, Shell } from '../play/game-module';
import type { Screen } from '../stage/screen';
import { inWorker } from './bot-worker';

/** One title, whose code and whose bots' Worker are fetched when they are first needed. */
export class LoadedGame {
  private loaded: GameModule | undefined;
  private setupScreen: ((shell: Shell<never>) => Screen) | undefined;
  private bots: Bots<GameTypes> | undefined;

  constructor(readonly listed: ListedGame) {}

  get id(): string {
    return this.listed.id;
  }

  get isLoaded(): boolean {
    return this.loaded !== undefined;
  }

  get module(): GameModule {
    return required(this.loaded, 'a game that has been loaded');
  }

  async loadSetup(): Promise<void> {
    const { setupScreen } = await withLoadingBar(this.listed.loadSetup());
    await withLoadingBar(setLanguage());
    this.setupScreen = setupScreen;
  }

  /** Fetches the set-up screen too. */
  async load(): Promise<GameModule> {
    const [{ default: module }] = await Promise.all([withLoadingBar(this.listed.load()), this.loadSetup()]);
    this.loaded = module;
    return module;
  }

  /** With no bar, since nobody is waiting yet. A failure is told when somebody is. */
  prefetch(): void {
    this.listed
      .load()
      .then(() => this.load())
      .catch(() => undefined);
  }

  setup(shell: Shell): Screen {
    takeOffRewards();
    return required(this.setupScreen, 'a set-up screen that has been loaded')(shell);
  }

  /** Fetches the game too. */
  async quests(): Promise<readonly Quest[]> {
    const [quests] = await Promise.all([withLoadingBar(this.listed.loadQuests()), this.load()]);
    return quests.default;
  }

  host(setup: Omit<MatchSetup<GameTypes>, 'game' | 'bots'>): MatchHost<GameTypes> {
    const { game, bots, spawnWorker } = this.module;
    this.bots ??= inWorker(bots, spawnWorker);
    return new MatchHost({ game, bots: this.bots, ...setup });
  }
}
