import { unique } from '../rules/shared/lists';
import type { AnyMove } from '../rules/shared/moves';
import { type Chance, oneOf } from '../rules/shared/random';

/** A type of move first, then a move of it: otherwise the types with hundreds of variants would drown the rest. */
export function randomMove<Move extends AnyMove>(chance: Chance, moves: readonly Move[]): Move {
  const type = oneOf(chance, unique(moves.map((move) => move.type)));
  return oneOf(
    chance,
    moves.filter((move) => move.type === type),
  );
}

/** The first legal move of the first of these types that has one. */
export function firstOf<Move extends AnyMove>(moves: readonly Move[], ...types: Move['type'][]): Move | undefined {
  return types.map((type) => moves.find((move) => move.type === type)).find(Boolean);
}
