import { box, cel, flat, oval } from '../../paint/cel';
import { darker, lighter } from '../../paint/colour';
import { type Picture, picture } from '../../paint/picture';
import { GOLD } from '../../ui/palette';

const VELVET = '#9c2440';
const FOLD = 56;

export function curtainPicture(width: number, height: number): Picture {
  return picture('munchkin-curtain', width, height, (brush) => {
    for (let x = 0; x < width; x += FOLD) {
      flat(brush, box(x, 0, FOLD + 1, height), darker(VELVET, 0.45));
      flat(brush, box(x + 7, 0, FOLD - 16, height - 6, 18), VELVET);
      flat(brush, box(x + 14, 0, 7, height - 30, 4), lighter(VELVET, 0.14));
    }
    for (let x = 0; x < width + FOLD; x += 2 * FOLD) {
      cel(brush, oval(x, 0, FOLD + 6, 42), GOLD);
      cel(brush, oval(x, -4, FOLD + 2, 37), darker(VELVET, 0.15));
    }
  });
}
