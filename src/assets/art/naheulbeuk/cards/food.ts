import { ball, type Drawing, dot, egg, limb, pair, patch, put, solid, stroke } from '../../figures/marks';
import { cloud, slab, symmetric } from '../../figures/outline';
import { BONE, GLINT, GOLD, LEATHER, RED, SHADE, STEEL, WHITE, WOOD } from '../../figures/palette';
import { cheese, fumes, leaf } from '../../figures/things';

const CRUST = '#e8a852';
const ROAST = '#cf7430';

const plate = (y: number): Drawing => egg(0, y, 52, 14, STEEL, dot(0, y - 1, 42, WHITE, 9));

export const FOOD: Record<string, () => Drawing> = {
  sausage: () => [
    solid('M-36 -18 L-50 -34 -32 -38', '#e89078'),
    solid('M30 26 L50 20 46 40', '#e89078'),
    limb(
      'M-32 -12 Q-20 30 24 26',
      32,
      32,
      '#c04838',
      stroke('M-40 -10 Q-36 8 -26 20', 3.5, GLINT),
      stroke('M-26 4 L-16 -2'),
      stroke('M-14 18 L-7 9'),
      stroke('M4 25 L8 15'),
    ),
    put(fumes(0), 16, -6, 0.8),
  ],
  'old-cheese': () => [fumes(-30, '#a8d060'), cheese()],
  'roast-chicken': () => [
    plate(26),
    fumes(-26),
    solid('M-40 22 C-50 -34 30 -34 36 20 Q0 34 -40 22', ROAST, stroke('M-28 -2 Q-22 -14 -8 -15', 4, GLINT)),
    put(
      [
        pair(ball(4, -40, 5, BONE)),
        limb('M0 -38 L0 -10', 7, 7, BONE),
        solid(symmetric('M0 -24 C8 -24 28 16 0 16'), '#e08c3c'),
      ],
      14,
      12,
      1,
      52,
    ),
    put(leaf(), -42, 32, 0.7),
  ],
  apple: () => [
    limb('M0 -20 Q-2 -36 -8 -42', 5, 7, LEATHER),
    put(leaf(), 0, -30),
    solid(symmetric('M0 -22 C46 -44 50 30 14 40 Q6 41 0 37'), RED, stroke('M-26 0 Q-26 -14 -15 -16', 5, GLINT)),
  ],
  'meat-pie': () => [
    fumes(-26),
    solid(
      'M-44 6 L44 6 35 34 -35 34',
      STEEL,
      [-26, -13, 0, 13, 26].map((x) => stroke(`M${x * 1.15} 8 L${x} 34`, 1.4)),
    ),
    solid(cloud(0, 6, 51, 13, 14), '#d48c3c'),
    solid(
      'M-40 4 C-32 -30 32 -30 40 4 Q0 14 -40 4',
      CRUST,
      [-15, 0, 15].map((x) => stroke(`M${x * 0.75} -12 L${x} -2`, 4, '#8a3424')),
    ),
  ],
  'nettle-soup': () => [
    put(fumes(0), -8, -18),
    solid(slab(-18, 32, 36, 10), LEATHER),
    solid(symmetric('M0 0 L46 0 Q44 38 0 38'), WOOD, stroke('M-46 12 Q0 34 46 12', 4, BONE)),
    egg(0, 0, 46, 14, '#d09858'),
    egg(0, 0, 39, 9, '#8ccc48', dot(8, 3, 3, GLINT)),
    limb('M20 0 L42 -34', 5, 9, STEEL),
    put(leaf(), -26, 3, 0.75),
  ],
  'honey-cake': () => [
    plate(30),
    solid(symmetric('M0 -12 L38 -12 38 26 Q20 36 0 36'), '#c8823c', stroke('M-38 12 Q0 28 38 12', 6, BONE)),
    solid(
      'M-40 -10 C-40 -30 40 -30 40 -10 L40 2 Q34 12 29 2 L22 2 Q20 24 12 16 L10 4 -6 4 Q-12 16 -18 3 L-28 1 Q-38 20 -40 -10',
      GOLD,
      stroke('M-28 -12 Q-20 -19 -6 -19', 3.5, GLINT),
    ),
    put(
      [
        pair(egg(6, -11, 5, 8, WHITE)),
        egg(0, 0, 13, 9, GOLD, stroke('M0 -9 L0 9', 3.5), stroke('M7 -9 L7 9', 3.5), dot(-7, -1, 1.6)),
      ],
      14,
      -34,
      1,
      -10,
    ),
  ],
  'pickle-jar': () => [
    solid(
      slab(-32, -32, 64, 78, 16),
      '#c4ecdc',
      patch(slab(-34, -16, 68, 64), '#cfe078'),
      [-17, 17, 0].map((x) =>
        put(
          limb('M0 -16 Q7 0 0 18', 15, 15, '#4c9438', dot(2, -8, 1.4, SHADE), dot(5, 4, 1.4, SHADE)),
          x - 2,
          x === 0 ? 8 : 16,
          1,
          x,
        ),
      ),
      stroke('M-25 -18 L-25 6', 3.5, GLINT),
    ),
    solid(
      slab(-29, -44, 58, 15),
      RED,
      [-18, -6, 6, 18].map((x) => stroke(`M${x} -44 L${x} -29`, 4, WHITE)),
    ),
  ],
};
