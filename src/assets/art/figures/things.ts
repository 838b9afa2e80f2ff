import { lighter } from '../paint/colour';
import { ball, type Drawing, dot, limb, pair, patch, put, solid, stroke } from './marks';
import { cloud, type Shape, slab, spiky, symmetric } from './outline';
import { BONE, FLAME, GLINT, GOLD, LEAF, OLD_GOLD, STEEL, WOOD } from './palette';

export function fumes(y: number, colour = BONE): Drawing {
  return [-18, 0, 18].map((x) => put(limb('M0 0 C-9 -9 8 -13 0 -24', 5, 2, colour), x, y - (x === 0 ? 5 : 0)));
}

export function leaf(): Drawing {
  return solid('M0 0 Q4 -20 28 -18 Q24 4 0 0', LEAF, stroke('M2 -1 L18 -12', 1.3));
}

export function cheese(): Drawing {
  const holes = [
    dot(-24, 16, 7, '#cc8c1c'),
    dot(6, 22, 5, '#cc8c1c'),
    dot(28, 10, 8, '#cc8c1c'),
    dot(-4, 6, 3, '#cc8c1c'),
  ];
  return [
    solid('M-46 0 L46 -6 46 28 -46 36', GOLD, holes, patch(cloud(44, 28, 14, 10, 7), '#7cac70')),
    solid('M-46 0 L14 -30 Q40 -24 46 -6', '#ffe070', dot(14, -15, 8, GOLD, 4)),
  ];
}

export function bomb(colour: string): Drawing {
  return [
    limb('M12 -20 Q16 -42 32 -34', 4, 4, BONE),
    solid(spiky(35, -35, 12, 5, 7), FLAME, dot(35, -35, 4, GOLD)),
    put(solid(slab(-9, -8, 18, 14), STEEL), 11, -16, 1, 22),
    ball(0, 12, 30, colour, stroke('M-21 6 Q-19 -6 -8 -10', 4, GLINT)),
  ];
}

export function flask(glass: Shape, colour: string): Drawing {
  return [
    solid(slab(-9, -50, 18, 16), WOOD),
    solid(
      glass,
      '#d4eef4',
      patch('M-44 -4 Q-20 -12 0 -4 Q20 2 44 -6 L44 50 -44 50', colour),
      dot(20, 14, 3.5, lighter(colour, 0.6)),
      dot(8, -14, 2.6, colour),
      stroke('M-20 4 L-25 20', 4, GLINT),
    ),
    solid(slab(-15, -39, 30, 8), '#d4eef4'),
  ];
}

export function coin(): Drawing {
  return ball(0, 0, 38, GOLD, dot(0, 0, 28, OLD_GOLD), patch(symmetric('M0 -17 L8 -2 18 -12 15 14 0 14'), '#ffe884'));
}

export function purse(colour: string): Drawing {
  return [
    solid(symmetric('M0 -38 L9 -44 14 -37 25 -41 12 -18 0 -18'), colour),
    solid(symmetric('M0 -22 L12 -22 C48 0 54 44 0 44'), colour, pair(stroke('M6 -18 L13 -4', 1.5))),
    limb('M-14 -21 L14 -21', 7, 7, GOLD),
    limb('M12 -21 Q26 -22 30 -10', 4, 4, GOLD),
  ];
}

export function wing(membrane: string, bone: string): Drawing {
  return [
    solid(
      'M0 0 L36 -52 Q72 -44 82 6 Q64 -8 56 20 Q40 2 30 30 Q16 14 0 26',
      membrane,
      stroke('M36 -50 Q54 -20 56 20', 1.8),
      stroke('M36 -50 L30 30', 1.8),
    ),
    limb('M36 -52 L33 -65', 6, 1, BONE),
    limb('M36 -52 Q72 -44 82 6', 7, 2, bone),
    limb('M0 0 Q24 -20 36 -52', 10, 7, bone),
  ];
}
