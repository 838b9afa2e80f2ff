import { faded, lighter } from '../paint/colour';
import type { Motion } from '../paint/picture';
import { jitter, nth, times } from './jitter';
import { dot, haze, solid, stroke, tint } from './marks';
import { billow, travel, twinkle, wander } from './motions';
import { burst, ellipse, puff } from './paths';
import { at, moving, type Piece } from './piece';
import type { Placement } from './place';
import type { Stage } from './stage';

/** Movers spaced over the whole wall, each given its height above the floor. */
function overWall(count: number, make: (index: number, stage: Stage) => Piece): Placement {
  return (stage) =>
    times(count, (index) =>
      at(((index + 0.2 + jitter(index, count) * 0.6) / count - 0.5) * stage.half * 1.9, 0, make(index, stage)),
    );
}

const varied = (period: number, index: number): number => period * (0.8 + jitter(index, 2) * 0.4);
const kind = (pieces: readonly Piece[], index: number): Piece => nth(pieces, index);

export const falling = (count: number, period: number, weave: number, ...pieces: Piece[]): Placement =>
  overWall(count, (index, { top }) =>
    at(0, -top, moving(travel(0, top + 60, varied(period, index), weave, weave * 2), kind(pieces, index))),
  );

export const rising = (count: number, period: number, ...pieces: Piece[]): Placement =>
  overWall(count, (index, { top }) =>
    at(0, 30, moving(travel(0, -top, varied(period, index), 12, 10), kind(pieces, index))),
  );

/** Things that stay in the air, each with the same kind of motion. */
export const hovering = (count: number, motion: Motion, ...pieces: Piece[]): Placement =>
  overWall(count, (index, { top }) =>
    at(0, -top * (0.25 + ((index * 0.38) % 0.6)), moving(motion, kind(pieces, index))),
  );

export const fog = (colour: string, depth = 15): Placement =>
  overWall(4, (index) =>
    at(0, depth + (index % 2) * 22, moving(wander(60, 4, varied(13, index)), haze(190, 40, colour, 0.5))),
  );

export const mote = (colour: string, size = 9): Piece => [
  haze(size, size, colour, 0.8),
  dot(0, 0, size / 4, lighter(colour, 0.6)),
];

export const sparkle = (colour = '#fff6dc', size = 12): Piece => [
  haze(size, size, colour, 0.5),
  tint(burst(size, size / 5, 4), colour),
];

export const glint = (x: number, y: number, colour?: string): Piece =>
  at(x, y, moving(twinkle(2.3), sparkle(colour, 14)));

export const bubble = (size: number, colour = '#d8f6ff'): Piece => [
  dot(0, 0, size, faded(colour, 0.28)),
  stroke(ellipse(0, 0, size), 1.6, colour),
  dot(-size * 0.35, -size * 0.4, size * 0.22, '#ffffff'),
];

export const droplet = (colour: string): Piece => solid('M0-9Q9 5 0 6Q-9 5 0-9Z', colour);

export const steam = (x: number, y: number, colour = '#fff6f0'): Piece =>
  times(2, (index) =>
    at(x + index * 14 - 7, y, moving(billow(80, 2.8 + index * 0.7), tint(puff(15, 11, 6), faded(colour, 0.6)))),
  );
