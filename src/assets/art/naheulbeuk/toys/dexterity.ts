import { box, cel, flat, line, oval } from '../../paint/cel';
import { faded } from '../../paint/colour';
import { type Picture, picture } from '../../paint/picture';
import { CREAM, DANGER, GOLD, WOOD } from './props';

export function ghostTile(length: number, thickness: number): Picture {
  return picture('toy:ghost-tile', length + 4, thickness + 4, (brush) => {
    const shape = box(2, 2, length, thickness, 3);
    flat(brush, shape, faded(CREAM, 0.35));
    brush.setLineDash([6, 5]);
    line(brush, shape, 2, CREAM);
  });
}

export function turnButton(): Picture {
  return picture('toy:turn-button', 56, 56, (brush) => {
    cel(brush, oval(28, 28, 25), '#54407e');
    line(brush, oval(28, 28, 21), 1.6, GOLD);
    const arrow = 'M38 35A12 12 0 1 1 38 21M39 14V22H31';
    line(brush, arrow, 8);
    line(brush, arrow, 4, CREAM);
  });
}

/** Pinned by the foot of its pole, at the bottom left. */
export function pennant(): Picture {
  return picture('toy:pennant', 48, 46, (brush) => {
    cel(brush, 'M6 6Q20 2 28 9Q36 14 45 12Q34 26 22 22Q14 20 6 25Z', DANGER, { ink: 2.4, depth: 3 });
    cel(brush, box(3, 4, 5, 40, 2), WOOD, { ink: 2, depth: 0 });
    cel(brush, oval(5.5, 5, 3.8), GOLD, { ink: 1.8, depth: 0 });
  });
}
