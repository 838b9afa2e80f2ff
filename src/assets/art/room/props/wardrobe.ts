import { darker, lighter } from '../../paint/colour';
import { sway } from '../../paint/motion';
import { nth, times } from '../jitter';
import { ball, block, disc, rod, solid, stroke, tint } from '../marks';
import { COPPER, CREAM, DARK_WOOD, GOLD, PALE_WOOD, STEEL } from '../palette';
import { arch } from '../paths';
import { at, both, moving, type Piece } from '../piece';
import type { Placement } from '../place';
import { WALL_HEIGHT } from '../stage';
import { feather } from './clutter';

/** Hangs from the origin. */
export const cloak = (colour: string): Piece => [
  solid('M-8 6Q-26 14-28 44L-36 128Q-22 138-12 128Q0 140 12 128Q24 138 36 128L28 44Q26 14 8 6Z', colour),
  tint('M0 26L-9 128Q0 136 9 128Z', darker(colour, 0.6)),
  stroke('M-17 52L-22 116M17 52L22 116', 2, darker(colour, 0.4)),
  solid('M0 0Q22 8 16 24Q0 34-16 24Q-22 8 0 0Z', lighter(colour, 0.15)),
  ball(0, 30, 4, GOLD),
];

export const pointedHat = (colour: string): Piece => [
  disc(0, -5, 32, 7, colour),
  solid('M-18-7Q-10-36 0-54Q14-60 26-46Q12-48 10-40L18-7Q0 0-18-7Z', colour),
  stroke('M-15-13Q0-8 15-13', 4, GOLD),
];

export const featheredHat = (colour: string): Piece => [
  at(16, -27, feather(CREAM), 1.2, -40),
  disc(0, -5, 32, 7, colour),
  solid('M-18-7Q-20-30 0-30Q20-30 18-7Q0 0-18-7Z', colour),
];

export const helmet = (): Piece => [
  both(solid('M16-10Q38-14 32-42Q26-24 14-23Z', CREAM)),
  solid(arch(21, 32), STEEL),
  block(-23, -8, 46, 8, COPPER),
];

export const boot = (colour: string): Piece => [
  solid('M-16-38H6V-18Q28-16 26 0H-16Z', colour),
  block(-19, -43, 28, 10, lighter(colour)),
  stroke('M-16-1H26', 4),
];

/** Hangs from the origin. */
export const sock = (colour: string): Piece => [
  solid('M-8 0H9V30Q24 32 22 43Q18 50 0 46Q-9 44-8 32Z', colour),
  stroke('M-5 10H6M-5 20H6', 4, CREAM),
];

export const umbrella = (colour: string): Piece => [
  rod('M0 0V-104C0-120 18-120 18-104', 4, DARK_WOOD),
  solid('M0-4L-15-84L-6-78L0-86L6-78L15-84Z', colour),
];

/** A line from edge to edge, with washing that swings from it. */
export const washingLine =
  (height: number, step: number, ...washing: Piece[]): Placement =>
  (stage) => {
    const sag = (x: number): number => 26 * (1 - (x / stage.half) ** 2);
    const count = Math.floor((stage.half * 2) / step);
    const pegged = times(count, (index) => {
      const x = (index - (count - 1) / 2) * step;
      return at(x, sag(x), moving(sway(5, 2.6), nth(washing, index), block(-3, -7, 6, 15, PALE_WOOD, 1)));
    });
    return at(0, (-height * stage.top) / WALL_HEIGHT, [
      rod(`M${-stage.half} 0Q0 52 ${stage.half} 0`, 2, CREAM),
      pegged,
    ]);
  };
