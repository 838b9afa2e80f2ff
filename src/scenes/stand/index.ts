import { TITLE_TUNE } from '../../assets/sound/tune';
import { following, required } from '../../lib/lists';
import type { AppEvent, StandEvent } from '../../machines/app';
import { operatorPage } from '../../pages/stand/operator';
import type { AppLocation } from '../../platform/app-location';
import { announce } from '../../platform/live-region';
import { freshSeed, type Parameters } from '../../platform/parameters';
import { overrideSettings } from '../../platform/settings';
import { playSound, setVolume } from '../../platform/sound';
import { lockDown, onAnyInput, onLongPressInCorner } from '../../platform/stand/kiosk';
import { resetPinIfAsked } from '../../platform/stand/pin';
import { countPlay } from '../../platform/stand/plays';
import { placeOf } from '../../platform/stand/scores';
import { enabledRounds, idleSeconds, standSettings } from '../../platform/stand/settings';
import { t } from '../../platform/stand/text';
import { safeStorage } from '../../platform/storage/safe-storage';
import { GAMES } from '../games';
import type { Shell } from '../play/game-module';
import type { App, Mode } from '../shell/app';
import type { Frame } from '../stage/node';
import { type Layer, layer, type Screen, type Stage } from '../stage/screen';
import type { Choice } from '../widgets';
import { dialog } from '../widgets/dialog';
import { AttractScreen } from './attract';
import { backdrop } from './backdrop';
import { InitialsScreen } from './initials';
import { menuNodes } from './menu';
import { resultNodes, verdictText } from './result';
import { type Result, RoundScreen } from './round-screen';
import { loadStandGame, type StandGame, type StandRound } from './stand-game';
import { warningNodes } from './warning';

const LONGEST_WARNING_MS = 10_000;
const RESTART_MS = 1500;
/** This many errors within a minute, and the page is loaded afresh. */
const MOST_FAULTS = 3;

/** The game as a stand's visitors have it: a loop that attracts them, short rounds, and today's scores. */
export class StandMode implements Mode, Shell {
  readonly stage: Stage;
  readonly parameters: Parameters;
  private standGames: StandGame[] = [];
  private attract: AttractScreen | undefined;
  private round: RoundScreen | undefined;
  /** The visitor's place on the board, for the round just played. */
  private place: number | undefined;
  private shown: { name: string; layers: Layer[] } | undefined;
  private readonly idleMs: number;
  private quietMs = 0;
  private deals = 0;
  private faults: number[] = [];
  /** Lies over every screen, so that no page or dialog stops it. */
  private readonly timer = layer('timer', { compose: () => [], update: (ms) => this.update(ms) });

  constructor(private readonly app: App) {
    const { stage, parameters } = app;
    this.stage = stage;
    this.parameters = parameters;
    this.idleMs = idleSeconds(parameters) * 1000;
  }

  async open(): Promise<void> {
    const { language, volume } = standSettings();
    if (language && !this.parameters.text('lang')) overrideSettings({ language });
    setVolume(volume);
    resetPinIfAsked(this.parameters);
    lockDown();
    onLongPressInCorner(() => this.app.send('operate'));
    onAnyInput(() => {
      if (!this.isWarning) this.quietMs = 0;
    });
    this.app.stage.show([layer('loading', { compose: (frame) => backdrop(t('loading'), frame) })]);
    await this.loadGames();
  }

  /** The stand decides when a round is over, so a game's screen or a host page can only pause and resume. */
  send(event: AppEvent): void {
    if (event === 'pause' || event === 'resume') this.app.send(event);
  }

  start(): void {
    this.play(required(this.round, 'a round').standRound);
  }

  again(): void {
    this.start();
  }

  enter(name: string): Layer[] {
    const { isWarning } = this;
    this.quietMs = 0;
    this.round?.hold(name !== 'playing' || isWarning);
    if (name !== this.shown?.name) {
      if (['attract', 'rounds', 'operator', 'fault'].includes(name)) this.round = undefined;
      this.shown = { name, layers: this.layersFor(name) };
    }
    if (isWarning) announce(t('idle.title'));
    return [...this.shown.layers, ...(isWarning ? [this.warning()] : []), this.timer];
  }

  locate(screen: string): [AppLocation, string] {
    const { round } = this;
    const isAttract = screen === 'attract';
    const game = isAttract ? this.attract?.standGame.game.id : round?.standRound.game.id;
    const phase = isAttract ? 'attract' : round && !round.result ? round.phase : 'menu';
    const outcome = round?.result && (round.result.won ? 'won' : 'lost');
    return [{ screen, game, phase, outcome }, round ? t(`rounds.${round.standRound.id}.name`) : t('title')];
  }

