import { droplet, eyes } from '../../figures/face';
import { ball, type Drawing, dot, egg, limb, pair, patch, put, solid, stroke } from '../../figures/marks';
import { cloud, slab, spiky, symmetric, times } from '../../figures/outline';
import { BONE, GLINT, GOLD, IRON, LEATHER, NIGHT, RED, SHADE, STEEL, WOOD } from '../../figures/palette';
import { arrow, skullBadge } from '../../figures/props';
import { bomb, coin, fumes, purse } from '../../figures/things';

const VENOM = '#8ce048';
const SACKING = '#d0a868';
const PEEL = '#fbd838';

export const TRAPS: Record<string, () => Drawing> = {
  'bear-trap': () => [
    pair(
      times(5, (tooth) => put(solid('M40 -7 L21 0 40 7', STEEL), 4, -8, 1, 58 - tooth * 26)),
      limb('M6 32 C52 32 56 -26 30 -46', 10, 8, IRON),
    ),
    solid(slab(-40, 32, 80, 10), IRON),
    egg(0, 25, 16, 6, RED),
    ball(0, 37, 7, GOLD, dot(0, 37, 2)),
  ],
  'falling-anvil': () => [
    [-24, 0, 24].map((x) => limb(`M${x} -28 L${x} ${x === 0 ? -56 : -48}`, 5, 2, BONE)),
    put(
      solid(
        'M-52 -14 L-24 -14 -24 -19 44 -19 44 -2 Q16 2 18 18 L34 30 34 40 -28 40 -28 30 -12 18 Q-10 6 -22 4 Q-44 2 -52 -14',
        IRON,
        patch(slab(-24, -20, 70, 8), STEEL),
        stroke('M-28 30 L34 30', 1.5),
      ),
      0,
      0,
      1,
      -8,
    ),
  ],
  'poison-dart': () => [
    put(
      [
        arrow(),
        solid(symmetric('M0 -46 L9 -25 0 -28'), VENOM),
        solid(slab(-7, -18, 14, 32, 6), '#9a55d6', stroke('M-2 -12 L-2 6', 2, GLINT)),
      ],
      0,
      0,
      1.1,
      -125,
    ),
    put(droplet(VENOM), -38, 44),
    put(skullBadge(VENOM), 16, 30, 1.2),
  ],
  'cursed-doll': () => [
    pair(limb('M8 22 L17 44', 14, 15, SACKING), limb('M10 2 L32 10', 12, 13, SACKING)),
    egg(0, 12, 18, 21, '#9a55d6', patch(symmetric('M0 8 C10 -2 16 12 0 22'), RED)),
    [-9, 0, 9].map((x) => limb(`M${x / 2} -40 L${x * 1.5} -52`, 4, 3, RED)),
    egg(
      0,
      -22,
      26,
      22,
      SACKING,
      stroke('M-12 -11 Q0 -15 12 -10', 1.8),
      [-7, 0, 7].map((x) => stroke(`M${x} -16 L${x} -8`, 1.4)),
    ),
    eyes('down', -26, 0.6, { gap: 10 }),
    ball(-10, -25, 7, '#38b8d8', dot(-12, -25, 1.3), dot(-8, -25, 1.3)),
    limb('M4 12 L38 -10', 1.5, 3, STEEL),
    ball(39, -11, 5, RED),
    limb('M-20 -34 L-36 -44', 1.5, 3, STEEL),
    ball(-38, -45, 5, VENOM),
  ],
  'alarm-gong': () => [
    pair(limb('M40 44 L38 -38', 8, 7, WOOD), stroke('M12 -38 L10 -20', 2.4)),
    limb('M-48 -44 Q0 -34 48 -44', 9, 9, RED),
    ball(0, 4, 30, GOLD, dot(0, 4, 21, SHADE), stroke('M-22 -2 Q-19 -15 -8 -19', 3, GLINT)),
    ball(0, 4, 10, GOLD),
    limb('M20 24 L48 46', 5, 5, LEATHER),
    ball(18, 22, 9, RED),
  ],
  'holed-purse': () => [
    put([purse('#a87c58'), solid(spiky(10, 28, 15, 10, 7), NIGHT)], -6, -14, 0.85, -14),
    put(coin(), 14, 22, 0.24),
    put(coin(), 32, 38, 0.24),
    put(coin(), 6, 46, 0.2),
  ],
  'banana-skin': () => [
    pair(
      solid('M2 -14 Q14 16 34 14 Q44 12 50 4 Q50 34 22 30 Q4 24 -4 4', PEEL, stroke('M14 20 Q32 32 47 14', 3, BONE)),
    ),
    limb('M3 -30 L7 -42', 7, 7, LEATHER),
    solid(
      'M-3 -32 L9 -31 Q20 4 12 22 Q6 38 -12 42 Q-6 30 -12 14 Q-16 -8 -3 -32',
      PEEL,
      dot(4, 4, 2, WOOD),
      dot(-3, 14, 1.4, WOOD),
      dot(2, -12, 1.2, WOOD),
    ),
  ],
  'stink-bomb': () => [
    solid(cloud(-26, 14, 26, 22, 8), VENOM),
    solid(cloud(28, 24, 24, 18, 8), VENOM),
    put(fumes(0, VENOM), -22, -14, 0.8, -20),
    bomb('#6a8438'),
    put(skullBadge(), 0, 14, 1.3),
  ],
};
