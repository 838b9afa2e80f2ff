import { actionOf, needOf } from '../../rules/dobbelaars/library';
import { maxDice } from '../../rules/dobbelaars/market';
import type { Move } from '../../rules/dobbelaars/moves';
import type { Fighter, Table } from '../../rules/dobbelaars/state';
import { cardsOf } from '../../rules/dobbelaars/table';
import { best, range, sum } from '../../rules/shared/lists';
import { between, shuffled } from '../../rules/shared/random';
import { firstOf } from '../simple';
import { biasOf, type Mind, movesOf } from './mind';
import { handOf, Planner } from './plan';
import { Appraiser, DIE_WORTH } from './worth';

const EFFORT = { casual: { rolls: 5, cards: 3 }, expert: { rolls: 14, cards: 10 } };
/** Planning grows steeply with the hand, and a card that suits five dice suits seven. */
const MOST_DICE_IMAGINED = 5;
const SPARRING_PARTNER: Fighter = { id: 'foe', life: 99, maxLife: 99, shield: 1, strong: 0, poison: 1 };

/** Judges cards by how much they add to the plans for a few imagined rolls. */
class Shopper {
  private readonly rolls: number[][];
  private readonly appraiser: Appraiser;
  private readonly size: number;
  readonly owned: string[];
  readonly effort: (typeof EFFORT)['casual'];

  constructor(private readonly mind: Mind) {
    const { view, player, chance, isExpert } = mind;
    this.effort = EFFORT[isExpert ? 'expert' : 'casual'];
    this.size = Math.min(MOST_DICE_IMAGINED, player.diceCount);
    this.rolls = range(this.effort.rolls).map(() => range(this.size).map(() => between(chance, 1, 6)));
    this.owned = cardsOf(player);
    const players = view.players.map((other) => ({
      ...other,
      shield: 2,
      life: Math.min(other.life, other.maxLife - 3),
    }));
    const midFight: Table = { ...view, players, round: 3 };
    this.appraiser = new Appraiser(midFight, players[player.seat] ?? player, SPARRING_PARTNER);
  }

  worth(cards: readonly string[]): number {
    const planner = new Planner(this.appraiser, cards, biasOf(this.mind));
    const shared = cards.filter((card) => actionOf(card).group).map((card) => (needOf(card).partners ? 1 : 0.3));
    return (
      sum(this.rolls.map((roll) => planner.worth(handOf(roll)))) / this.rolls.length +
      sum(shared) * (this.mind.view.players.length - 1)
    );
  }

  /** The best of these cards to add to `kept`. */
  pick(cards: readonly string[], kept: readonly string[]): { card: string; worth: number } | undefined {
    const seen = shuffled(this.mind.chance, cards).slice(0, this.effort.cards);
    return best(
      seen.map((card) => ({ card, worth: this.worth([...kept, card]) })),
      ({ worth }) => worth,
    );
  }
}

function spendPoint(mind: Mind, shopper: Shopper): Move | undefined {
  const { view, player, moves } = mind;
  const die = firstOf(moves, 'buy-die');
  // Cards are no use without the dice to fill them.
  if (die && player.diceCount < Math.min(maxDice(view), player.treasures.length + 2)) return die;
  const choice = shopper.pick(view.market, shopper.owned);
  if (!choice || (die && choice.worth - shopper.worth(shopper.owned) < DIE_WORTH * 0.8)) return die;
  return { type: 'buy', seat: player.seat, card: choice.card };
}

function swap(mind: Mind, shopper: Shopper): Move | undefined {
  const { view, player, isExpert } = mind;
  if (!firstOf(mind.moves, 'swap') || (!isExpert && player.id !== 'robot')) return undefined;
  const without = (old: string): string[] => shopper.owned.filter((card) => card !== old);
  const old = best(player.treasures, (card) => shopper.worth(without(card)));
  const choice = old === undefined ? undefined : shopper.pick(view.market, without(old));
  if (!old || !choice || choice.worth < shopper.worth(shopper.owned) + 1) return undefined;
  return { type: 'swap', seat: player.seat, old, card: choice.card };
}

export function shop(mind: Mind): Move | undefined {
  const shopper = new Shopper(mind);
  return (mind.player.points > 0 ? spendPoint(mind, shopper) : swap(mind, shopper)) ?? firstOf(mind.moves, 'ready');
}

export function replaceGroupCard(mind: Mind): Move | undefined {
  const shopper = new Shopper(mind);
  const kept = shopper.owned.filter((card) => !actionOf(card).group);
  return best(movesOf(mind, 'keep'), ({ card }) => shopper.worth([...kept, card]));
}
