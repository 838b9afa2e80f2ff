import { ball, type Drawing, dot, egg, limb, pair, put, solid, stroke } from '../../figures/marks';
import { slab, symmetric, times } from '../../figures/outline';
import { BONE, GOLD, LEATHER, NIGHT, RED, WATER, WOOD } from '../../figures/palette';

const note = (x: number, y: number): Drawing =>
  put([limb('M4 0 L4 -20', 3, 3, WATER), limb('M4 -20 L13 -14', 5, 3, WATER), egg(0, 0, 6, 5, WATER)], x, y, 1, 8);
const pipe = (length: number): Drawing => [
  limb(`M0 0 L0 ${-length}`, 7, 6, LEATHER),
  solid(slab(-6, -length - 6, 12, 9), BONE),
  solid(slab(-5, -length * 0.65, 10, 5, 2), GOLD),
];

export const INSTRUMENTS: Record<string, () => Drawing> = {
  bagpipes: () => [
    [-8, 16, 40].map((turn, drone) => put(pipe(60 - drone * 5), drone * 6, 8, 1, turn)),
    put(pipe(34), -18, 4, 1, -40),
    put(pipe(30), -20, 22, 1, -140),
    egg(
      2,
      16,
      33,
      24,
      RED,
      [-16, 2, 20].map((x) => stroke(`M${x} -10 L${x - 4} 42`, 7, '#1c603ca0')),
      [6, 24].map((y) => [
        stroke(`M-34 ${y} L38 ${y}`, 7, '#1c603ca0'),
        stroke(`M-34 ${y + 8} L38 ${y + 8}`, 1.2, GOLD),
      ]),
    ),
  ],
  'war-drum': () => [
    solid(
      symmetric('M0 -10 L38 -10 Q43 12 37 32 Q20 44 0 44'),
      RED,
      stroke('M-38 0 L-27 36 -14 6 0 42 14 6 27 36 38 0', 3, BONE),
      limb('M-40 29 Q0 52 40 29', 8, 8, GOLD),
    ),
    egg(0, -9, 41, 16, GOLD),
    egg(0, -11, 35, 11, BONE),
    pair(limb('M42 -48 L14 -26', 5, 5, WOOD), ball(12, -24, 8, BONE)),
  ],
  'hunting-horn': () => [
    limb('M-34 6 Q-10 -52 24 -6', 4, 4, RED),
    solid(
      'M-46 -10 Q-20 28 4 4 Q14 -8 14 -26 L48 -10 C36 44 -34 52 -50 -6',
      BONE,
      limb('M4 -4 L36 22', 8, 8, GOLD),
      limb('M-26 4 L-36 26', 7, 7, GOLD),
    ),
    put([egg(0, 0, 22, 10, GOLD), dot(0, 0, 16, NIGHT, 5.5)], 31, -19, 1, 25),
    ball(-48, -10, 6, GOLD),
    note(36, -42),
  ],
  harp: () => [
    times(5, (string) =>
      limb(`M${string * 10 - 20} ${string * 3 - 36} L${string * 10 - 20} ${36 - string * 12}`, 3, 3, BONE),
    ),
    limb('M-24 42 L36 -22', 14, 8, WOOD),
    limb('M-30 -40 C0 -54 4 -14 36 -26', 10, 9, GOLD),
    limb('M-28 42 Q-40 0 -31 -40', 9, 8, GOLD),
    ball(-31, -43, 8, GOLD, dot(-31, -43, 3.4, RED)),
    solid(slab(-40, 40, 36, 9), GOLD),
    note(28, 34),
  ],
  flute: () => [
    put(
      [
        limb(
          'M0 -52 L0 48',
          12,
          14,
          '#e0a458',
          times(5, (hole) => dot(0, hole * 11 - 14, 2.8)),
          stroke('M-2 -38 L2 -38', 4),
        ),
        solid(slab(-8, -29, 16, 6), RED),
        solid(slab(-10, 44, 20, 10), GOLD),
      ],
      0,
      0,
      1,
      45,
    ),
    note(-26, -16),
    note(22, 36),
  ],
};
