import { TABLE_COLOUR } from '../../assets/art/munchkin/colours';
import { SCUFFLE_TUNE, SWAGGER_TUNE } from '../../assets/sound/munchkin';
import { type Tune, withDanger } from '../../assets/sound/tune';
import { type Munchkin, munchkin } from '../../machines/munchkin/game';
import type { Connection } from '../../match/seat';
import { ONLOOKER } from '../../match/seat';
import { journalLine } from '../../narration/munchkin/journal';
import { perilText } from '../../narration/munchkin/outlook';
import { playerName, refusalText, t } from '../../narration/munchkin/text';
import { withdraw } from '../../platform/live-region';
import { isInstant, speedFactor } from '../../platform/settings';
import { isShortcut } from '../../platform/shortcuts';
import { playSound } from '../../platform/sound';
import type { Cue } from '../../rules/munchkin/cues';
import { fightersOf } from '../../rules/munchkin/fight/tally';
import type { Move } from '../../rules/munchkin/moves';
import { playerAt } from '../../rules/munchkin/players';
import type { Player, View } from '../../rules/munchkin/state';
import type { Beats } from '../effects/beats';
import type { Guide } from '../play/adviser';
import { CoachPointer, type Hint } from '../play/coaching';
import type { Shell } from '../play/game-module';
import { PlayScreen } from '../play/play-screen';
import type { Frame, Node } from '../stage/node';
import type { Screen } from '../stage/screen';
import type { Choice } from '../widgets';
import { table } from '../widgets/scenery';
import type { Story } from '../widgets/story-panel';
import { actionNodes, hurryChoice } from './actions';
import { animateAfter } from './animate-after';
import { animateBefore } from './animate-before';
import { CueContext } from './beats/cue-context';
import { Chatter, talksFromSide } from './chatter';
import { hintsFor } from './coach';
import { comparison } from './comparison';
import type { Context, Sheet } from './context';
import { curtainNodes, ScreenHolder } from './curtain';
import { dangerFor } from './danger';
import { guideFor } from './guide';
import { handNodes } from './hand';
import { hasHeadroom, type Layout, layOut } from './layout';
import { LessonCoach } from './lesson';
import { resultScreen } from './menus/result';
import { captionNode, News } from './news';
import { outdatesSheet } from './online';
import { concerns, Pace } from './pace';
import { Places } from './places';
import { props } from './props';
import { raceNodes } from './race';
import { backdrop, cast } from './room';
import { RoomAnimation } from './room-animation';
import { ruleSign } from './rule-sign';
import { seatNodes } from './seats';
import { haggleNodes, isRoomClear, shownHaggle, spreadNodes } from './tray';

const REMARK_MS = 1100;
/** For a person to make up their mind to sell their help. */
const OFFER_MS = 1300;
/** How many times faster the bots move when hurried. */
const HURRY = 8;

export class MunchkinScreen extends PlayScreen<Munchkin> implements Context {
  private readonly holder: ScreenHolder;
  private readonly chatter = new Chatter(this);
  private readonly news = new News((cue) => this.lineFor(cue));
  private readonly roomAnimation = new RoomAnimation();
  private readonly pace = new Pace(() => this.connection.held);
  private tutor = new CoachPointer('munchkin');
  private readonly lesson = new LessonCoach(this);
  private sheet: Sheet | null = null;
  private isSheetForMove = false;
  /** What the hand offered before a cue began to play, so that it does not blink. */
  private handMoves: Move[] = [];
  /** The bots play on without any show, until something concerns the person. */
  private isHurried = false;
  /** Coaching and refusals speak of a hand, so they leave the live region when the screen changes hands. */
  private readonly privateLines = new Set<string>();
  advised: Move | null = null;

  constructor(shell: Shell<Munchkin>, connection: Connection<Munchkin>) {
    super(shell, connection, munchkin);
    this.holder = new ScreenHolder(connection.latest.seats.map(({ seat }) => seat).filter((seat) => seat !== ONLOOKER));
    this.holder.seat = this.dueSeat() ?? this.holder.seat;
    this.lookAgain();
    this.pace.rest(this.view);
  }

  override get isHolding(): boolean {
    return (
      this.isBusy ||
      this.roomAnimation.isLingering ||
      this.sheet !== null ||
      this.isCurtained ||
      (this.holder.isLent && !this.view.haggle)
    );
  }

  override get tempo(): number {
    return Math.max(this.isHurried ? HURRY : 1, this.pace.tempo);
  }

  get isBrief(): boolean {
    return this.pace.isBrief && !this.pace.isOpen && !this.sheet;
  }

  get me(): Player {
    return playerAt(this.view, this.holder.seat);
  }

  get isPlaying(): boolean {
    return this.connection.held.includes(this.holder.seat);
  }

  override get personMoves(): Move[] {
    return super.personMoves.filter(({ seat }) => seat === this.holder.viewer);
  }

