import { darker, mix } from '../../paint/colour';
import { pulse, spin, sway } from '../../paint/motion';
import { jitter, times } from '../jitter';
import { ball, block, disc, gradient, inside, rod, solid, stroke, tint } from '../marks';
import { toss, travel } from '../motions';
import { COPPER, CREAM, GOLD, IRON, RED, STEEL, WHITE } from '../palette';
import { sparkle } from '../particles';
import { ellipse, polar, puff, rect, through } from '../paths';
import { around, at, moving, type Piece, row } from '../piece';

export function gear(radius: number, colour: string, period: number): Piece {
  const teeth = Math.round(radius / 7) + 3;
  const rim = times(teeth * 4, (index) => polar(index % 4 < 2 ? radius : radius - 13, index / teeth / 4));
  return moving(
    spin(period),
    solid(through(rim), colour),
    around(5, () => disc(0, -radius * 0.46, radius * 0.19, radius * 0.17, darker(colour, 0.75))),
    ball(0, 0, radius * 0.16, STEEL),
  );
}

export const valve = (): Piece => [
  around(3, () => rod('M0 0V-17', 3, RED)),
  rod(ellipse(0, 0, 18), 4, RED),
  ball(0, 0, 4, GOLD),
];

export const gauge = (): Piece => [
  ball(0, 0, 22, COPPER),
  ball(0, 0, 16, CREAM),
  stroke('M6-11Q12-7 12 0', 3, RED),
  moving(sway(55, 1.7), stroke('M0 2V-13', 2.5)),
];

/** A striped pole that lifts a little from its post at the origin, and reaches left. */
export const barrier = (length: number, colour: string): Piece => [
  block(-12, -74, 24, 74, IRON),
  at(
    0,
    -62,
    moving(
      sway(2.5, 3.4),
      inside(
        rect(-length, -8, length + 30, 16, 7),
        times(length / 26 + 2, (index) =>
          tint(`M${30 - index * 26}-9h12l-12 18h-28l12-18Z`, index % 2 ? colour : WHITE),
        ),
      ),
      block(20, -17, 28, 34, IRON),
      ball(0, 0, 6, GOLD),
    ),
    1,
    7,
  ),
];

/** Falling liquid from the origin, with streaks that run down it. */
export const cascade = (half: number, drop: number, colour: string, foam: string): Piece => [
  inside(
    `M${-half} 0H${half}L${half * 1.25} ${drop}H${-half * 1.25}Z`,
    gradient(rect(-half * 2, 0, half * 4, drop), colour, mix(colour, foam, 0.5)),
    row(4, half / 2, (index) => stroke(`M0 ${jitter(index) * drop * 0.4}v${drop * 0.45}`, 2, darker(colour, 0.2))),
  ),
  row(2, half * 0.8, () =>
    moving(travel(0, drop * 0.7, 1.1), stroke(`M0 0v${drop / 5}M${half / 4} 12v${drop / 9}`, 3.5, foam)),
  ),
  at(0, drop, moving(pulse(0.08, 0.6), solid(puff(half * 1.6, 12), foam))),
];

export const sparks = (count: number, colour: string): Piece =>
  times(count, (index) =>
    moving(
      toss((index % 2 ? 1 : -1) * (35 + index * 12), 40 + jitter(index) * 50, 0.9 + index * 0.08),
      sparkle(colour, 8),
    ),
  );
