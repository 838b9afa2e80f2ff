import { SCUFFLE_TUNE, SWAGGER_TUNE } from '../../assets/sound/munchkin';
import type { Tune } from '../../assets/sound/tune';
import type { Match } from '../../machines/match';
import type { Munchkin } from '../../machines/munchkin/game';
import { journalLine } from '../../platform/munchkin/journal';
import { perilText } from '../../platform/munchkin/outlook';
import { playerName, refusalText, t } from '../../platform/munchkin/text';
import { speedFactor } from '../../platform/settings';
import { isShortcut } from '../../platform/shortcuts';
import { playSound } from '../../platform/sound';
import type { Cue } from '../../rules/munchkin/cues';
import type { Move } from '../../rules/munchkin/moves';
import { playerAt } from '../../rules/munchkin/players';
import type { Player } from '../../rules/munchkin/state';
import type { Shell } from '../game-module';
import type { Guide } from '../kit/adviser';
import { Tutor } from '../kit/coaching';
import type { Frame, Node } from '../kit/node';
import { PlayScreen } from '../kit/play-screen';
import { table } from '../kit/scenery';
import type { Screen } from '../kit/screen';
import type { Tale } from '../kit/tale';
import type { Choice } from '../kit/widgets';
import { Acting } from './acting';
import { actionNodes } from './actions';
import { Chatter } from './chatter';
import { hintsFor } from './coach';
import { comparison } from './comparison';
import { curtainNodes, Holder, ONLOOKER } from './curtain';
import type { Desk, Sheet } from './desk';
import { perform } from './flourishes';
import { guideFor } from './guide';
import { handNodes } from './hand';
import { type Layout, layOut } from './layout';
import { resultScreen, TABLE_COLOUR } from './menus/result';
import { captionNode, News } from './news';
import { Places } from './places';
import { prelude } from './preludes';
import { props } from './props';
import { backdrop, cast } from './room';
import { seatNodes } from './seats';
import { haggleNodes, spreadNodes } from './tray';

const REMARK_MS = 1100;

export class MunchkinScreen extends PlayScreen<Munchkin> implements Desk {
  private readonly holder: Holder;
  private readonly chatter = new Chatter(this);
  private readonly news = new News((cue) => this.lineFor(cue));
  private readonly acting = new Acting();
  private readonly tutor = new Tutor('munchkin');
  private sheet: Sheet | null = null;
  /** What the hand offered before a prelude began, so that it does not blink. */
  private handMoves: Move[] = [];

  constructor(shell: Shell<Munchkin>, match: Match<Munchkin>) {
    super(shell, match);
    this.holder = new Holder(this.view.players.filter(({ person }) => person).map(({ seat }) => seat));
    this.holder.seat = this.dueSeat() ?? this.holder.seat;
    this.lookAgain();
    match.isHeld = () =>
      this.isPaused ||
      this.isBusy ||
      this.acting.isLingering ||
      this.sheet !== null ||
      this.isCurtained ||
      (this.holder.isLent && !this.view.haggle);
  }

  get me(): Player {
    return playerAt(this.view, this.holder.seat);
  }

  get isPlaying(): boolean {
    return this.me.person && !this.isSpectating;
  }

  override get personMoves(): Move[] {
    return super.personMoves.filter(({ seat }) => seat === this.holder.viewer);
  }

  /** A replay of a shared game is watched as an onlooker, with the curtain up. */
  private get isCurtained(): boolean {
    return this.holder.isCurtained && !this.isSpectating;
  }

  refusalOf(move: Move): string | null {
    return this.match.game.refusal(this.match.position, move);
  }

  override play(move: Move): boolean {
    if (!this.refusalOf(move)) {
      this.sheet = null;
      this.acting.hurry();
      this.tutor.notice(move);
    }
    return super.play(move);
  }

  open(sheet: Sheet | null): void {
    this.sheet = sheet;
    while (this.isBusy) this.skip();
    this.stage.clearFlashes();
  }

  lendTo(seat: number): (() => void) | undefined {
    return this.isPlaying && this.holder.people.includes(seat) ? () => this.passTo(seat, true) : undefined;
  }

  override update(ms: number): void {
    this.acting.update(ms * speedFactor());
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
    return this.view.fight?.fighter === this.me.seat ? SCUFFLE_TUNE : SWAGGER_TUNE;
  }

