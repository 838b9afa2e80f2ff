import { box, cel, line, oval } from '../../paint/cel';
import { INK } from '../../paint/colour';
import { type Picture, picture } from '../../paint/picture';
import { CREAM, SAFE } from './props';

/** Says that the tile has turned over. */
export function tick(): Picture {
  return picture('toy:tick', 36, 36, (brush) => {
    cel(brush, oval(18, 18, 16), SAFE, { depth: 3 });
    line(brush, 'M10 19l6 6l10 -13', 8, INK);
    line(brush, 'M10 19l6 6l10 -13', 4, CREAM);
  });
}

export function tankard(): Picture {
  return picture('toy:tankard', 56, 58, (brush) => {
    line(brush, 'M18 24q-13 -2 -12 11q0 11 12 10', 10);
    line(brush, 'M18 24q-13 -2 -12 11q0 11 12 10', 4.5, '#aab0c0');
    cel(brush, box(16, 14, 34, 42, 4), '#c98a45');
    line(brush, 'M27 20v32M39 20v32', 1.2);
    for (const y of [24, 44]) cel(brush, box(14, y, 38, 6, 2), '#aab0c0', { ink: 2.2, depth: 1 });
    cel(brush, 'M16 19q-6 -9 4 -11q5 -8 13 -3q9 -5 13 3q10 2 5 11q-5 3 -9 0q-2 9 -8 1q-9 3 -18 -1Z', '#f59ab8', {
      ink: 2.5,
      depth: 2,
    });
  });
}
