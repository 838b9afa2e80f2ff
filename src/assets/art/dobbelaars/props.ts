import { nose } from '../figures/face';
import { ball, type Drawing, dot, egg, limb, pair, put, solid, stroke } from '../figures/marks';
import { cloud, type Outline, type Point, slab, spiky, symmetric, times } from '../figures/outline';
import { BONE, GLINT, GOLD, IRON, LEAF, NIGHT, OLD_GOLD, RED, STEEL, WATER, WHITE } from '../figures/palette';
import { shaft } from '../figures/props';
import { INK } from '../paint/colour';
import { pipsOf } from '../ui/pips';
import { FELT, ICE, SAND, SLATE, TULIP, VENOM } from './palette';

/** Sixty units wide, centred on its origin. */
export function die(face: number, colour = WHITE, pips = NIGHT): Drawing {
  const spots = pipsOf(face).map(([x, y]) => dot(x, y, face === 1 ? 9 : 5.8, pips));
  return solid(slab(-30, -30, 60, 60, 13), colour, spots);
}

export function crown(): Drawing {
  return [
    solid(symmetric('M0 -36 L11 -17 30 -30 24 0 0 2'), GOLD, stroke('M-28 -5 L28 -5', 3, OLD_GOLD)),
    pair(ball(30, -31, 4.5, WATER)),
    ball(0, -37, 5, WATER),
    egg(0, -13, 4.5, 6, RED),
  ];
}

export function bee(): Drawing {
  return [
    put(egg(0, -16, 10, 17, ICE), -8, -12, 1, -28),
    put(egg(0, -16, 10, 17, ICE), 0, -12, 1, 14),
    solid('M-26 -6 L-44 2 -26 8', STEEL),
    egg(0, 0, 30, 21, GOLD, stroke('M-15 -22 Q-21 0 -15 22', 8, NIGHT), stroke('M1 -22 Q-5 0 1 22', 8, NIGHT)),
    ball(18, -3, 6.5, WHITE, dot(20, -2, 3)),
    stroke('M10 -13 L26 -6', 3),
  ];
}

export function note(colour = TULIP): Drawing {
  return [solid('M3 0 L3 -32 22 -25 22 -16 9 -21 9 0', colour), egg(0, 1, 9, 7, colour)];
}

export function heart(colour = RED): Drawing {
  return solid(symmetric('M0 -8 C10 -26 38 -4 0 20'), colour);
}

export function cog(radius: number, colour: string): Drawing {
  return [
    around(8, solid(slab(-radius * 0.19, -radius * 1.25, radius * 0.38, radius * 0.5, 1), colour)),
    ball(0, 0, radius, colour, dot(0, 0, radius * 0.35, NIGHT)),
  ];
}

export function dial(rim: string): Drawing {
  return [ball(0, 0, 40, rim), ball(0, 0, 31, WHITE, around(12, stroke('M0 -28 L0 -24', 2)))];
}

/** Points up from its tip at the origin. */
export function windingKey(): Drawing {
  return [shaft(-40, 0, OLD_GOLD, 11), pair(ball(19, -48, 19, GOLD, dot(20, -49, 8, NIGHT))), ball(0, -42, 7, RED)];
}

export function cauldron(): Drawing {
  return [
    pair(limb('M24 24 L30 40', 11, 7, SLATE)),
    egg(0, 4, 44, 32, SLATE, stroke('M-34 0 Q-32 14 -22 20', 4, GLINT)),
    solid(cloud(0, -26, 35, 13, 9), VENOM),
    solid(slab(-42, -24, 84, 11, 5), IRON),
    limb('M18 -24 L18 -6', 9, 7, VENOM),
  ];
}

export function pithHelmet(): Drawing {
  return [
    ball(0, -42, 5, SAND),
    egg(0, 0, 54, 11, SAND),
    solid(
      symmetric('M0 -42 C28 -42 38 -22 38 -4 Q20 1 0 1'),
      '#f2dca8',
      stroke('M-40 -9 Q0 0 40 -9', 8, FELT),
      pair(stroke('M4 -42 Q17 -30 17 -11', 1.4)),
    ),
  ];
}

export function around(count: number, drawing: Drawing): Drawing {
  return times(count, (index) => put(drawing, 0, 0, 1, (index * 360) / count));
}

/** Copies of a drawing, each turned about the origin. */
export function fan(turns: readonly number[], drawing: Drawing): Drawing {
  return turns.map((turn) => put(drawing, 0, 0, 1, turn));
}

/** Level stripes, to be cut to the shape that they decorate. */
export function bands(top: number, step: number, count: number, width: number, colour = INK): Drawing {
  return times(count, (index) => put(stroke('M-90 -4 Q0 6 90 -4', width, colour), 0, top + index * step));
}

export function spiral(x: number, y: number, radius: number, turns: number): Outline {
  return times(80, (step): Point => {
    const share = step / 79;
    const angle = share * turns * Math.PI * 2;
    return [x + Math.cos(angle) * radius * share, y + Math.sin(angle) * radius * share];
  });
}

export function chilli(): Drawing {
  return [
    limb('M0 -26 Q0 -42 12 -44', 7, 5, LEAF),
    limb('M0 -14 Q6 26 -28 38', 30, 4, RED, stroke('M-6 -14 Q-4 4 -10 14', 3.5, GLINT)),
    solid(spiky(0, -26, 14, 7, 5), LEAF),
  ];
}

export function fork(): Drawing {
  return [shaft(-40, 16, STEEL, 8), solid(symmetric('M0 -72 L3 -70 4 -50 9 -50 11 -72 15 -70 Q18 -36 0 -34'), STEEL)];
}

export function hedgehogSnout(): Drawing {
  return [egg(0, 17, 15, 11, BONE), nose(12, 7, NIGHT)];
}
