import { type CastleCast, residentsFrom } from '../castle/residents';
import { adventurerFigure, type Look } from './adventurer';
import { cardBack } from './door';
import { monsterFigure } from './monsters';

const floor = residentsFrom(monsterFigure);
const plain = (look: Look) => ({ look, races: [], classes: [], worn: [] });

export const CAST: CastleCast = {
  hero: (height, hat) => adventurerFigure(plain('grabble'), height, 'stand', hat),
  friend: (height, hat) => adventurerFigure(plain('nettle'), height, 'cheer', hat),
  floors: [floor('dragon-with-hiccups', 'dust-bunny'), floor('hydra-committee', 'racing-snail')],
  cardBack,
};
