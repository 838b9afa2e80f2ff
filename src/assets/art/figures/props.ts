import { lighter } from '../paint/colour';
import { ball, type Drawing, dot, limb, pair, patch, put, solid, stroke } from './marks';
import { ellipse, looped, slab, spiky, symmetric } from './outline';
import { BONE, FLAME, GLINT, GOLD, IRON, LEATHER, NIGHT, RED, SHADE, STEEL, WHITE, WOOD } from './palette';

// Props point up and have their origin where a hand grips them.

export function shaft(top: number, bottom: number, colour = WOOD, width = 6): Drawing {
  return limb(`M0 ${bottom} L0 ${top}`, width, width, colour);
}

export function sword(length: number, width: number, colour = STEEL, ...details: Drawing[]): Drawing {
  const blade = symmetric(`M0 ${-length} L${width} ${width * 1.8 - length} ${width * 0.8} -12`);
  return [
    solid(blade, colour, patch(slab(-20, -length, 20, length), 'rgba(255,255,255,0.35)'), details),
    shaft(-10, 12, LEATHER, 7),
    ball(0, 15, 5, GOLD),
    limb(`M${-width - 8} -16 Q0 -9 ${width + 8} -16`, 6, 6, GOLD),
    ball(0, -13, 4, RED),
  ];
}

export function axe(): Drawing {
  const bit = solid(
    'M3 -58 Q14 -58 21 -72 Q42 -48 21 -24 Q14 -40 3 -40',
    STEEL,
    stroke('M22 -68 Q37 -48 22 -28', 6, WHITE),
  );
  return [shaft(-66, 22), pair(bit), solid(slab(-6, -60, 12, 22), GOLD), ball(0, 23, 4.5, GOLD)];
}

export function club(): Drawing {
  const spike = solid('M-5 0 L0 -14 5 0', STEEL);
  return [
    pair(put(spike, 12, -66, 1, 65), put(spike, 10, -44, 1, 88)),
    put(spike, 0, -76),
    limb('M0 16 Q-1 -20 0 -62', 9, 32, WOOD, stroke('M-5 -66 L-3 -38', 1.5), stroke('M6 -48 L3 -22', 1.5)),
    ball(4, -58, 4, STEEL),
  ];
}

export function bow(): Drawing {
  return [
    stroke('M-18 -48 L-18 48', 3.4),
    stroke('M-18 -48 L-18 48', 1.4, BONE),
    [-1, 1].map((way) => limb(`M0 0 C4 ${30 * way} -24 ${40 * way} -17 ${56 * way}`, 9, 4, '#d9963f')),
    shaft(-8, 8, RED, 10),
  ];
}

export function arrow(): Drawing {
  return [
    pair(solid('M0 22 L8 30 8 44 0 37', RED)),
    shaft(-30, 38, BONE, 4),
    solid(symmetric('M0 -44 L8 -26 0 -29'), STEEL),
  ];
}

export function sparkle(x: number, y: number, size: number, colour = '#ffec8a'): Drawing {
  return patch(spiky(x, y, size, size * 0.32, 4), colour);
}

export function orb(x: number, y: number, radius: number, colour: string): Drawing {
  const shine = [dot(2, 3, 6, lighter(colour, 0.5)), dot(-4, -4, 2.6, WHITE)];
  return put(
    [dot(0, 0, 17, `${colour}30`), dot(0, 0, 14, `${colour}40`), ball(0, 0, 10, colour, shine)],
    x,
    y,
    radius / 10,
  );
}

export function flame(colour = FLAME): Drawing {
  return solid(
    'M0 0 C-22 0 -20 -22 -13 -32 L-8 -24 Q-8 -40 4 -50 Q3 -36 11 -28 L15 -35 C22 -20 22 0 0 0',
    colour,
    patch('M0 -2 C-14 -4 -6 -18 1 -28 C4 -18 15 -4 0 -2', lighter(colour, 0.65)),
  );
}

export function skullBadge(colour = BONE): Drawing {
  return [
    solid(symmetric('M0 -11 C14 -11 14 4 6 6 L6 11 0 11'), colour),
    pair(dot(4.4, -1, 3), stroke('M2 7 L2 11', 1.2)),
  ];
}

export function roundShield(colour = WOOD): Drawing {
  const planks = [-12, 0, 12].map((x) => stroke(`M${x} -30 L${x} 30`, 1.4));
  return [
    ball(0, 0, 30, IRON),
    ball(0, 0, 23.5, colour, patch(slab(-12, -30, 12, 60), SHADE), patch(slab(12, -30, 14, 60), SHADE), planks),
    [0, 60, 120, 180, 240, 300].map((turn) => put(dot(0, 26.7, 1.6, WHITE), 0, 0, 1, turn)),
    ball(0, 0, 8, STEEL, dot(-2, -2, 2, GLINT)),
  ];
}

export function drumstick(): Drawing {
  return [
    pair(ball(4, 17, 5.5, BONE)),
    shaft(-20, 14, BONE, 8),
    solid(
      'M4 -64 Q2 -55 10 -54 Q9 -45 18 -46 L21 -42 Q20 -28 9 -20 L10 -13 4 -16 0 -11 -4 -16 -10 -13 -9 -20 C-28 -34 -26 -66 4 -64',
      '#c9692b',
      dot(16, -58, 16, '#f7cfa0'),
      stroke('M-13 -42 Q-12 -53 -3 -55', 3.5, GLINT),
      dot(8, -36, 1.4),
      dot(3, -29, 1.4),
    ),
  ];
}

export function lute(): Drawing {
  return [
    shaft(-26, 14, LEATHER, 8),
    solid(slab(-7, -38, 14, 16), WOOD),
    pair(ball(10, -34, 2.6, GOLD), ball(10, -26, 2.6, GOLD)),
    solid(symmetric('M0 6 C10 8 36 52 0 54'), '#eaa94c', dot(0, 29, 6.5, NIGHT), stroke('M-7 44 L7 44', 3.5)),
    pair(stroke('M1.6 -22 L2.5 43', 0.9, BONE)),
  ];
}

export function plume(colour: string): Drawing {
  return solid(
    'M0 0 C-12 -26 8 -48 38 -42 L30 -35 37 -30 25 -26 29 -19 16 -17 17 -10',
    colour,
    stroke('M1 -2 Q4 -30 28 -38', 1.4),
  );
}

export function mailRings(): Drawing {
  return [-50, -42, -34, -26, -18, -10, -2, 6].map((y, row) =>
    [-40, -30, -20, -10, 0, 10, 20, 30].map((x) => put(stroke('M0 0 Q4 6 8 0', 1.2, '#465068'), x + (row % 2) * 5, y)),
  );
}

export function hoop(x: number, y: number, radiusX: number, radiusY: number, width: number, colour: string): Drawing {
  const rim = looped(ellipse(x, y, radiusX, radiusY));
  return [stroke(rim, width + 4), stroke(rim, width, colour)];
}
