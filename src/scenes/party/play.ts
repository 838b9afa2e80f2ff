import { CLOG_TUNE } from '../../assets/sound/dobbelaars';
import { SCUFFLE_TUNE } from '../../assets/sound/munchkin';
import { BRAWL_TUNE } from '../../assets/sound/naheulbeuk';
import { TITLE_TUNE, type Tune, withDanger } from '../../assets/sound/tune';
import { getOrCreate } from '../../lib/lists';
import { type PartyRound, partyRound } from '../../machines/party/game';
import { type Connection, ONLOOKER } from '../../match/seat';
import { journalLine } from '../../narration/party/journal';
import { playerName, t } from '../../narration/party/text';
import { playSound } from '../../platform/sound';
import type { HeroId } from '../../rules/naheulbeuk/ids';
import type { Cue } from '../../rules/party/cues';
import { jugglerAt } from '../../rules/party/speed';
import type { View } from '../../rules/party/state';
import { actOf, playerAt, playersIn } from '../../rules/party/table';
import type { Shell } from '../play/game-module';
import { PlayScreen } from '../play/play-screen';
import type { Frame, Node, Rect } from '../stage/node';
import type { Screen } from '../stage/screen';
import { briefingNodes } from './briefing';
import type { Extras, HandContext } from './context';
import { Effects } from './effects';
import { handNodes } from './hands';
import { bossHand } from './hands/boss';
import { fightHand } from './hands/fight';
import { showdownHand } from './hands/showdown';
import { SpeedHand } from './hands/speed';
import { layOut } from './layout';
import { secondsIn } from './pictures';
import { type Finisher, podiumScreen } from './podium';
import { isRace, tableNodes } from './table';

/** The clock, the lighting of letters and the turning of cards follow time, with no cue. */
const REDRAW_MS = 250;
const HURRY_MS = 8000;
const TUNES = { fight: BRAWL_TUNE, speed: BRAWL_TUNE, boss: CLOG_TUNE, showdown: SCUFFLE_TUNE };

export const finishersOf = (view: View): Finisher[] =>
  playersIn(view).map((player) => ({ ...player, name: playerName(player) }));

/** A party round: the shared table where no seat is held, a hand for one, and a corner each for several. */
export class PartyScreen extends PlayScreen<PartyRound> {
  readonly isForAfar = this.isSpectating;
  private readonly effects = new Effects(this.stage, this.connection.held);
  private readonly picks = new Map<number, HandContext['picked']>();
  private readonly toys = new Map<number, SpeedHand>();
  private drawnFor = '';
  private lastSecond = 0;

  constructor(
    shell: Shell<PartyRound>,
    connection: Connection<PartyRound>,
    private readonly extras: Extras = {},
  ) {
    super(shell, connection, partyRound);
  }

  /** A move is refused only when it has lost a race, which shows by itself. */
  override complain(): void {}

  override update(ms: number): void {
    super.update(ms);
    this.effects.update(ms);
    if (this.view.phase === 'speed') for (const toy of this.toys.values()) toy.update(ms);
    const { left } = this.view;
    const drawnFor = [Math.ceil(left / REDRAW_MS), ...[...this.toys.values()].map(({ hint }) => hint)].join();
    if (drawnFor !== this.drawnFor) this.stage.redraw();
    if (secondsIn(left) !== this.lastSecond && secondsIn(left) <= 3 && this.hasArena && this.isCounting)
      playSound('tick');
    Object.assign(this, { drawnFor, lastSecond: secondsIn(left) });
  }

  /** Space and Enter work the toy that has the focus, or the only one. */
  override key(event: KeyboardEvent): boolean {
    const focused = document.activeElement?.getAttribute('data-key');
    const [, toy] = [...this.toys].find(([seat]) => this.toys.size === 1 || focused === `${seat}:surface`) ?? [];
    if (!toy || this.view.phase !== 'speed' || ![' ', 'Enter'].includes(event.key) || focused === 'pause') return false;
    if (!event.repeat) toy.key(event);
    return true;
  }

  /** A big screen has nothing to pause, and in a corner the button would be somebody's by mistake. */
  override compose(frame: Frame): Node[] {
    const nodes = super.compose(frame);
    if (this.isSpectating || (this.hasArena && (this.isOnPodium || this.phase === 'briefing')))
      return nodes.filter(({ key }) => key !== 'pause');
    const place = frame.portrait ? { x: 30, y: frame.height / 2 } : { x: frame.width / 2, y: frame.height - 26 };
    return this.hasArena ? nodes.map((node) => (node.key === 'pause' ? { ...node, ...place } : node)) : nodes;
  }

  /** Six phones would each play it a beat apart. */
  tune(): Tune | null {
    const { view } = this;
    if (!this.hasArena) return null;
    return this.isOnPodium ? TITLE_TUNE : withDanger(TUNES[actOf(view)], Number(isRace(view) && view.left < HURRY_MS));
  }

  result(): Screen {
    return podiumScreen(finishersOf(this.view), this.extras.board);
  }

  protected override viewer(): number {
    const { held } = this.connection;
    return held.length === 1 ? super.viewer() : ONLOOKER;
  }

  protected draw(frame: Frame): Node[] {
    const { view, effects, hasArena } = this;
    if (hasArena && this.isOnPodium) return this.result().compose(frame);
    const layout = layOut(frame, view, this.connection.held);
    const context = {
      view,
      pendingDamage: effects.pendingDamage,
      stanceOf: (who: number | 'foe') => effects.stanceOf(who),
    };
    return [
      ...tableNodes(context, layout, frame),
      ...[...layout.hands].flatMap(([seat, area]) =>
        handNodes(this.handAt(seat, area), !hasArena, (hand) => this.actNodes(hand)),
      ),
      ...((layout.invitation && this.extras.invitation?.(layout.invitation)) ?? []),
      ...(view.phase === 'briefing' ? briefingNodes(view, frame) : []),
    ];
  }

  protected override viewChanged(previous: View): void {
    if (this.view.index !== previous.index) this.toys.clear();
  }

  protected animateBefore(cue: Cue, next: View): number {
    this.effects.start(cue, this.view, next);
    return 0;
  }

  protected animateAfter(): void {}

  protected journalLine(cue: Cue): string | null {
    return journalLine(cue, this.view);
  }

  protected override isMinor(cue: Cue): boolean {
    return 'seat' in cue;
  }

  protected override isUnasked(): boolean {
    return true;
  }

  protected refusalText(): string {
    return t('stop');
  }

  private get hasArena(): boolean {
    return this.connection.held.length !== 1;
  }

  private get isOnPodium(): boolean {
    return this.view.phase === 'podium' || this.view.isOver;
  }

  private get isCounting(): boolean {
    return isRace(this.view) || this.view.phase === 'briefing';
  }

  private handAt(seat: number, area: Rect): HandContext {
    const { view, moves } = this.latestOf(seat);
    const pick: HandContext['pick'] = (thing) => this.picks.set(seat, thing);
    return {
      view,
      seat,
      prefix: `${seat}:`,
      area,
      moves,
      picked: this.picks.get(seat),
      pick,
      play: (move) => this.play(move),
    };
  }

  private actNodes(hand: HandContext): Node[] {
    const { view, seat, play } = hand;
    const act = actOf(view);
    if (act !== 'speed') return { fight: fightHand, boss: bossHand, showdown: showdownHand }[act](hand);
    const open = (): SpeedHand =>
      new SpeedHand(seat, playerAt(view, seat).character as HeroId, jugglerAt(view, seat).attempt, play);
    return getOrCreate(this.toys, seat, open).nodes(hand, this.stage.usesKeys);
  }
}