  /** A replay of a shared game is watched as an onlooker, with the curtain up. */
  private get isCurtained(): boolean {
    return this.holder.isCurtained && !this.isSpectating;
  }

  override play(move: Move): boolean {
    if (!this.refusalOf(move)) {
      this.sheet = null;
      this.advised = null;
      this.isHurried = false;
      this.roomAnimation.hurry();
      this.tutor.notice(move);
    }
    return super.play(move);
  }

  open(sheet: Sheet | null, isForMove = false): void {
    this.sheet = sheet;
    this.isSheetForMove = isForMove;
    while (this.isBusy) this.skip();
    this.stage.clearEffects();
  }

  lendTo(seat: number): (() => void) | undefined {
    return this.isPlaying && this.holder.people.includes(seat) ? () => this.passTo(seat, true) : undefined;
  }

  override update(ms: number): void {
    this.roomAnimation.update(ms * speedFactor());
    if (!this.sheet && !this.isCurtained) this.pace.update(ms * speedFactor());
    this.chatter.update(ms);
    super.update(ms);
  }

  override key(event: KeyboardEvent): boolean {
    const isEscape = event.key === 'Escape';
    const asksOfTheTable = isShortcut(event, 'hint') || isShortcut(event, 'status');
    if (event.type !== 'keydown' || !this.sheet || !(isEscape || asksOfTheTable)) return super.key(event);
    this.sheet = null;
    this.stage.redraw();
    return isEscape || super.key(event);
  }

  tune(): Tune {
    const { view, me } = this;
    return withDanger(view.fight?.fighter === me.seat ? SCUFFLE_TUNE : SWAGGER_TUNE, dangerFor(view, me.seat));
  }

  result(tale?: Story): Screen {
    return resultScreen(this.shell, this.view, () => this.shell.again(), tale, this.connection.held);
  }

  protected override viewer(): number {
    // The base class asks before there is a holder.
    return this.holder?.viewer ?? ONLOOKER;
  }

  protected draw(frame: Frame): Node[] {
    const { view, holder } = this;
    if (this.isCurtained) return curtainNodes(view, holder.seat, this.news.latest(), frame, () => this.raiseCurtain());
    const layout = layOut(frame, view.players.length, view.fight?.status === 'open');
    const spread = spreadNodes(this, layout);
    const isClear = isRoomClear(view);
    const nodes = [
      ...backdrop(this, frame, layout, this.roomAnimation),
      table(frame, layout.tableTop, TABLE_COLOUR),
      ...cast(this, layout, this.roomAnimation, isClear),
      ...props(this, layout),
      ...ruleSign(view, layout),
      ...(spread.length > 0 ? spread : comparison(this, layout, this.roomAnimation)),
      ...haggleNodes(this, layout),
      ...(this.isBusy ? [] : this.company(frame, layout)),
    ];
    const mayCoach = this.isPlaying && view.awaited && !this.isBusy && !this.sheet;
    const [coaching] = mayCoach ? this.coaching(nodes, layout) : [];
    const isCovered = coaching ? layout.nook === layout.perch : shownHaggle(this) && !hasHeadroom(layout);
    const text = (this.isBusy ? undefined : perilText(view)) ?? this.news.fitting(frame);
    const caption = captionNode(isCovered ? '' : text, frame, layout, coaching);
    // Coaching stands where the rivals lean in.
    const isHushed = ({ key }: Node): boolean => Boolean(coaching) && talksFromSide(view) && key === 'chatter';
    return [...nodes.filter((node) => !isHushed(node)), caption];
  }

  /** While a cue plays, the buttons, the seats and the hand lie above its skip button, so they can always be pressed. */
  protected override overlays(frame: Frame): Node[] {
    if (this.isCurtained) return [];
    const company = this.isBusy ? this.company(frame, layOut(frame, this.view.players.length)) : [];
    const sheet = this.sheet?.(frame) ?? [];
    return [...company, ...sheet, ...this.lesson.pointInSheet(sheet)];
  }

  protected override guide(): Guide<Munchkin> {
    return guideFor(this, this.isCurtained);
  }

  protected override viewChanged(previous: View): void {
    if (this.view.online && outdatesSheet(previous, this.view, this.isSheetForMove)) this.sheet = null;
    this.roomAnimation.reset(this.view);
    this.pace.rest(this.view);
    if (this.view.awaited) this.holder.isLent = false;
    if (this.view.awaited) this.isHurried = false;
    const due = this.isBusy || this.holder.isLent || this.holder.isCurtained ? undefined : this.dueSeat();
    if (due !== undefined) this.passTo(due);
  }

