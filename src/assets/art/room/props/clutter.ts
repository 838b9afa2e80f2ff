import { darker, faded } from '../../paint/colour';
import { pulse, sway } from '../../paint/motion';
import { jitter, spread, times } from '../jitter';
import { ball, dot, gradient, rod, solid, stroke, tint } from '../marks';
import { shimmer, together } from '../motions';
import { CREAM, GREEN, IRON, STEEL, WATER } from '../palette';
import { ellipse, polar, puff } from '../paths';
import { around, at, both, light, moving, type Piece, strewn } from '../piece';
import { frieze, type Placement } from '../place';

export const bone = (): Piece =>
  solid('M-14-3C-16-13-28-7-22 0C-28 7-16 13-14 3H14C16 13 28 7 22 0C28-7 16-13 14-3Z', CREAM);

export const skull = (): Piece => [
  solid('M-8 0V-6C-20-12-16-32 0-32C16-32 20-12 8-6V0Z', CREAM),
  both(dot(6, -17, 4.2)),
  stroke('M-3 0V-4M3 0V-4M0-11v1', 1.6),
];

/** Hangs from the origin. */
export const chain = (length: number, colour = '#9098b0'): Piece =>
  times(length / 18, (link) => at(0, link * 18, [rod(ellipse(0, 6, 4, 7), 1.6, colour), rod('M0 11v8', 2, colour)]));

export const shackle = (): Piece => [
  ball(0, 0, 8, IRON),
  moving(sway(6, 2.7), chain(54), rod(ellipse(0, 68, 12), 5, STEEL)),
];

export const straw = (): Piece => [
  solid('M-62 0L-48-10L-54-19L-34-18L-30-31L-14-25L0-36L10-26L30-31L32-19L52-20L48-9L64 0Q0 10-62 0Z', '#ecc458'),
  at(
    0,
    -11,
    strewn(12, 38, 8, (index) => stroke(`M0 4l${spread(9, index)}-9`, 1.5, '#a87828')),
  ),
];

export const puddle = (colour = WATER): Piece => [
  tint(puff(66, 11, 7), faded(colour, 0.7)),
  stroke('M-34-2h26M6 3h22', 2, '#ffffffb0'),
];

export const ripple = (colour = '#e0faff'): Piece =>
  moving(together(pulse(0.3, 2.6), shimmer(2.6, 0.2)), stroke(ellipse(0, 0, 30, 5), 2, colour));

export const cobweb = (radius: number): Piece =>
  around(10, () => [
    stroke(`M0 0V${-radius}`, 1.3, '#f0ecffb0'),
    [0.25, 0.47, 0.69, 0.9].map((share) =>
      stroke(
        `M0 ${-radius * share}Q${polar(radius * share * 0.84, 0.05).join(' ')} ${polar(radius * share, 0.1).join(' ')}`,
        1.3,
        '#f0ecffb0',
      ),
    ),
  ]);

/** A trail of leaves that hangs from the origin. */
export const ivy = (length: number, colour = GREEN): Piece => [
  stroke(`M0 0Q12 ${length / 2} 0 ${length}`, 2.5, darker(colour, 0.55)),
  times(length / 14, (leaf) =>
    at(
      4,
      leaf * 14,
      solid('M0 0Q14-3 12 9Q6 16 0 22Q-6 16-12 9Q-14-3 0 0Z', darker(colour, jitter(leaf, length) * 0.3)),
      0.8,
      leaf % 2 ? 55 : -55,
    ),
  ),
];

export const boulder = (colour: string): Piece => [
  solid('M-44 0L-38-28L-14-46L18-42L40-20L46 0Q0 7-44 0Z', colour),
  stroke('M-14-44L-6-24L20-18M-6-24L-18-8', 1.6, darker(colour, 0.5)),
];

export const spike = (height: number, colour: string): Piece =>
  solid(
    `M${-height / 5} 0L${-height / 11} ${-height * 0.5}L0 ${-height}L${height / 8} ${-height * 0.42}L${height / 5} 0Z`,
    colour,
  );

/** Stalactites or icicles along the top edge. */
export const fangs = (colour: string, length: number): Placement =>
  frieze('top', length * 0.42, (index) => at(0, -3, spike(length * (0.4 + jitter(index) * 0.7), colour), 1, 180));

export const crystals = (colour: string): Piece => [
  [-32, 30, 0].map((angle) =>
    at(
      angle / 3,
      0,
      [solid('M-9 0L-13-48L0-66L13-48L9 0Z', colour), tint('M0-63L-11-47L-7-2H0Z', '#ffffff55')],
      angle ? 0.72 : 1,
      angle,
    ),
  ),
  light(0, -30, 120, colour),
];

export const feather = (colour: string): Piece => [
  solid('M-15 4Q-6-12 16-6Q8 10-15 4Z', colour),
  stroke('M-19 6L9-3', 1.2),
];

/** A slanting beam that lands on the origin. */
export const sunbeam = (colour: string, lean = 0): Piece => [
  gradient(`M${lean - 20}-520h40L72 0Q0 22-72 0Z`, faded(colour, 0.6), faded(colour, 0.22)),
  light(0, -70, 170, colour),
];

export const tallies = (count: number): Piece =>
  times(count, (index) =>
    at(
      (index % 3) * 34 - 34,
      Math.floor(index / 3) * 27,
      stroke('M-9-9v18M-3-9v18M3-9v18M9-9v18M-13 6L13-6', 1.8, CREAM),
      1,
      spread(8, index),
    ),
  );
