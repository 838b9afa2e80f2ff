import { darker, lighter } from '../../paint/colour';
import { jitter, times } from '../jitter';
import { ball, block, dot, faced, gradient, inside, rod, solid, stroke, tint } from '../marks';
import { CREAM, DARK_WOOD, GLOOM, GOLD, IRON, STEEL, STONE } from '../palette';
import { arch, ellipse, polar, through } from '../paths';
import { at, both, light, type Piece, row } from '../piece';
import { planks } from '../surfaces';

/** A ring of dressed stones round an arched opening, with something seen through it. */
export function archway(half: number, height: number, stone: string, ...view: Piece[]): Piece {
  const spring = height - half;
  const courses = Math.max(1, Math.round(spring / 38));
  const wedge = through([
    polar(half - 2, -1 / 36),
    polar(half + 23, -1 / 36),
    polar(half + 23, 1 / 36),
    polar(half - 2, 1 / 36),
  ]);
  const shade = (index: number): string => darker(stone, jitter(index) * 0.18);
  return [
    inside(arch(half, height), tint(arch(half, height), GLOOM), view, stroke(arch(half, height), 16, '#1c0c2c55')),
    both(
      times(courses, (index) =>
        block(half - 2, (-spring * (index + 1)) / courses, index % 2 ? 25 : 31, spring / courses, shade(index)),
      ),
    ),
    times(9, (index) => at(0, -spring, solid(wedge, shade(index)), 1, index * 20 - 80)),
    at(0, -height, solid('M-17-29H17L11 5H-11Z', lighter(stone, 0.15))),
  ];
}

export const ringHandle = (): Piece => [rod(ellipse(0, 13, 12), 4, GOLD), ball(0, 0, 6, GOLD)];

export const studdedDoor = (half: number, height: number, wood: string): Piece => [
  faced(arch(half, height), planks(wood, 26)),
  [0.2, 0.64].map((share) =>
    at(0, -height * share, [block(-half, -8, half * 2, 16, IRON), row(half / 11, 21, () => dot(0, 0, 3, STEEL))]),
  ),
  stroke(`M0 0V${-height}`, 4),
  both(at(24, -height * 0.45, ringHandle())),
];

export const bars = (half: number, height: number, colour = IRON): Piece => [
  row(half / 12, 24, () => rod(`M0 0V${-height}`, 5, colour)),
  [0.22, 0.75].map((share) => rod(`M${-half} ${-height * share}H${half}`, 6, colour)),
];

/** A small arched window that stands on the origin. */
export const casement = (low: string, high: string, frame = STONE): Piece => [
  at(0, 4, solid(arch(39, 108), frame)),
  inside(
    arch(29, 94),
    gradient(arch(29, 94), high, low),
    dot(-14, -70, 1.8, CREAM),
    dot(15, -30, 1.8, CREAM),
    rod('M0 0V-94M-29-50H29', 2, DARK_WOOD),
  ),
  block(-45, 0, 90, 11, frame),
  light(0, -45, 130, low),
];