  protected animateBefore(cue: Cue, next: View): number | Beats {
    const { view, pace, news, roomAnimation } = this;
    // The opening deal is on the table already.
    if (this.isCurtained || next === view) return 0;
    if (concerns(cue, next, this.me.seat)) this.isHurried = false;
    pace.hear(cue, view, next);
    if (cue.type === 'said') return this.remark(cue, next);
    if (cue.type === 'offer.accepted') this.chatter.hush(cue.other);
    if (this.isHurried) return 0;
    return animateBefore(new CueContext(this, roomAnimation, news, next, pace.haste(cue, view)), cue);
  }

  protected animateAfter(cue: Cue): void {
    if (this.isCurtained || this.isHurried) return;
    const { pace, roomAnimation, view } = this;
    if (pace.isBrief && cue.type.startsWith('offer.')) return;
    roomAnimation.linger(cue, pace.haste(cue, view));
    if (cue.type === 'fight.began' && pace.isOpen && !view.awaited) roomAnimation.hold(OFFER_MS);
    animateAfter(new Places(this, roomAnimation), cue);
  }

  protected journalLine(cue: Cue): string {
    this.news.add(cue);
    if (cue.type === 'offer.accepted' || cue.type === 'offer.declined') this.chatter.hush(cue.other);
    return this.lineFor(cue);
  }

  protected refusalText(refusal: string): string {
    return this.privately(refusalText(refusal));
  }

  /** A brief turn waits for no remark, and leaves out those that there would be no time to read. */
  private remark(cue: Extract<Cue, { type: 'said' }>, next: View): number {
    const { view, chatter } = this;
    const isQuick = this.isHurried || this.pace.isBrief;
    if (isQuick && (chatter.isFresh || view.haggle || next.haggle)) return 0;
    chatter.hear(cue);
    return isQuick || playerAt(view, cue.seat).person ? 0 : REMARK_MS;
  }

  private coaching(nodes: readonly Node[], { nook }: Layout): Node[] {
    const { quest } = this.view;
    if (quest && quest.coach !== 'beginner') return this.lesson.point(nodes, nook);
    return this.tutor.point(this.hints(), nodes, () => nook);
  }

  private hints(): Hint[] {
    return hintsFor(this).map((hint) => ({ ...hint, text: () => this.privately(hint.text()) }));
  }

  private privately(text: string): string {
    this.privateLines.add(text);
    return text;
  }

  /** People who share a screen share its journal, so it names open cards only. */
  private lineFor(cue: Cue): string {
    return journalLine(cue, this.holder.isShared ? { ...this.view, seat: ONLOOKER } : this.view);
  }

  private company(frame: Frame, layout: Layout): Node[] {
    // A picked card joins the hand while its move is still among these.
    if (!this.isBusy) this.handMoves = this.personMoves.filter(({ type }) => type !== 'pick');
    const hand = handNodes(this, this.handMoves, layout.hand);
    const actions = actionNodes(this, layout.actions, this.handBack() ?? this.hurry());
    const chatter = { key: 'chatter', x: 0, y: 0, children: this.chatter.nodes(layout, frame) };
    return [...actions, ...seatNodes(this, layout), ...raceNodes(this, layout), chatter, ...hand];
  }

  private dueSeat(): number | undefined {
    return this.holder.due((seat) => this.latestOf(seat).view.awaited);
  }

  private lookAgain(): void {
    this.view = this.latestOf(this.holder.viewer).view;
    this.handMoves = [];
  }

  private passTo(seat: number, isLent = false): void {
    this.holder.passTo(seat, isLent);
    this.adviser.retract();
    withdraw([...this.privateLines]);
    this.privateLines.clear();
    // A tutor does not repeat its last line, which the next person has not heard.
    this.tutor = new CoachPointer('munchkin');
    this.advised = null;
    this.sheet = null;
    this.stage.clearEffects();
    this.lookAgain();
  }

  private raiseCurtain(): void {
    this.holder.isCurtained = false;
    playSound('whoosh');
    this.lookAgain();
  }

  /** Friends who share a screen may each want to watch, and a server waits for nobody, so only a lone person can hurry the bots. */
  private hurry(): Choice | undefined {
    const { view, me } = this;
    const isIdle =
      this.isPlaying && !view.online && !view.awaited && ![view.turn.seat, ...fightersOf(view)].includes(me.seat);
    if (!isIdle || this.isHurried || this.holder.isShared || isInstant()) return undefined;
    return hurryChoice(this, () => {
      this.isHurried = true;
      this.roomAnimation.hurry();
      this.skip();
    });
  }

  private handBack(): Choice | undefined {
    const { holder } = this;
    if (!holder.isLent || this.isBusy || this.view.awaited) return undefined;
    const due = this.dueSeat();
    const press = (): void => {
      holder.isLent = false;
      if (due !== undefined) this.passTo(due);
    };
    const label = due === undefined ? t('continue') : t('curtain.lend', { name: playerName(this.view, due) });
    return { key: 'hand-back', label, tone: 'go', advances: true, rank: 10, press };
  }
}