  result(tale?: Tale): Screen {
    return resultScreen(this.shell, this.view, () => this.again(), tale);
  }

  protected override viewer(): number {
    // The base class asks before there is a holder.
    return this.holder?.viewer ?? ONLOOKER;
  }

  protected draw(frame: Frame): Node[] {
    const { view, holder } = this;
    if (this.isCurtained) return curtainNodes(view, holder.seat, this.news.latest(), frame, () => this.raiseCurtain());
    const layout = layOut(frame, view.players.length);
    const spread = spreadNodes(this, layout);
    const isClear = spread.length === 0 && !view.haggle;
    const nodes = [
      ...backdrop(this, frame, layout, this.acting),
      table(frame, layout.tableTop, TABLE_COLOUR),
      ...cast(this, layout, this.acting, isClear),
      ...props(this, layout),
      ...(spread.length > 0 ? spread : comparison(this, layout)),
      ...haggleNodes(this, layout),
      ...actionNodes(this, layout.actions, this.handBack()),
      ...(this.isBusy ? [] : this.company(frame, layout)),
    ];
    const hints = this.isBusy || this.sheet ? [] : hintsFor(this);
    const [coaching] = this.tutor.point(hints, nodes, () => layout.perch);
    const caption = (this.isBusy ? undefined : perilText(view)) ?? this.news.fitting(frame);
    return [...nodes, coaching ?? captionNode(caption, frame, layout)];
  }

  /** During a prelude the seats and the hand lie above its skip button, so they can always be opened. */
  protected override overlays(frame: Frame): Node[] {
    if (this.isCurtained) return [];
    const company = this.isBusy ? this.company(frame, layOut(frame, this.view.players.length)) : [];
    return [...company, ...(this.sheet?.(frame) ?? [])];
  }

  protected override guide(): Guide<Munchkin> {
    return guideFor(this, this.isCurtained);
  }

  protected override viewChanged(): void {
    this.acting.reset(this.view);
    if (this.view.awaited) this.holder.isLent = false;
    const due = this.isBusy || this.holder.isLent || this.holder.isCurtained ? undefined : this.dueSeat();
    if (due !== undefined) this.passTo(due);
  }

  protected prelude(cue: Cue): number {
    if (this.isCurtained) return 0;
    if (cue.type === 'said') {
      this.chatter.hear(cue);
      playSound('ask');
      return playerAt(this.view, cue.seat).person ? 0 : REMARK_MS;
    }
    this.acting.follow(cue);
    const ms = prelude(new Places(this), cue);
    if (ms > 0) this.news.foretell(cue);
    return ms;
  }

  protected perform(cue: Cue): void {
    if (this.isCurtained) return;
    this.acting.linger(cue);
    perform(new Places(this), cue);
  }

  protected journalLine(cue: Cue): string {
    this.news.add(cue);
    if (cue.type === 'offer.accepted' || cue.type === 'offer.declined') this.chatter.hush(cue.other);
    return this.lineFor(cue);
  }

  protected refusalText(refusal: string): string {
    return refusalText(refusal);
  }

  /** People who share a screen share its journal, so it names open cards only. */
  private lineFor(cue: Cue): string {
    return journalLine(cue, this.holder.isShared ? { ...this.view, seat: ONLOOKER } : this.view);
  }

  private company(frame: Frame, layout: Layout): Node[] {
    if (!this.isBusy) this.handMoves = this.personMoves;
    const hand = handNodes(this, this.handMoves, layout.hand);
    return [...seatNodes(this, layout), ...this.chatter.nodes(layout, frame), ...hand];
  }

  private dueSeat(): number | undefined {
    return this.holder.due((seat) => this.match.view(seat).awaited);
  }

  private lookAgain(): void {
    this.view = this.match.view(this.holder.viewer);
    this.handMoves = [];
  }

  private passTo(seat: number, isLent = false): void {
    this.holder.passTo(seat, isLent);
    this.adviser.retract();
    this.sheet = null;
    this.stage.clearFlashes();
    this.lookAgain();
  }

  private raiseCurtain(): void {
    this.holder.isCurtained = false;
    playSound('whoosh');
    this.lookAgain();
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