  escape(): void {
    const way = (['pause', 'resume', 'leave'] as const).find((event) => this.app.can(event));
    if (way) this.app.send(way);
  }

  /** Nobody is there to read an error, so whatever broke is thrown away and the loop starts again. */
  fail(): void {
    const now = performance.now();
    this.faults = [...this.faults.filter((at) => now - at < 60_000), now];
    setTimeout(() => (this.faults.length >= MOST_FAULTS ? location.reload() : void this.loadGames()), RESTART_MS);
  }

  private get isWarning(): boolean {
    return this.app.matches({ stand: { visit: { visitor: 'warned' } } });
  }

  private get patienceMs(): number {
    return this.isWarning ? Math.min(this.idleMs, LONGEST_WARNING_MS) : this.idleMs;
  }

  private get standRounds(): StandRound[] {
    return this.standGames.flatMap(({ game, rounds }) => rounds.map((round) => ({ ...round, game })));
  }

  private async loadGames(): Promise<void> {
    if (this.standGames.length === 0) this.standGames = await Promise.all(GAMES.map(loadStandGame));
    this.app.send('stand');
  }

  private nextSeed(): string {
    return `${this.parameters.seed ?? freshSeed()}:${this.deals++}`;
  }

  private play(standRound: StandRound): void {
    // The next person may step up at any moment, so every round teaches from the start.
    safeStorage.forgetGuest();
    this.round = new RoundScreen(this, standRound, this.nextSeed());
    countPlay(standRound.id, 1);
    announce(t(`rounds.${standRound.id}.blurb`));
    this.app.send('start');
  }

  private finish(result: Result): void {
    this.place = placeOf(result.standRound.id, result.score);
    announce(`${verdictText(result)} ${t('result.score', { count: result.score })}`);
    playSound(result.won ? 'fanfare' : 'gong');
    this.app.send(this.place === undefined ? 'finish' : 'record');
  }

  private choice(key: StandEvent, text: string, tone?: Choice['tone']): Choice {
    return { key, label: t(text), tone, press: () => this.app.send(key) };
  }

  private layersFor(name: string): Layer[] {
    const { round } = this;
    if (round && name === 'playing') return [round];
    if (round && name === 'paused') {
      const choices = [this.choice('resume', 'stop.resume', 'go'), this.choice('quit', 'result.other')];
      const question = { key: 'stop', title: t('stop.title'), choices };
      const stop = { compose: (frame: Frame) => dialog(question, frame), tune: () => TITLE_TUNE };
      return [round, layer('pause', stop, { isModal: true })];
    }
    const screen = this.screenFor(name);
    return [layer(name, screen, { tune: () => screen.tune?.() ?? TITLE_TUNE })];
  }

  private screenFor(name: string): Screen {
    if (name === 'fault') return { compose: (frame) => backdrop(t('loading'), frame) };
    const leave = (): void => this.app.send('leave');
    if (name === 'attract') {
      const { standGames } = this;
      const standGame = this.attract
        ? following(standGames, this.attract.standGame)
        : required(standGames[0], 'a game');
      const touch = (): void => this.app.send('touch');
      this.attract = new AttractScreen(this, standGames, standGame, touch, () => undefined);
      return this.attract;
    }
    if (name === 'operator') {
      const page = operatorPage(this.standRounds, leave);
      return { compose: (frame) => backdrop('', frame), page: () => page };
    }
    if (name === 'rounds')
      return {
        compose: (frame) =>
          menuNodes(enabledRounds(this.standRounds), (standRound) => this.play(standRound), leave, frame),
      };
    const result = required(this.round?.result, 'a result');
    if (name === 'initials') return new InitialsScreen(this.stage, result, () => this.app.send('sign'));
    const choices: Choice[] = [
      { key: 'again', label: t('again'), tone: 'go', beckons: true, press: () => this.start() },
      this.choice('quit', 'result.other'),
      this.choice('leave', 'result.done', 'quiet'),
    ];
    return { compose: (frame) => resultNodes(result, this.place, choices, frame) };
  }

  private warning(): Layer {
    const stay = (): void => this.app.send('touch');
    const secondsLeft = (): number => Math.max(1, Math.ceil((this.patienceMs - this.quietMs) / 1000));
    const key = ({ type }: KeyboardEvent): boolean => {
      if (type === 'keydown') stay();
      return true;
    };
    return layer('warning', { compose: (frame) => warningNodes(secondsLeft, stay, frame), key }, { isModal: true });
  }

  private update(ms: number): void {
    this.quietMs += ms;
    if (this.app.screen === 'playing' && this.round?.result) this.finish(this.round.result);
    else if (this.quietMs >= this.patienceMs) this.app.send('idle');
  }
}
