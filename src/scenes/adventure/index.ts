import { required } from '../../lib/lists';
import type { AppEvent } from '../../machines/app';
import { questName, stageName, stageText, t } from '../../narration/quests';
import { challengePage } from '../../pages/challenge';
import { faultPage, retryPage } from '../../pages/fault';
import { exportEverything } from '../../pages/library';
import type { AppLocation } from '../../platform/app-location';
import type { BackButton } from '../../platform/back-button';
import { numberText } from '../../platform/language';
import { announce } from '../../platform/live-region';
import { freshSeed, type Parameters } from '../../platform/parameters';
import { afterAnyAd } from '../../platform/portals';
import { IS_PORTAL } from '../../platform/portals/build';
import { adventure, enterEndless, enterQuest, nextPlace, recordOf, starCount } from '../../progress/adventure';
import { linkWith } from '../../progress/share';
import type { Place } from '../../quests/adventure';
import { EndlessMix } from '../../quests/endless';
import type { Verdict } from '../../quests/judge';
import { QuestRun, shortFormOf } from '../../quests/run';
import type { Shell } from '../play/game-module';
import type { App, Mode } from '../shell/app';
import { challengeGoal, challengeTitle } from '../shell/challenge-screens';
import type { LoadedGame } from '../shell/loaded-game';
import { QuestTable } from '../shell/quest-table';
import { type Layer, layer, pageLayer, type Stage } from '../stage/screen';
import type { Choice } from '../widgets';
import { briefingNodes } from './briefing';
import { MapScreen } from './map-screen';
import { questPauseMenu } from './pause-menu';
import { questScoreText } from './quest-score';
import { QuestScreen, type QuestSetting } from './quest-screen';
import { QuickPlayScreen, quickPlaces } from './quick-play-screen';
import { type QuestResult, QuestResultScreen } from './result-screen';
import { celebrateStage } from './stage-won';
import { wardrobeScreen } from './wardrobe-screen';

/** What the Adventure shares with the title screen. */
export interface Home {
  games: readonly LoadedGame[];
  backButton: BackButton;
  /** The quest of the page's link has been left. */
  linkIsOver(): void;
}

const AT_TABLE = ['briefing', 'playing', 'paused', 'result'];
const STEPS_FROM_TITLE: Record<string, number> = { map: 1, quick: 1, playing: 3 };

/** The castle, its quests, and quick play. */
export class AdventureMode implements Mode, Shell {
  readonly stage: Stage;
  readonly parameters: Parameters;
  private quest: QuestScreen | undefined;
  /** Where leaving a quest leads. */
  private origin: 'map' | 'quick' = 'map';
  private lastPlace: Place | undefined;
  /** The Adventure's stars and the quest's best score, before this play. */
  private before = { stars: 0, best: 0 };
  private isLoading = false;
  private faultPage: HTMLElement | undefined;
  private layers: Layer[] = [];
  private cover: Layer | undefined;

  constructor(
    private readonly app: App,
    private readonly home: Home,
  ) {
    this.stage = app.stage;
    this.parameters = app.parameters;
    window.addEventListener('blur', () => {
      const { clock } = this.quest?.running.table.connection.latest ?? {};
      if (app.screen === 'playing' && (typeof clock === 'number' || this.quest?.setting.mix)) app.send('pause');
    });
  }

  /** Fetches the quest's game, and shows its conditions. A newcomer's first quest needs no introduction. */
  async open(place: Place, start: QuestSetting = {}): Promise<boolean> {
    if (this.isLoading) return true;
    const { screen } = this.app;
    const game = required(
      this.home.games.find(({ id }) => id === place.game),
      'a game',
    );
    this.isLoading = true;
    const quests = await game.quests().catch(() => undefined);
    this.isLoading = false;
    if (!quests) return false;
    if (this.app.screen !== screen) return true;
    const quest = required(
      quests.find(({ id }) => id === place.id),
      'a quest',
    );
    afterAnyAd(() => {
      const isShort = start.isShort && new QuestRun(quest).stages.length > 1;
      this.begin(place, game, new QuestRun(isShort ? shortFormOf(quest) : quest), { ...start, isShort });
      this.app.send(start.isTerse ? 'quest' : 'brief');
    });
    return true;
  }

  /** A quest's table can only ask for a pause: its judge decides when it is over. */
  send(event: AppEvent): void {
    if (event === 'pause' || event === 'resume') this.app.send(event);
  }

  start(): void {
    this.again();
  }

  /** From a result it takes up the stage that was lost, and from the pause menu it starts over. */
  again(): void {
    const { place, running, setting, run, outcome } = required(this.quest, 'a quest');
    const retry = this.app.screen === 'result' ? outcome.retry : new QuestRun(run.quest);
    afterAnyAd(() => {
      this.begin(place, running.game, retry, { ...setting, isTerse: false });
      this.app.send('quest');
    });
  }

