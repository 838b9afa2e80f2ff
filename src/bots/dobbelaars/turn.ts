import { CHARACTERS } from '../../assets/content/dobbelaars/characters';
import { refusalToChange } from '../../rules/dobbelaars/dice';
import { boonBy } from '../../rules/dobbelaars/effects';
import { actionOf, isCurse } from '../../rules/dobbelaars/library';
import type { Move, MoveOf } from '../../rules/dobbelaars/moves';
import { amountToShare, openCards } from '../../rules/dobbelaars/placing';
import type { Die, Fighter, Player, View } from '../../rules/dobbelaars/state';
import { allDice, bossIn, playerAt, standing } from '../../rules/dobbelaars/table';
import { best, required, sameItems, sum, unique } from '../../rules/shared/lists';
import { firstOf } from '../simple';
import { biasOf, type Mind, movesOf } from './mind';
import { type Hand, handOf, outcomesOf, Planner } from './plan';
import { Appraiser } from './worth';

/** Less than this is not worth a dice power, or somebody else's die. */
const WORTHWHILE = 0.4;
/** A casual bot overlooks small chances to help. */
const CASUAL_HELP = 2;

const valuesOf = (dice: readonly Die[]): number[] => dice.map(({ value }) => value);

/** In the Battle: whoever can be knocked out, otherwise the leader. */
export function foeFor(view: View, player: Player): Fighter {
  if (!view.battle) return bossIn(view);
  const rivals = standing(view).filter((rival) => rival !== player);
  return required(
    best(rivals, ({ life, shield }) => (life + shield <= 4 * player.dice.length ? 100 - life : life)),
    'a rival',
  );
}

/** One decision of the players' turn. */
export class Turn {
  private readonly planners = new Map<number, Planner>();

  constructor(private readonly mind: Mind) {}

  /** What a bot does while others have the floor. */
  help(): Move | undefined {
    return this.power(true) ?? this.rally();
  }

  play(): Move | undefined {
    return this.power() ?? this.joinForces() ?? this.nextStep() ?? firstOf(this.mind.moves, 'end-turn');
  }

  private plannerOf(seat: number): Planner {
    const { view } = this.mind;
    const player = playerAt(view, seat);
    const planner =
      this.planners.get(seat) ??
      new Planner(new Appraiser(view, player, foeFor(view, player)), openCards(view, player), biasOf(this.mind));
    this.planners.set(seat, planner);
    return planner;
  }

  private handAt(seat: number): Hand {
    return handOf(valuesOf(playerAt(this.mind.view, seat).dice));
  }

  private diceOf(ids: readonly number[]): Die[] {
    return allDice(this.mind.view).filter(({ id }) => ids.includes(id));
  }

  /** What the owner's hand is worth once the power has changed this die. An expert looks on to a second use. */
  private worthAfterPower({ seat, value }: Die): number {
    const { player, isExpert } = this.mind;
    const { change } = CHARACTERS[player.id].power;
    const planner = this.plannerOf(seat);
    const rest = this.handAt(seat) - handOf([value]);
    const outcomes = outcomesOf(change, [value]);
    const once = sum(outcomes.map((made) => planner.worth(rest + made))) / outcomes.length;
    if (!isExpert || player.powerLeft < 2 || change.op !== 'add') return once;
    const doubled = { ...change, by: 2 * change.by };
    if (refusalToChange(doubled, value) || value + doubled.by > 7) return once;
    return Math.max(once, ...outcomesOf(doubled, [value]).map((made) => planner.worth(rest + made) - WORTHWHILE));
  }

  private power(isHelping = false): Move | undefined {
    const { player, isExpert } = this.mind;
    // A casual bot looks at other players' dice only while it has nothing else to do.
    const isNoticed = ({ die }: MoveOf<'power'>): boolean =>
      isExpert || isHelping || player.dice.length === 0 || player.dice.some(({ id }) => id === die);
    const options = movesOf(this.mind, 'power')
      .filter(isNoticed)
      .flatMap((move) =>
        this.diceOf([move.die]).map((die) => {
          const planner = this.plannerOf(die.seat);
          const isReroll = CHARACTERS[player.id].power.change.op === 'reroll';
          const toll = planner.appraiser.toll('power') + (isReroll ? planner.appraiser.toll('rerolled') : 0);
          const floor = isExpert || die.seat === player.seat ? WORTHWHILE : CASUAL_HELP;
          return { move, gain: this.worthAfterPower(die) - planner.worth(this.handAt(die.seat)) - toll - floor };
        }),
      );
    return best(
      options.filter(({ gain }) => gain > 0),
      ({ gain }) => gain,
    )?.move;
  }

  /** Strong for everybody is only of use before they play. */
  private rally(): Move | undefined {
    const isRally = ({ card }: MoveOf<'play'>): boolean =>
      !isCurse(card) && boonBy(actionOf(card), 'all')?.boon === 'strong';
    const step = movesOf(this.mind, 'play').some(isRally) ? this.nextStep() : undefined;
    return step && isRally(step) ? step : undefined;
  }

  /** A play with other players' dice, when it beats what those dice would do at home. */
  private joinForces(): Move | undefined {
    const { view, player } = this.mind;
    const options = movesOf(this.mind, 'play').flatMap((move) => {
      const dice = this.diceOf(move.dice);
      const payers = unique(dice.map(({ seat }) => seat));
      if (payers.length < 2) return [];
      const losses = payers.map((seat) => {
        const planner = this.plannerOf(seat);
        const hand = this.handAt(seat);
        return planner.worth(hand) - planner.worth(hand - handOf(valuesOf(dice.filter((die) => die.seat === seat))));
      });
      const strong = sum(payers.map((seat) => playerAt(view, seat).strong));
      return [
        {
          move,
          gain: this.plannerOf(player.seat).price({ card: move.card, values: valuesOf(dice) }, strong) - sum(losses),
        },
      ];
    });
    const move = best(
      options.filter(({ gain }) => gain > WORTHWHILE),
      ({ gain }) => gain,
    )?.move;
    return move && this.aimed(move.card, valuesOf(this.diceOf(move.dice)));
  }

  private nextStep(): MoveOf<'play'> | undefined {
    const { seat } = this.mind.player;
    const step = this.plannerOf(seat).firstStep(this.handAt(seat));
    return step && this.aimed(step.card, step.values);
  }

  private aimed(card: string, values: readonly number[]): MoveOf<'play'> | undefined {
    const { view, player } = this.mind;
    const moves = movesOf(this.mind, 'play').filter(
      (move) =>
        move.card === card &&
        sameItems(valuesOf(this.diceOf(move.dice)), values) &&
        (move.foe === undefined || view.players[move.foe] === foeFor(view, player)),
    );
    if (isCurse(card)) return moves[0];
    const action = actionOf(card);
    const gift = boonBy(action, 'give') ?? boonBy(action, 'distribute');
    if (!gift) return moves[0];
    const amount = amountToShare(view, player, action, values) || Number(gift.amount);
    return best(moves, ({ ally, shares = [] }) => {
      const friend = playerAt(view, ally ?? shares.indexOf(amount));
      const hasDiceLeft = player.dice.length > values.length;
      if (gift.boon === 'strong' && friend === player) return hasDiceLeft ? Infinity : 0;
      return this.plannerOf(player.seat).appraiser.boon(gift.boon, amount, friend);
    });
  }
}
