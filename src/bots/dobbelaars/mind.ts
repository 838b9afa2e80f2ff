import type { Move, MoveOf } from '../../rules/dobbelaars/moves';
import type { Player, View } from '../../rules/dobbelaars/state';
import { type Chance, hashText } from '../../rules/shared/random';

/** One bot, at the moment of one decision. */
export interface Mind {
  view: View;
  player: Player;
  moves: Move[];
  chance: Chance;
  isExpert: boolean;
}

const CASUAL_BIAS = 0.45;

export const movesOf = <Type extends Move['type']>(mind: Mind, type: Type): MoveOf<Type>[] =>
  mind.moves.filter((move): move is MoveOf<Type> => move.type === type);

/** A casual bot has its favourite cards. They hold for a round, so that it sticks to a plan. */
export const biasOf =
  ({ view, player, isExpert }: Mind) =>
  (card: string): number =>
    isExpert ? 1 : 1 + CASUAL_BIAS * ((hashText(`${view.round}${player.id}${card}`) % 201) / 100 - 1);
