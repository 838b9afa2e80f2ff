import { TITLE_TUNE } from '../../assets/sound/tune';
import { following, required } from '../../lib/lists';
import type { AppEvent } from '../../machines/app';
import { operatorPage } from '../../pages/stand/operator';
import type { AppLocation } from '../../platform/app-location';
import { setLanguage } from '../../platform/language';
import { announce } from '../../platform/live-region';
import { freshSeed, type Parameters } from '../../platform/parameters';
import { overrideSettings } from '../../platform/settings';
import { setVolume } from '../../platform/sound';
import { lockDown, onAnyInput, onLongPressInCorner } from '../../platform/stand/kiosk';
import { resetPinIfAsked } from '../../platform/stand/pin';
import { idleSeconds, standSettings } from '../../platform/stand/settings';
import { t } from '../../platform/stand/text';
import { GAMES } from '../games';
import type { StandTable } from '../online/rounds/stand-table';
import type { Shell } from '../play/game-module';
import type { App, Mode } from '../shell/app';
import { tableServer } from '../shell/table-server';
import type { Rect } from '../stage/node';
import { type Layer, layer, type Screen, type Stage } from '../stage/screen';
import { AttractScreen } from './attract';
import { backdrop } from './backdrop';
import { boardNode } from './result';
import { loadStandGame, type StandGame, type StandRound } from './stand-game';
import { Visit } from './visit';
import { warningNodes } from './warning';

/** A portal's zip leaves it out. The bundler does that for a condition that is spelt out here, but not for `IS_PORTAL`. */
const loadTable =
  import.meta.env.MODE === 'production' || import.meta.env.DEV
    ? () => import('../online/rounds/stand-table')
    : undefined;
const LONGEST_WARNING_MS = 10_000;
const RESTART_MS = 1500;
/** This many errors within a minute, and the page is loaded afresh. */
const MOST_FAULTS = 3;

/** The game as a stand's visitors have it: a trailer, party rounds for their phones, and short rounds on its own screen. */
export class StandMode implements Mode, Shell {
  readonly stage: Stage;
  readonly parameters: Parameters;
  private standGames: StandGame[] = [];
  private attract: AttractScreen | undefined;
  private visit: Visit | undefined;
  /** Where the page has a server. */
  private table: StandTable | undefined;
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
    await this.load();
  }

  /** The stand decides when a round is over, so a game's screen or a host page can only pause and resume. */
  send(event: AppEvent): void {
    if (event === 'pause' || event === 'resume') this.app.send(event);
  }

  start(): void {
    this.again();
  }

  again(): void {
    this.visit?.again();
  }

  enter(name: string): Layer[] {
    const { isWarning, isForPhones, table } = this;
    this.quietMs = 0;
    if (!this.app.matches({ stand: 'visit' })) this.visit = undefined;
    // Whoever touches the screen has it to themselves, and the phones' queue waits.
    if (isForPhones || name === 'attract') table?.open();
    else table?.close();
    this.visit?.play?.hold(name !== 'playing' || isWarning);
    if (name !== this.shown?.name || isForPhones) this.shown = { name, layers: this.layersFor(name) };
    if (isWarning) announce(t('idle.title'));
    return [...this.shown.layers, ...(isWarning ? [this.warning()] : []), this.timer];
  }

  locate(screen: string): [AppLocation, string] {
    const table = this.table?.code;
    if (this.isForPhones)
      return [
        { screen, table, game: 'party', phase: this.table?.round?.screen.phase ?? 'lobby' },
        t('rounds.party.name'),
      ];
    const play = this.visit?.play;
    const isAttract = screen === 'attract';
    const game = isAttract ? this.attract?.standGame.game.id : play?.game;
    const phase = isAttract ? 'attract' : play && !play.result ? play.phase : 'menu';
    const outcome = play?.result && (play.result.won ? 'won' : 'lost');
    return [{ screen, table, game, phase, outcome }, play ? t(`rounds.${play.id}.name`) : t('title')];
  }

  escape(): void {
    const way = (['pause', 'resume', 'leave', 'quit'] as const).find((event) => this.app.can(event));
    if (way) this.app.send(way);
  }

  /** Nobody is there to read an error, so whatever broke is thrown away and the loop starts again. */
  fail(): void {
    const now = performance.now();
    this.faults = [...this.faults.filter((at) => now - at < 60_000), now];
    setTimeout(() => (this.faults.length >= MOST_FAULTS ? location.reload() : void this.load()), RESTART_MS);
  }

  private get isWarning(): boolean {
    return this.app.matches({ stand: { visit: { visitor: 'warned' } } });
  }

  private get isForPhones(): boolean {
    return this.app.matches({ stand: 'phones' });
  }

  private get patienceMs(): number {
    return this.isWarning ? Math.min(this.idleMs, LONGEST_WARNING_MS) : this.idleMs;
  }

  private get standRounds(): StandRound[] {
    return this.standGames.flatMap(({ game, rounds }) => rounds.map((round) => ({ ...round, game })));
  }

  private async load(): Promise<void> {
    const server = tableServer();
    if (this.standGames.length === 0) this.standGames = await Promise.all(GAMES.map(loadStandGame));
    if (server && loadTable && !this.table) {
      const { StandTable } = await loadTable();
      await setLanguage();
      this.table = new StandTable(
        this,
        server,
        (area: Rect) => boardNode('party', undefined, area),
        () => this.followPhones(),
      );
    }
    this.app.send('stand');
  }

  private followPhones(): void {
    const { round, hasPlayers, lobby } = required(this.table, 'a table');
    const wanted = round?.layer ?? (hasPlayers ? lobby : undefined);
    this.stage.redraw();
    if (wanted !== (this.isForPhones ? this.shown?.layers[0] : undefined))
      this.app.send(round ? 'deal' : hasPlayers ? 'gather' : 'disperse');
  }

  private layersFor(name: string): Layer[] {
    const { table } = this;
    if (table && this.isForPhones) return [table.round?.layer ?? table.lobby];
    const screen = name === 'playing' ? undefined : this.screenFor(name);
    const play = ['playing', 'paused'].includes(name) ? this.visit?.play : undefined;
    const changes = { tune: () => screen?.tune?.() ?? TITLE_TUNE, isModal: name === 'paused' };
    return [
      ...(play ? [play.layer] : []),
      ...(screen ? [layer(name === 'paused' ? 'pause' : name, screen, changes)] : []),
    ];
  }

  private screenFor(name: string): Screen {
    const { standGames, app } = this;
    if (name === 'fault') return { compose: (frame) => backdrop(t('loading'), frame) };
    if (name === 'attract') {
      const first = this.attract ? following(standGames, this.attract.standGame) : required(standGames[0], 'a game');
      this.attract = new AttractScreen(
        this,
        standGames,
        first,
        () => app.send('touch'),
        () => this.table?.invitation,
      );
      return this.attract;
    }
    if (name === 'operator') {
      const page = operatorPage(this.standRounds, () => app.send('leave'));
      return { compose: (frame) => backdrop('', frame), page: () => page };
    }
    const nextSeed = (): string => `${this.parameters.seed ?? freshSeed()}:${this.deals++}`;
    this.visit ??= new Visit(this, (event) => app.send(event), this.standRounds, nextSeed);
    return this.visit.screenFor(name);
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
    const result = this.visit?.play?.result;
    this.quietMs += ms;
    if (this.app.screen === 'playing' && result) this.visit?.finish(result);
    else if (this.quietMs >= this.patienceMs) this.app.send('idle');
  }
}
