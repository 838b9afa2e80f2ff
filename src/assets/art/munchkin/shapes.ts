import { type Expression, type EyeStyle, eyes, mouth } from '../figures/face';
import { ball, type Drawing, dot, egg, limb, pair, patch, put, solid, stroke } from '../figures/marks';
import { cloud, type Shape, slab, spiky, symmetric, times } from '../figures/outline';
import { BONE, GOLD, LEATHER, NIGHT, RED, WHITE } from '../figures/palette';
import { hoop, shaft } from '../figures/props';
import { fumes, wing } from '../figures/things';
import { darker } from '../paint/colour';
import { CRUST, GLASS, LEMON, RUST, SKY, SOOT, STONE } from './colours';

/** Card ids, and how to draw each. */
export type Sketches = Record<string, () => Drawing>;

export const block = (
  x: number,
  y: number,
  width: number,
  height: number,
  colour: string,
  ...details: Drawing[]
): Drawing => solid(slab(x, y, width, height, Math.min(5, width / 3, height / 3)), colour, details);

/** A solid given by its right half. */
export const twin = (half: string, colour: string, ...details: Drawing[]): Drawing =>
  solid(symmetric(half), colour, details);

export const rod = (spine: Shape, width: number, colour: string): Drawing => limb(spine, width, width, colour);

export const puff = (
  x: number,
  y: number,
  radiusX: number,
  radiusY: number,
  colour: string,
  ...details: Drawing[]
): Drawing => solid(cloud(x, y, radiusX, radiusY, 9), colour, details);

export const starburst = (x: number, y: number, radius: number, colour = GOLD, spikes = 5): Drawing =>
  solid(spiky(x, y, radius, radius * (spikes > 5 ? 0.7 : 0.48), spikes), colour);

/** Level stripes, to be cut to the shape that they decorate. */
export const bands = (colour: string, width: number, ...heights: number[]): Drawing =>
  heights.map((y) => stroke(`M-150 ${y} L150 ${y}`, width, colour));

export const uprights = (colour: string, width: number, ...places: number[]): Drawing =>
  places.map((x) => stroke(`M${x} -200 L${x} 100`, width, colour));

/** Evenly strewn spots, on a sunflower's spiral. */
export const speckles = (x: number, y: number, reach: number, count: number, size: number, colour: string): Drawing =>
  times(count, (index) => {
    const distance = reach * Math.sqrt((index + 0.5) / count);
    return dot(x + Math.cos(index * 2.4) * distance, y + Math.sin(index * 2.4) * distance, size, colour);
  });

/** Copies of a drawing, turned about the origin. */
export const fanned = (drawing: Drawing, ...turns: number[]): Drawing =>
  turns.map((turn) => put(drawing, 0, 0, 1, turn));

export const visage = (
  mood: Expression,
  x: number,
  y: number,
  scale = 1,
  style: EyeStyle = {},
  fanged = false,
): Drawing => put([eyes(mood, 0, 1, style), mouth(mood, 24, 0.95, fanged)], x, y, scale);

/** Eyes for faces too small for an expression. */
export const peepers = (x: number, y: number, gap: number, size = 2.4): Drawing =>
  put(pair(dot(gap, 0, size), dot(gap - 0.5, -0.8, size * 0.3, WHITE)), x, y);

export const wisps = (x: number, y: number, colour = WHITE): Drawing => put(fumes(y, colour), x, 0);

export const spectacles = (y: number, colour = GOLD): Drawing => pair(hoop(15, y, 14, 14, 2, colour));

export const moustache = (colour: string): Drawing =>
  pair(solid('M0 -4 Q12 -12 24 -2 Q36 4 38 -12 Q48 12 24 12 Q8 12 0 4', colour));

export const crown = (): Drawing =>
  twin('M0 -30 L10 -14 24 -26 20 0 0 0', GOLD, dot(0, -8, 4, RED), pair(dot(13, -7, 2.5, SKY)));

export const bowTie = (colour: string): Drawing => [pair(solid('M0 0 L16 -9 16 9', colour)), ball(0, 0, 4, colour)];

export const topHat = (band: string): Drawing => [
  twin('M0 -40 L24 -40 20 0 0 0', SOOT, bands(band, 8, -9)),
  rod('M-32 0 L32 0', 7, SOOT),
];

export const coin = (x: number, y: number, radius = 10): Drawing =>
  ball(x, y, radius, GOLD, patch(spiky(x, y, radius * 0.6, radius * 0.3, 5), RUST));

export const sheet = (colour = BONE, ...details: Drawing[]): Drawing =>
  block(
    -30,
    -40,
    60,
    80,
    colour,
    [-26, -14, -2].map((y) => stroke(`M-19 ${y} L19 ${y}`, 3, STONE)),
    details,
  );

export const sock = (colour: string, stripe = WHITE): Drawing =>
  solid(
    'M-9 -32 L9 -32 9 -13 Q27 -13 25 -4 Q24 0 16 0 L-4 0 Q-12 0 -10 -10',
    colour,
    bands(stripe, 4, -27, -19),
    dot(25, -5, 8, stripe),
    dot(-9, -1, 7, stripe),
  );

export const wasp = (x: number, y: number, scale = 1): Drawing =>
  put(
    [pair(egg(4, -9, 4, 6, GLASS)), egg(0, 0, 11, 7, LEMON, uprights(NIGHT, 3, -5, 1), dot(7, -1, 1.5))],
    x,
    y,
    scale,
  );

export const quaver = (x: number, y: number, colour = GOLD): Drawing =>
  put([rod('M5 0 L5 -22 14 -16', 4, colour), egg(0, 0, 7, 5.5, colour)], x, y);

export const bolt = (): Drawing => solid('M-2 -26 L16 -26 6 -6 18 -6 -10 30 -3 4 -14 4', LEMON);

export const pointer = (colour: string): Drawing => twin('M0 -30 L22 -4 9 -4 9 26 0 26', colour);

export const query = (colour = GOLD): Drawing => [
  rod('M-10 -14 C-10 -32 22 -26 8 -10 Q0 -4 0 2', 7, colour),
  ball(0, 14, 4.5, colour),
];

export const teacup = (colour: string): Drawing => [
  egg(0, 30, 40, 8, WHITE),
  hoop(32, 8, 11, 10, 5, colour),
  twin('M0 -6 L31 -6 Q31 30 0 30', colour, bands(WHITE, 5, 8)),
  egg(0, -6, 31, 7, WHITE, dot(0, -5, 26, LEATHER, 4.5)),
];

export const book = (colour: string, ...details: Drawing[]): Drawing => [
  twin('M0 -20 L48 -24 48 30 0 34', colour),
  pair(
    solid(
      'M0 -20 Q20 -36 42 -28 L42 22 Q20 16 0 28',
      WHITE,
      [-14, -3, 8].map((y) => stroke(`M8 ${y} Q22 ${y - 8} 35 ${y - 4}`, 2, STONE)),
    ),
  ),
  details,
];

export const batWing = (colour: string): Drawing => wing(colour, darker(colour));

export const horns = (colour = BONE): Drawing => pair(limb('M24 -26 Q54 -30 50 -64', 17, 3, colour));

export const plunger = (): Drawing => [
  shaft(-46, 18, CRUST, 7),
  twin('M0 -42 L7 -42 Q22 -48 22 -68 L0 -68', RED),
  rod('M-22 -68 L22 -68', 6, RED),
];
