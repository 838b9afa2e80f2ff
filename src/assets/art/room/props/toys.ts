import { lighter } from '../../paint/colour';
import { sway } from '../../paint/motion';
import { ball, block, disc, dot, rod, solid, stroke } from '../marks';
import { CREAM, GOLD, ORANGE, PALE_WOOD, RED, WHITE } from '../palette';
import { ellipse, puff } from '../paths';
import { at, both, moving, type Piece, strewn } from '../piece';

export const duck = (): Piece => [
  solid('M-30-30Q-18-20-2-24Q26-30 26-12Q24 1 0 1Q-30 1-30-30Z', '#ffe038'),
  solid('M22-42Q42-42 38-35Q32-30 22-33Z', ORANGE),
  ball(11, -39, 15, '#ffe038'),
  dot(16, -43, 2.6),
  stroke('M-14-15Q-4-4 8-14', 2, '#c89018'),
];

export const teddy = (fur = '#c88848'): Piece => [
  both(ball(15, -62, 8, fur), at(20, -28, disc(0, 0, 7, 13, fur), 1, -35)),
  disc(0, -20, 18, 20, fur),
  ball(0, -49, 17, fur),
  dot(0, -44, 7, lighter(fur, 0.6)),
  dot(0, -46, 2.6),
  both(dot(7, -54, 2), ball(17, -7, 9, fur), dot(17, -7, 4, lighter(fur, 0.6)), solid('M0-32L11-37V-27Z', RED)),
];

/** Tied at the origin. */
export const balloon = (colour: string, length: number): Piece =>
  moving(
    sway(6, 3.4),
    stroke(`M0 0Q10 ${-length / 2} 0 ${-length}`, 1.4, CREAM),
    at(0, -length, [
      solid('M-5 4L0-4L5 4Z', colour),
      solid('M0-2C-40-22-28-64 0-64C28-64 40-22 0-2Z', colour),
      stroke('M-15-40Q-14-50-6-53', 4, '#ffffffb0'),
    ]),
  );

export const present = (paperColour: string, ribbon: string): Piece => [
  both(solid('M0-50Q14-74 24-62Q26-50 0-50Z', ribbon)),
  block(-28, -42, 56, 42, paperColour),
  block(-32, -52, 64, 13, paperColour),
  block(-5, -52, 10, 52, ribbon, 0),
];

export const drum = (colour: string): Piece => [
  block(-36, -54, 72, 54, colour, 8),
  stroke('M-33-46L-22-8L-11-44L0-8L11-44L22-8L33-46', 2.5, CREAM),
  block(-38, -9, 76, 9, GOLD),
  disc(0, -54, 38, 10, CREAM),
  both(at(48, -84, moving(sway(16, 0.45), rod('M0 0L-34 14', 3, PALE_WOOD), ball(-36, 15, 6, WHITE)))),
];

export const foam = (half: number, colour = WHITE): Piece => [
  solid(puff(half, 10 + half / 9, Math.max(7, Math.round(half / 6))), colour),
  strewn(half / 12, half * 0.7, 7, (index) => stroke(ellipse(0, 0, 3 + (index % 3)), 1.2, '#90b8e0')),
];
