import { box, cel, line } from '../../paint/cel';
import { darker } from '../../paint/colour';
import { type Picture, picture } from '../../paint/picture';
import { FATE_COLOURS } from '../fate-tiles';

/** The tiles that are yet to be thrown, the next on top. The picture is as high for one tile as for 16. */
export function supply(count: number): Picture {
  return picture(`toy:supply:${count}`, 36, 86, (brush) => {
    for (let level = 0; level < count; level++) {
      const colour = FATE_COLOURS[(15 - level) % FATE_COLOURS.length] ?? '#fff6dc';
      cel(brush, box(3 + ((level * 5) % 4), 79 - level * 5, 26, 5.5, 2), colour, { ink: 1.6, depth: 1 });
    }
  });
}

/** The box's opening, seen from a little above. */
export function boxMouth(width: number): Picture {
  return picture('toy:box-mouth', width, 16, (brush) => {
    const mouth = `M2 14L10 2H${width - 10}L${width - 2} 14Z`;
    cel(brush, mouth, darker('#c5343f', 0.65), { depth: 0 });
    line(brush, `M12 5H${width - 12}`, 2, darker('#c5343f', 0.2));
  });
}
