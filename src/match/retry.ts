import type { Game, GameTypes } from '../machines/game';
import { type Checkpoint, isPlayable } from './checkpoint';
import { type Replay, Rerun, reproduces } from './replay';

/** Numbers the boss or the room that a view is at. Undefined where a retry must not begin. */
export type EncounterOf<Types extends GameTypes = GameTypes> = (view: Types['view']) => number | undefined;

/** A finished game as it stood when its last encounter began. Undefined if it cannot go on from there. */
export function lastEncounterOf(
  game: Game<GameTypes>,
  replay: Replay,
  encounterOf: EncounterOf,
): Checkpoint | undefined {
  if (!reproduces(game, replay)) return undefined;
  const rerun = new Rerun(game, replay);
  let last: { encounter: number; checkpoint: Checkpoint } | undefined;
  do {
    const encounter = encounterOf(rerun.match.view(0));
    if (encounter !== undefined && encounter !== last?.encounter)
      last = { encounter, checkpoint: rerun.match.checkpoint() };
  } while (rerun.step());
  return last && isPlayable(game, last.checkpoint.position) ? last.checkpoint : undefined;
}
