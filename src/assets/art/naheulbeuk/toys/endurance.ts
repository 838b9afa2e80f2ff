import { box, cel, flat, line, oval } from '../../paint/cel';
import { faded, INK } from '../../paint/colour';
import { type Picture, picture } from '../../paint/picture';
import { CREAM, DANGER, GOLD, RISKY, SAFE } from './props';

/** A square spirit level. A marble `reach` from its middle, either way, is a tile on the floor. */
export function spiritLevel(reach: number): Picture {
  const middle = reach + 13;
  return picture('toy:spirit-level', middle * 2, middle * 2, (brush) => {
    const square = (half: number): Path2D => box(middle - half, middle - half, half * 2, half * 2, 8 + half / 5);
    cel(brush, square(middle - 2), GOLD, { depth: 3 });
    cel(brush, square(reach + 3), DANGER, { ink: 2.5, depth: 0 });
    cel(brush, square(reach * 0.74), RISKY, { ink: 1.4, depth: 0 });
    cel(brush, square(reach * 0.4), SAFE, { ink: 1.4, depth: 0 });
    line(brush, `M13 ${middle}h${reach * 2}M${middle} 13v${reach * 2}`, 1.2, faded(INK, 0.4));
    flat(brush, `M14 ${middle}V30Q14 14 30 14H${middle + 14}Z`, faded(CREAM, 0.2));
  });
}

export function marble(): Picture {
  return picture('toy:marble', 24, 24, (brush) => {
    cel(brush, oval(12, 12, 10), '#e8f2ff', { depth: 3 });
    flat(brush, oval(9, 8.5, 2.6), '#ffffff');
  });
}

export function fly(wingsUp: boolean): Picture {
  return picture(`toy:fly:${wingsUp}`, 40, 36, (brush) => {
    line(brush, 'M13 26l-3 8M19 27v7M24 26l4 8', 2);
    cel(brush, oval(16, 22, 12, 8), '#3f9c8a', { ink: 2.4, depth: 3 });
    cel(brush, wingsUp ? 'M20 17Q2 8 9 2Q20 0 20 17Z' : 'M20 17Q2 22 2 13Q8 6 20 17Z', '#d8f2ff', { ink: 2, depth: 1 });
    for (const x of [32, 26]) {
      cel(brush, oval(x, 18, 5.5, 6.5), CREAM, { ink: 2, depth: 0 });
      flat(brush, oval(x + 1.5, 19, 2), INK);
    }
  });
}

/** Blows to the right. */
export function gust(): Picture {
  return picture('toy:gust', 110, 36, (brush) => {
    const curls = 'M4 20H88C108 20 106 3 94 4C86 5 87 13 93 13M26 30H74M18 11H52';
    line(brush, curls, 6, faded(INK, 0.4));
    line(brush, curls, 3, '#d8f2ff');
  });
}
