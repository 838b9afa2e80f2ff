import type { Move, MoveOf } from '../../rules/naheulbeuk/moves';
import type { Hero, View } from '../../rules/naheulbeuk/state';
import { type Chance, fraction } from '../../rules/shared/random';

/** One bot, at the moment of one decision. */
export interface Mind {
  view: View;
  hero: Hero;
  moves: Move[];
  chance: Chance;
  /** How far its judgement strays: 0 for an expert. */
  slips: number;
}

export type Tactic = (mind: Mind) => Move | undefined;

export const movesOf = <Type extends Move['type']>(mind: Mind, type: Type): MoveOf<Type>[] =>
  mind.moves.filter((move): move is MoveOf<Type> => move.type === type);

/** The move of a type that seems worth most, provided it is worth more than `floor`. */
export function choose<Type extends Move['type']>(
  mind: Mind,
  type: Type,
  worth: (move: MoveOf<Type>) => number,
  floor = -Infinity,
): MoveOf<Type> | undefined {
  let chosen: MoveOf<Type> | undefined;
  let top = -Infinity;
  for (const move of mind.moves as MoveOf<Type>[]) {
    if (move.type !== type) continue;
    const value = worth(move);
    if (value <= floor) continue;
    // A move that no slip could carry to the top needs no draw.
    if (value + mind.slips <= top) continue;
    const felt = value + (mind.slips > 0 ? fraction(mind.chance) * mind.slips : 0);
    if (felt > top) [chosen, top] = [move, felt];
  }
  return chosen;
}
