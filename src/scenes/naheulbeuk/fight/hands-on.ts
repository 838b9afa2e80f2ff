import { HandJudge } from '../../../bots/naheulbeuk/hands';
import { heroAt } from '../../../rules/naheulbeuk/company';
import { fighterAt, fightOf } from '../../../rules/naheulbeuk/fight/cards';
import { isExhausted, missingLetters, wordsOf } from '../../../rules/naheulbeuk/fight/spelling';
import type { MoveOf } from '../../../rules/naheulbeuk/moves';
import type { Fighter } from '../../../rules/naheulbeuk/state';
import { required, sameItems } from '../../../rules/shared/lists';
import type { Desk } from '../desk';

const LONGEST_WORD = 6;

/** What the person is in the middle of during a Fight: whose hand, which card, which word. */
export class HandsOn {
  /** The card that the next press will trade, or the copy that a word will spend. */
  chosen: string | null = null;
  /** The Sorceress's cards to throw away. */
  marked: string[] = [];
  /** A RIME that waits for its companion. */
  rhyme: MoveOf<'slam'> | null = null;
  private seat: number | null = null;
  private aimedWord: string | null = null;
  private typed = '';

  constructor(private readonly desk: Desk) {}

  /** The hero at the foot of the screen: a person's, or the first seat's when bots hold them all. */
  get fighter(): Fighter {
    const { view } = this.desk;
    const bySeat = fightOf(view).fighters.toSorted((first, second) => first.seat - second.seat);
    const own = fighterAt(view, this.seat ?? -1) ?? bySeat.find(({ seat }) => heroAt(view, seat).person);
    return required(own ?? bySeat[0], 'a fighter');
  }

  get isPlaying(): boolean {
    const { view } = this.desk;
    return view.phase === 'fight.brawling' && heroAt(view, this.fighter.seat).person;
  }

  /** The word that the person pressed, or else the most promising one. */
  get aim(): string {
    const { fighter } = this;
    if (this.aimedWord && !isExhausted(this.aimedWord, fighter.attacks)) return this.aimedWord;
    return new HandJudge(this.desk.view, fighter).aims(fighter.hand)[0]?.word ?? '';
  }

  get wantedLetters(): string[] {
    return missingLetters(this.aim, this.fighter.hand);
  }

  /** Forgets whatever the last move took away. */
  tidy(): void {
    const { fight, phase } = this.desk.view;
    const isHeld = (card: string | null): boolean =>
      Boolean(fight?.fighters.some(({ hand }) => hand.includes(card ?? '')));
    if (phase !== 'fight.brawling' || !isHeld(this.chosen)) this.chosen = null;
    if (phase !== 'fight.brawling' || !this.rhyme?.cards.every((card) => this.fighter.hand.includes(card)))
      this.rhyme = null;
    this.marked = phase === 'fight.preparing' ? this.marked.filter(isHeld) : [];
    if (!fight) this.aimedWord = null;
  }

  switchTo(seat: number): void {
    this.seat = seat;
    this.chosen = null;
    this.aimedWord = null;
    this.rhyme = null;
  }

  mark(card: string): void {
    this.marked = this.marked.includes(card) ? this.marked.filter((other) => other !== card) : [...this.marked, card];
  }

  pressCard(card: string): void {
    const first = this.chosen;
    this.chosen = first === card || (first && this.trade(first, card)) ? null : card;
  }

  dropCard(card: string, targets: readonly string[]): void {
    const [kind, name = ''] = targets[0]?.split(':') ?? [];
    const companion = fightOf(this.desk.view).fighters.find(({ seat }) => heroAt(this.desk.view, seat).id === name);
    this.chosen = null;
    if (kind === 'card') this.trade(card, name);
    else if (kind === 'hero' && companion) this.giftOf(card, companion.seat)?.();
  }

  /** The Minstrel's free gift, if this card can be given. */
  giftOf(give: string | null, to: number): (() => void) | undefined {
    const { seat, hand } = this.fighter;
    if (!give || to === seat || !hand.includes(give) || heroAt(this.desk.view, seat).id !== 'minstrel')
      return undefined;
    return () => this.desk.play({ type: 'gift', seat, to, give });
  }

  /** The safest spelling, or one that spends the chosen card. */
  slamOf(seat: number, word: string): MoveOf<'slam'> | undefined {
    const slams = this.desk.moves('slam').filter((move) => move.seat === seat && move.word === word);
    return slams.find(({ cards }) => cards.includes(this.chosen ?? '')) ?? slams[0];
  }

  pressWord(word: string, seat = this.fighter.seat): void {
    const slam = this.slamOf(seat, word);
    if (seat !== this.fighter.seat) this.switchTo(seat);
    this.aimedWord = slam ? null : word;
    if (slam?.target === undefined) {
      if (slam) this.desk.play(slam);
    } else this.rhyme = this.rhyme && sameItems(this.rhyme.cards, slam.cards) ? null : slam;
  }

  /** Typing a keyword presses it. */
  type(letter: string): void {
    this.typed = (this.typed + letter).slice(-LONGEST_WORD);
    const word = wordsOf(heroAt(this.desk.view, this.fighter.seat).id).find((keyword) => this.typed.endsWith(keyword));
    if (!word) return;
    this.typed = '';
    this.pressWord(word);
    this.desk.stage.redraw();
  }

  /** True when the two cards make a trade, whether or not it is taken up. */
  private trade(first: string, second: string): boolean {
    const { seat, hand } = this.fighter;
    const [give, take] = hand.includes(first) ? [first, second] : [second, first];
    const other = fightOf(this.desk.view).fighters.find((fighter) => fighter.hand.includes(take));
    if (!hand.includes(give) || !other || other.seat === seat) return false;
    this.desk.play({ type: 'offer', seat, to: other.seat, give, take });
    return true;
  }
}
