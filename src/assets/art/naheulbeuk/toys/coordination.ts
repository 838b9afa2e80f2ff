import { box, cel, line, oval } from '../../paint/cel';
import { darker, faded } from '../../paint/colour';
import { type Picture, picture } from '../../paint/picture';
import { FATE_COLOURS } from '../fate-tiles';
import { GOLD, plank, WOOD } from './props';

/** Seen from a little above; the middle of its top is 34 units down the picture. */
export function roundTable(): Picture {
  return picture('toy:round-table', 170, 104, (brush) => {
    for (const x of [26, 128]) plank(brush, x, 50, 16, 42, darker(WOOD, 0.35));
    plank(brush, 76, 60, 18, 42, darker(WOOD, 0.2));
    cel(brush, oval(85, 43, 82, 31), darker(WOOD, 0.3), { depth: 2 });
    const top = oval(85, 34, 82, 31);
    cel(brush, top, WOOD, { depth: 3 });
    brush.save();
    brush.clip(top);
    for (const y of [15, 27, 40, 53]) line(brush, `M0 ${y}H170`, 1.3, faded(darker(WOOD, 0.6), 0.5));
    brush.restore();
  });
}

/** A pile of face-down tiles. The picture is as high for one tile as for 16. */
export function pile(count: number): Picture {
  return picture(`toy:pile:${count}`, 40, 84, (brush) => {
    for (let level = 0; level < count; level++) {
      const [x, y] = [3 + ((level * 5) % 4), 67 - level * 4.2];
      cel(brush, box(x, y + 4, 30, 11, 3), FATE_COLOURS[(level * 3) % 8] ?? GOLD, { ink: 1.6, depth: 0 });
      cel(brush, box(x, y, 30, 11, 3), '#54407e', { ink: 1.6, depth: 1 });
      line(brush, box(x + 5, y + 3, 20, 5, 2), 1, GOLD);
    }
  });
}

/** The disc of one side's beat. */
export function pad(colour: string): Picture {
  return picture(`toy:pad:${colour}`, 60, 60, (brush) => {
    cel(brush, oval(30, 30, 28), GOLD, { depth: 2 });
    cel(brush, oval(30, 30, 22.5), colour, { ink: 2, depth: 4 });
  });
}
