import { CHEEKS, eyes, mouth } from '../../figures/face';
import { ball, type Drawing, dot, limb, pair, put, solid } from '../../figures/marks';
import { symmetric, trace } from '../../figures/outline';
import { PINK, WHITE } from '../../figures/palette';
import { BUTTER, FELT, ORANGE, PLUM } from '../palette';
import { die, heart } from '../props';
import { creature, limbs } from './build';

const SKIN = '#d860b8';

function tentacle(spine: string): Drawing {
  const suckers = trace(spine)
    .filter((_, index) => index % 3 === 2)
    .map(([x, y]) => dot(x + 2, y + 3, 3.2, '#ffd4e8'));
  return limb(spine, 27, 8, SKIN, suckers);
}

export const olga = creature({
  head: (temper) => [
    solid(
      symmetric('M0 -68 C62 -68 62 -6 42 18 Q38 46 0 46'),
      SKIN,
      CHEEKS,
      dot(-26, -42, 8, PINK),
      dot(-8, -54, 5, PINK),
      dot(-40, -24, 4, PINK),
    ),
    put(
      [pair(solid('M0 0 L22 -14 Q28 0 22 14', BUTTER, dot(16, 0, 3, ORANGE))), ball(0, 0, 6, ORANGE)],
      28,
      -58,
      1,
      26,
    ),
    eyes(temper === 'grumpy' ? 'calm' : temper, -4, 1.3, { iris: FELT, lashes: true, gap: 19, brow: PLUM }),
    mouth(temper === 'grumpy' ? 'happy' : temper, 25, 1.1),
  ],
  face: [0, -108],
  headScale: 1.15,
  period: 2.2,
  body: [
    pair(tentacle('M24 -56 C44 -6 86 0 98 -22 Q102 -38 86 -38'), tentacle('M10 -56 C8 -6 40 0 56 -10')),
    [-36, 36, -25, 25, -13, 13, 0].map((x) => ball(x, -46 - (x * x) / 90, 7, WHITE)),
  ],
  behind: (temper) => [
    ...limbs(temper, [34, -66], 1.9, tentacle('M0 0 C40 24 50 -20 70 -14 Q84 -8 76 4')),
    ...limbs(
      temper === 'gloat' ? 'hurt' : temper,
      [40, -84],
      2.6,
      [put(die(6), 52, -84, 0.45, 15), tentacle('M0 0 C50 0 30 -36 50 -48 Q66 -58 62 -70')],
      [put(heart(), 54, -88, 0.8), tentacle('M0 0 C50 0 30 -36 50 -48 Q66 -58 62 -70')],
    ),
  ],
});
