import { type CastleCast, residentsFrom } from '../castle/residents';
import { box, cel } from '../paint/cel';
import { picture } from '../paint/picture';
import { drawPattern } from '../ui/back-pattern';
import { PAPER } from '../ui/palette';
import { enemyFigure } from './enemies';
import { heroFigure } from './heroes';

const floor = residentsFrom(enemyFigure);

export const CAST: CastleCast = {
  hero: (height, hat) => heroFigure('dwarf', height, 'stand', hat),
  friend: (height, hat) => heroFigure('barbarian', height, 'cheer', hat),
  floors: [
    floor('guard', 'chicken'),
    floor('cook', 'rat'),
    floor('ghost', 'spider', true),
    floor('dragon', 'mimic'),
    floor('golem', 'bat', true),
    floor('zangdar', 'bat', true),
  ],
  cardBack: (_, width, height, pattern) =>
    picture(`tile-back:${pattern?.id}`, width, height, (brush) => {
      cel(brush, box(2, 2, width - 4, height - 4, 9), PAPER, { ink: 3, depth: 0 });
      if (pattern) drawPattern(brush, pattern, box(8, 8, width - 16, height - 16, 5), width, height);
    }),
};