  enter(screen: string): Layer[] {
    this.quest?.running.hold(screen !== 'playing');
    if (!AT_TABLE.includes(screen)) {
      this.quest = undefined;
      this.home.linkIsOver();
    }
    if (screen === 'map' || screen === 'quick') this.origin = screen;
    this.cover = undefined;
    this.layers = this.layersFor(screen);
    return this.layers;
  }

  locate(screen: string): [AppLocation, string] {
    const { quest } = this;
    this.home.backButton.allowFor((STEPS_FROM_TITLE[screen] ?? 2) + (this.cover ? 1 : 0));
    if (!quest) return [{ screen, phase: 'menu' }, t(screen === 'quick' ? 'quick.title' : 'title')];
    const { place, running } = quest;
    const outcome = screen === 'result' ? (quest.outcome.verdict.won ? 'won' : 'lost') : undefined;
    const where = { game: place.game, quest: place.id, seed: running.seed, phase: running.table.screen.phase, outcome };
    // To a host page, a quest has started once its table is on show.
    return [{ ...where, screen: screen === 'briefing' ? 'playing' : screen }, questName(place.id)];
  }

  escape(): void {
    const { screen } = this.app;
    if (this.cover) this.coverWith(undefined);
    else if (screen === 'playing') this.app.send('pause');
    else if (screen === 'map' || screen === 'quick') this.toTitle();
    else this.app.send(screen === 'wardrobe' ? 'map' : this.origin);
  }

  stepOut(): boolean {
    const top = this.layers.at(-1);
    if (top?.page?.()) top.key?.(new KeyboardEvent('keydown', { key: 'Escape' }));
    else this.escape();
    return true;
  }

  fail(error: unknown): void {
    this.quest?.running.hold(true);
    const resume = (): void => this.app.send(this.origin);
    this.faultPage = faultPage(error, { resume, leave: () => this.toTitle(), exportAll: () => exportEverything() });
  }

  private toTitle(): void {
    this.origin = 'map';
    this.app.send('solo');
  }

  private begin(place: Place, game: LoadedGame, run: QuestRun, start: QuestSetting): void {
    this.before = { stars: starCount(), best: recordOf(place.id).best };
    this.seat(place, game, run, start, start.seed ?? freshSeed());
  }

  private seat(place: Place, game: LoadedGame, run: QuestRun, start: QuestSetting, seed: string): void {
    // Stored at once, since the player may leave before the result shows, or during the encore.
    const record = (ofStage: Verdict): void => {
      const { verdict, isOver } = run.after(ofStage);
      if (!start.isShort && (isOver || verdict.won)) enterQuest(place.id, verdict, new Date());
      start.mix?.enter(verdict);
      if (start.mix) enterEndless(start.mix.score);
    };
    const running = new QuestTable(this, game, run.stage, seed, record);
    if (this.quest && this.quest.place !== place) this.home.linkIsOver();
    this.quest?.running.hold(true);
    this.lastPlace = place;
    this.quest = new QuestScreen(this.stage, place, run, running, start, () => this.endStage());
  }

  private endStage(): void {
    const { place, running, setting, outcome } = required(this.quest, 'a quest');
    if (outcome.isOver) {
      this.app.send('finish');
      return;
    }
    this.seat(place, running.game, outcome, setting, running.seed);
    // A Test waits for its own Ready, beside its own line of text.
    this.app.send(outcome.quest.isLadder ? 'quest' : 'brief');
    celebrateStage(this.stage, outcome);
  }

  private play(place: Place, start?: QuestSetting): void {
    const close = (): void => this.coverWith(undefined);
    void this.open(place, start).then((isLoaded) => isLoaded || this.coverWith(retryPage(close)));
  }

  private playMix(mix = new EndlessMix(quickPlaces(), freshSeed())): void {
    this.play(mix.draw(), { mix, isShort: true });
  }

  private coverWith(page: HTMLElement | undefined): void {
    this.cover = page && { ...pageLayer('page', page), footer: this.quest?.footer };
    this.app.stage.show(this.cover ? [...this.layers, this.cover] : this.layers);
  }

  private layersFor(screen: string): Layer[] {
    const { app, stage } = this;
    const [play, back] = [(place: Place): void => this.play(place), (): void => this.toTitle()];
    if (screen === 'fault') return [pageLayer('fault', required(this.faultPage, 'a fault'))];
    if (screen === 'wardrobe')
      return [
        layer(
          'wardrobe',
          wardrobeScreen(() => app.send('map')),
        ),
      ];
    const playShort = (place: Place): void => this.play(place, { isShort: true });
    if (screen === 'quick')
      return [layer('quick', new QuickPlayScreen({ play: playShort, back, endless: () => this.playMix() }))];
    if (screen === 'map') {
      const actions = { stage, play, back, quickPlay: () => app.send('quick'), wardrobe: () => app.send('wardrobe') };
      return [layer('map', new MapScreen(actions, this.lastPlace))];
    }
    const quest = required(this.quest, 'a quest');
    if (screen === 'playing') return [quest];
    if (screen === 'briefing') return [quest, this.briefing(quest)];
    if (screen === 'paused') {
      const ways = (): Choice[] => [...(quest.setting.mix ? [] : [this.retryChoice()]), this.leaveChoice()];
      return [quest, questPauseMenu(stage, quest, () => app.send('resume'), ways)];
    }
    const result = new QuestResultScreen(stage, this.resultOf(quest, quest.outcome.verdict));
    return [quest, layer('result', result, { isModal: true, footer: quest.footer })];
  }

