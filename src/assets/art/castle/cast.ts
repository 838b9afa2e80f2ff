import { characterFigure } from '../dobbelaars/characters';
import { cardBack } from '../munchkin/door';
import { CAST as dungeonCast } from '../naheulbeuk/castle-cast';
import type { CastleCast } from './residents';

/** A portal build with `--only` has that title's `castle-cast.ts` in place of this module. */
export const CAST: CastleCast = {
  ...dungeonCast,
  friend: (height, hat) => characterFigure('bandit', height, 'cheer', hat),
  cardBack,
};
