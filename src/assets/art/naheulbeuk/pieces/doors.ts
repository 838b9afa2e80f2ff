import { box, cel, flat, line, oval } from '../../paint/cel';
import { darker } from '../../paint/colour';
import { type Picture, picture } from '../../paint/picture';

/** The left leaf of the door that shuts between rooms. */
export function doorLeaf(width: number, height: number): Picture {
  const leaf = picture('door-leaf', width, height, (brush) => {
    flat(brush, box(0, 0, width, height), '#2a1a16');
    for (let x = width, plank = 0; x > 0; x -= 74, plank++) {
      cel(brush, box(x - 74, -8, 74, height + 16), darker('#8a5430', 0.08 * (plank % 3)), { ink: 4, depth: 7 });
    }
    for (const y of [height * 0.2, height * 0.76]) {
      cel(brush, box(-8, y, width - 12, 36, 8), '#59566b', { ink: 4, depth: 6 });
      for (let x = width - 44; x > 0; x -= 74) cel(brush, oval(x, y + 18, 6), '#a09cb4', { ink: 2, depth: 2 });
    }
    line(brush, oval(width - 56, height / 2 + 22, 26), 13);
    line(brush, oval(width - 56, height / 2 + 22, 26), 7, '#d9a93e');
    cel(brush, oval(width - 56, height / 2 - 4, 11), '#d9a93e');
  });
  return { ...leaf, density: 0.7 };
}
