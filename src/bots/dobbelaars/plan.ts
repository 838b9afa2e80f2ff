import type { Change, Effect } from '../../rules/dobbelaars/cards';
import { changed } from '../../rules/dobbelaars/dice';
import { keeperOf } from '../../rules/dobbelaars/effects';
import { CAPS } from '../../rules/dobbelaars/harm';
import { actionOf, curseOf, isCurse, needOf } from '../../rules/dobbelaars/library';
import { waysToMeet } from '../../rules/dobbelaars/needs';
import { range, sum } from '../../rules/shared/lists';
import { type Appraiser, DIE_WORTH } from './worth';

/** A hand of dice as one number: five bits count each face, and the top bit of each five shows a borrow. */
export type Hand = number;
const BORROW_BITS = 0b10000_10000_10000_10000_10000_10000;

export function handOf(values: readonly number[]): Hand {
  let hand = 0;
  for (const value of values) hand += 1 << (5 * (value - 1));
  return hand;
}
const holds = (hand: Hand, part: Hand): boolean => (((hand | BORROW_BITS) - part) & BORROW_BITS) === BORROW_BITS;
const sizeOf = (hand: Hand): number => hand % 31;

const ANY_FACE = range(6).map((index) => handOf([index + 1]));
/** The equally likely hands that a change may give. Extra rolled dice are left out. */
export const outcomesOf = (change: Change, values: readonly number[]): Hand[] =>
  change.op === 'reroll' ? ANY_FACE : [handOf(changed(change, values))];

export interface Step {
  card: string;
  values: readonly number[];
}

interface Way extends Step {
  hand: Hand;
}

interface Slot {
  card: string;
  ways: readonly Way[];
  reusable: boolean;
  /** What the card gives that later cards can use. */
  change: Change | undefined;
  strong: number;
}

const effectsOf = (card: string): readonly Effect[] => (isCurse(card) ? [] : actionOf(card).effects);
const slots = new Map<string, Slot>();

function slotFor(card: string): Slot {
  const effects = effectsOf(card);
  const slot = slots.get(card) ?? {
    card,
    ways: waysToMeet(needOf(card)).map((values) => ({ card, values, hand: handOf(values) })),
    reusable: !isCurse(card) && actionOf(card).reusable === true,
    change: effects.find((effect) => effect.kind === 'dice')?.change,
    strong: sum(
      effects.map((effect) => (effect.kind === 'boon' && effect.boon === 'strong' ? Number(effect.amount) : 0)),
    ),
  };
  slots.set(card, slot);
  return slot;
}

function isPlayable({ ways }: Slot, hand: Hand): boolean {
  for (const way of ways) if (holds(hand, way.hand)) return true;
  return false;
}

/** Dice are made first, then Strong is gained; Poison and Shield come before the cards that count them. */
function rank({ card, change, strong }: Slot): number {
  if (change) return 0;
  if (strong > 0) return 1;
  return effectsOf(card).some(({ kind }) => kind === 'damage') ? 3 : 2;
}

/** The best way for one player to spend a hand of dice on some cards. It remembers every hand that it has solved. */
export class Planner {
  private readonly slots: Slot[];
  private readonly solved: Map<Hand, number>[] = [];
  private readonly prices: Map<Way, number>[] = [];
  private readonly unusedToll: number;

  /** `bias` scales what a card seems worth, which is how a bot slips. */
  constructor(
    readonly appraiser: Appraiser,
    cards: readonly string[],
    private readonly bias: (card: string) => number = () => 1,
  ) {
    this.slots = cards
      .filter((card) => !needOf(card).partners)
      .map(slotFor)
      .sort((left, right) => rank(left) - rank(right));
    this.unusedToll = appraiser.toll('unused');
  }

  worth(hand: Hand): number {
    return this.solve(0, hand, this.appraiser.player.strong);
  }

  firstStep(hand: Hand): Step | undefined {
    const { strong } = this.appraiser.player;
    const best = this.solve(0, hand, strong);
    for (const [index, slot] of this.slots.entries()) {
      if (this.solve(index + 1, hand, strong) === best) continue;
      return slot.ways.find((way) => holds(hand, way.hand) && this.take(slot, index, way, hand, strong) === best);
    }
    return undefined;
  }

  /** What a step is worth at once. */
  price({ card, values }: Step, strong: number): number {
    const { appraiser } = this;
    if (values.some((value) => appraiser.player.marks.tentacle.includes(value))) return -Infinity;
    const toll = sum(values.map((value) => appraiser.toll('placed', value)));
    if (isCurse(card))
      return appraiser.curse(curseOf(card).threats) * this.bias(card) - appraiser.toll('lifted') - toll;
    return (
      (appraiser.action(actionOf(card), values, strong) + this.spareDice(slotFor(card), values)) * this.bias(card) -
      toll
    );
  }

  private keeps({ card }: Slot): boolean {
    const { table, player } = this.appraiser;
    return !actionOf(card).group || keeperOf(table, card, player).seat === player.seat;
  }

  /** Dice that the plan does not follow: those donated, and those yet to be rolled. */
  private spareDice(slot: Slot, values: readonly number[]): number {
    const { change } = slot;
    if (!change) return 0;
    if (change.op === 'reroll') return change.extra * DIE_WORTH;
    return this.keeps(slot) ? 0 : changed(change, values).length * DIE_WORTH * 0.8;
  }

  private take(slot: Slot, index: number, way: Way, hand: Hand, strong: number): number {
    const prices = this.prices[strong] ?? new Map<Way, number>();
    this.prices[strong] = prices;
    let price = prices.get(way);
    if (price === undefined) {
      price = this.price(way, strong);
      prices.set(way, price);
    }
    const next = slot.reusable ? index : index + 1;
    const stronger = Math.min(CAPS.strong, strong + slot.strong);
    if (!slot.change || !this.keeps(slot)) return price + this.solve(next, hand - way.hand, stronger);
    const outcomes = outcomesOf(slot.change, way.values);
    return price + sum(outcomes.map((made) => this.solve(next, hand - way.hand + made, stronger))) / outcomes.length;
  }

  private solve(from: number, hand: Hand, strong: number): number {
    if (hand === 0) return 0;
    let index = from;
    let slot = this.slots[index];
    while (slot && !isPlayable(slot, hand)) slot = this.slots[++index];
    if (!slot) return -this.unusedToll * sizeOf(hand);
    const key = index * (CAPS.strong + 1) + strong;
    const solved = this.solved[key] ?? new Map<Hand, number>();
    this.solved[key] = solved;
    let best = solved.get(hand);
    if (best !== undefined) return best;
    best = this.solve(index + 1, hand, strong);
    for (const way of slot.ways)
      if (holds(hand, way.hand)) best = Math.max(best, this.take(slot, index, way, hand, strong));
    solved.set(hand, best);
    return best;
  }
}
