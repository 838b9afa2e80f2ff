import { type Drawing, dot, egg, limb, pair, patch, put, solid, stroke } from '../../figures/marks';
import { slab, symmetric } from '../../figures/outline';
import { GLINT, GOLD, OLD_GOLD, RED, SHADE, WHITE } from '../../figures/palette';
import { sparkle } from '../../figures/props';
import { coin, purse } from '../../figures/things';

export const LOOT: Record<string, () => Drawing> = {
  'loose-coin': () => [egg(6, 2, 38, 38, OLD_GOLD), coin(), sparkle(-24, -26, 15, WHITE)],
  'fat-purse': () => [
    purse('#a83c68'),
    put(coin(), 0, 16, 0.42),
    put(coin(), -38, 38, 0.27),
    put(coin(), 38, 38, 0.3),
    sparkle(-36, -22, 10),
  ],
  'shiny-ruby': () => [
    solid(
      symmetric('M0 -32 L26 -32 46 -8 0 42'),
      RED,
      patch('M-18 -8 L0 -32 18 -8', '#ff9098'),
      patch('M-46 -8 L-26 -32 -18 -8', '#ffb8b8'),
      patch('M-18 -8 L18 -8 0 42', '#f85864'),
      patch('M18 -8 L46 -8 0 42', SHADE),
      pair(stroke('M0 -8 L46 -8', 1.4), stroke('M26 -32 L18 -8 0 42', 1.4), stroke('M0 -32 L18 -8', 1.4)),
    ),
    sparkle(-28, -30, 14, WHITE),
    sparkle(34, 24, 9, WHITE),
  ],
};

/** A smug winged imp, on a plinth numbered twelve. */
export function statuette(): Drawing {
  const numeral = ['M-14 45 L-4 57', 'M-4 45 L-14 57', 'M4 45 L4 57', 'M12 45 L12 57'];
  return [
    pair(
      solid('M14 4 L50 -30 Q52 -12 44 -8 Q48 2 38 6 Q38 16 20 16', OLD_GOLD),
      limb('M13 -46 Q28 -50 26 -68', 10, 1, OLD_GOLD),
    ),
    solid(
      slab(-32, 38, 64, 26),
      '#6a4c9c',
      numeral.map((path) => stroke(path, 2.8, GOLD)),
    ),
    solid(slab(-38, 61, 76, 8), GOLD),
    solid(slab(-37, 33, 74, 8), GOLD),
    egg(0, 8, 24, 25, GOLD),
    pair(
      egg(16, 28, 16, 7, GOLD),
      limb('M19 -8 Q36 12 10 11', 10, 9, GOLD),
      solid('M18 -38 L37 -42 Q33 -26 18 -24', GOLD),
    ),
    solid(symmetric('M0 -3 L9 7 0 18'), RED, dot(-2, 5, 2, GLINT)),
    egg(
      0,
      -32,
      23,
      21,
      GOLD,
      pair(stroke('M5 -35 Q10 -41 15 -35', 2.2), dot(15, -27, 4, OLD_GOLD)),
      stroke('M-9 -22 Q0 -14 9 -22', 2.2),
      stroke('M-14 -44 L-8 -48', 2.5, GLINT),
    ),
    egg(0, -29, 5, 4, GOLD),
    sparkle(-46, -50, 10),
    sparkle(46, -58, 7),
    sparkle(48, 24, 6, WHITE),
  ];
}
