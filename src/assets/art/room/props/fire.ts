import { darker } from '../../paint/colour';
import { sway } from '../../paint/motion';
import { block, haze, rod, solid, stroke, tint } from '../marks';
import { flicker, shimmer } from '../motions';
import { CREAM, FIRELIGHT, GOLD, IRON, WOOD } from '../palette';
import { ellipse } from '../paths';
import { at, glowing, light, moving, type Piece } from '../piece';

const TONGUE = 'M0 0C-20 0-21-18-13-32Q-11-24-7-23Q-10-42 3-56Q2-42 10-33Q13-36 13-41C23-22 20 0 0 0Z';

export const flame = (colour = '#ff7a1e', heart = '#ffd83a'): Piece =>
  moving(
    flicker(),
    tint(TONGUE, colour),
    stroke(TONGUE, 1.5, darker(colour, 0.35)),
    at(0, -1, tint(TONGUE, heart), 0.66),
    tint(ellipse(0, -9, 5, 7), '#fffbe6'),
  );

/** A flame with its halo and its pool of light. */
export const fire = (colour?: string, heart?: string): Piece => [
  light(0, -20, 190, colour ?? FIRELIGHT),
  at(0, -22, glowing(shimmer(0.7, 0.7), haze(58, 58, colour ?? FIRELIGHT, 0.4))),
  flame(colour, heart),
];

export const torch = (colour?: string, heart?: string): Piece => [
  block(-10, 26, 20, 20, IRON),
  solid('M-7 12H7L3 66H-3Z', WOOD),
  solid('M-16 0H16L10 17H-10Z', IRON),
  fire(colour, heart),
];

export const brazier = (colour?: string, heart?: string): Piece => [
  rod('M-22 0L8-56M22 0L-8-56', 5, IRON),
  solid('M-34-74H34Q30-48 0-48Q-30-48-34-74Z', IRON),
  block(-37, -78, 74, 8, GOLD),
  at(0, -78, fire(colour, heart), 1.25),
];

export const candle = (height = 26, glow = FIRELIGHT): Piece => [
  block(-5, -height, 10, height, CREAM),
  stroke(`M-1 ${2 - height}v8`, 2, '#d8c098'),
  light(0, -height, 95, glow),
  at(0, -height - 1, flame(glow), 0.34),
];

/** Hangs from the origin, and swings. */
export const lantern = (drop: number, glass = '#ffd75e'): Piece => [
  light(0, drop + 28, 190, glass),
  moving(
    sway(5, 3.2),
    rod(`M0-6V${drop}`, 2, IRON),
    at(0, drop, [
      at(0, 28, haze(46, 46, glass, 0.5)),
      solid('M-16 12H16L12 44H-12Z', glass),
      tint(ellipse(0, 30, 5, 9), '#fffbe6'),
      stroke('M-7 12L-6 44M7 12L6 44', 1.5),
      solid('M-20 13L0-2L20 13Z', IRON),
      block(-14, 43, 28, 6, IRON),
    ]),
  ),
];