  private briefing(quest: QuestScreen): Layer {
    const { id } = quest.place;
    const { run } = quest;
    const { challenge, mix } = quest.setting;
    const heading = (): string | undefined => {
      if (challenge && run.index === 0) return challengeGoal(challenge).text;
      if (run.stages.length > 1) return stageName(run);
      return mix && `${t('endless.round', { count: mix.round })} · ${t('endless.lives', { count: mix.lives })}`;
    };
    const press = (): void => this.app.send('quest');
    announce(`${questName(id)}. ${stageText(run)}`);
    const compose: Layer['compose'] = (frame) =>
      briefingNodes(
        {
          title: run.index > 0 ? t('stage.won') : challenge ? challengeTitle(challenge) : questName(id),
          heading: heading(),
          text: stageText(run),
          conditions: quest.conditions,
          earned: run.verdict.earned,
          go: { key: 'go', label: t('go'), tone: 'go', beckons: true, advances: true, rank: 5, press },
          close: () => this.app.send(this.origin),
        },
        frame,
      );
    return layer('briefing', { compose }, { isModal: true, footer: quest.footer });
  }

  private retryChoice(from?: QuestRun): Choice {
    return {
      key: 'again',
      label: t('retry'),
      note: from?.index ? stageName(from) : undefined,
      press: () => this.again(),
    };
  }

  private leaveChoice(): Choice {
    const label = t(this.origin === 'map' ? 'map' : 'quick.title');
    return { key: 'quit', label, tone: 'quiet', press: () => this.app.send(this.origin) };
  }

  private resultOf(quest: QuestScreen, verdict: Verdict): QuestResult {
    const { setting } = quest;
    const { stars: starsBefore, best } = this.before;
    const result = {
      verdict,
      conditions: () => quest.conditions,
      starsBefore,
      starsAfter: starCount(),
      note: setting.isShort ? () => t('quick.starsNote') : undefined,
      isBest: !setting.isShort && best > 0 && verdict.won && verdict.score > best,
      challenge: setting.challenge,
      choices: () => this.waysOn(quest, verdict),
    };
    return setting.mix ? { ...result, ...this.mixResultOf(setting.mix, verdict) } : result;
  }

  private mixResultOf(mix: EndlessMix, verdict: Verdict): Partial<QuestResult> {
    const isOver = mix.lives === 0;
    const standing = (): string =>
      isOver ? t('endless.best', { score: numberText(adventure().endless) }) : t('endless.lives', { count: mix.lives });
    return {
      title: () => t(isOver ? 'endless.over' : verdict.won ? 'endless.faster' : 'endless.lifeLost'),
      note: () => `${t('endless.total', { score: numberText(mix.score) })} · ${standing()}`,
      choices: () => [
        { key: 'next', label: t(isOver ? 'again' : 'next'), press: () => this.playMix(isOver ? undefined : mix) },
        this.leaveChoice(),
      ],
    };
  }

  private waysOn({ place, running, setting, outcome, conditions }: QuestScreen, verdict: Verdict): Choice[] {
    const { won, score } = verdict;
    const next = this.origin === 'map' ? nextPlace(place) : undefined;
    const onward: Choice[] = next
      ? [{ key: 'next', label: t('next'), note: won ? questName(next.id) : undefined, press: () => this.play(next) }]
      : [];
    const deal = { quest: place.id, seed: running.seed, ...(setting.isShort && { short: '1' }) };
    // A portal allows no link out of its page.
    const link = IS_PORTAL ? undefined : linkWith(location.href, deal);
    const poster = {
      about: questScoreText(verdict, conditions),
      load: async () => (await import('./quest-poster')).questPoster(place, running.game.listed, verdict, conditions),
    };
    const close = (): void => this.coverWith(undefined);
    const share: Choice = {
      key: IS_PORTAL ? 'picture' : 'share',
      label: t(IS_PORTAL ? 'share.title' : setting.challenge ? 'challenge.back' : 'dare'),
      tone: 'gold',
      press: () => this.coverWith(challengePage(questName(place.id), score, link, poster, close)),
    };
    const shares = won || setting.challenge ? [share] : [];
    const first = won ? [...onward, this.retryChoice()] : [this.retryChoice(outcome.retry), ...onward];
    return [...first, ...shares, this.leaveChoice()];
  }
}
