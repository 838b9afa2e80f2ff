import { type CastleCast, residentsFrom } from '../castle/residents';
import { bossFigure } from './bosses';
import { characterFigure } from './characters';

const floor = residentsFrom(bossFigure);

export const CAST: CastleCast = {
  hero: (height, hat) => characterFigure('lumberjack', height, 'stand', hat),
  friend: (height, hat) => characterFigure('bandit', height, 'cheer', hat),
  floors: [floor('dirk', 'magda', true), floor('hilda', 'mo')],
};
