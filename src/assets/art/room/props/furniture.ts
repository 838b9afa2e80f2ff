import { darker, lighter } from '../../paint/colour';
import { spin } from '../../paint/motion';
import { times } from '../jitter';
import { ball, block, disc, dot, faced, gradient, inside, rod, solid, stroke, tint } from '../marks';
import { CREAM, DARK_WOOD, GOLD, PALE_WOOD, RED, WHITE, WOOD } from '../palette';
import { rect } from '../paths';
import { around, at, both, moving, type Piece } from '../piece';
import { frieze, type Placement } from '../place';
import { panels } from '../surfaces';

export const TABLE_HEIGHT = 66;

export const table = (half: number, colour: string, ...onTop: Piece[]): Piece => [
  both(block(half - 24, -58, 14, 58, darker(colour, 0.2))),
  block(12 - half, -56, half * 2 - 24, 14, darker(colour, 0.25)),
  block(-half, -TABLE_HEIGHT, half * 2, 14, colour, 5),
  at(0, -TABLE_HEIGHT, onTop),
];

export const counter = (half: number, colour: string, ...onTop: Piece[]): Piece => [
  faced(rect(-half, -68, half * 2, 68), panels(colour, 50, 66)),
  block(-half - 8, -78, half * 2 + 16, 14, lighter(colour, 0.2), 5),
  at(0, -78, onTop),
];

export const stool = (): Piece => [
  rod('M-12-30L-18 0M12-30L18 0M-14-14H14', 5, DARK_WOOD),
  block(-22, -38, 44, 11, WOOD, 5),
];

export const shelf = (half: number, ...onTop: Piece[]): Piece => [
  both(solid(`M${half - 20} 8h9v20Z`, DARK_WOOD)),
  onTop,
  block(-half, 0, half * 2, 9, WOOD),
];

/** A tall case whose shelves, 48 apart, are filled from the bottom up. */
export const cupboard = (half: number, levels: number, colour: string, fill: (level: number) => Piece): Piece => [
  block(-half, -levels * 48 - 12, half * 2, levels * 48 + 12, colour),
  tint(rect(8 - half, -levels * 48 - 6, half * 2 - 16, levels * 48), darker(colour, 0.72)),
  times(levels, (level) => at(0, -level * 48 - 10, [fill(level), block(4 - half, 0, half * 2 - 8, 7, colour, 1)])),
  block(-half - 7, -levels * 48 - 20, half * 2 + 14, 14, colour),
];

export const bunk = (blanket: string, frame = WOOD): Piece => [
  [-26, -116].map((y) =>
    at(0, y, [
      block(-80, -16, 160, 18, CREAM, 8),
      at(-54, -23, disc(0, 0, 22, 11, WHITE), 1, 10),
      solid('M-32 2V-20Q0-42 26-26Q56-34 78-16V2Z', blanket),
      stroke('M-20-24V0M4-29V0M28-24V0M52-25V0', 3, lighter(blanket)),
      block(-84, 0, 168, 13, frame),
    ]),
  ),
  both(block(78, -168, 13, 168, frame), ball(84, -172, 9, frame)),
];

export const column = (height: number, colour: string): Piece => [
  block(-19, -height, 38, height, colour),
  stroke(`M-9-16V${16 - height}M0-16V${16 - height}M9-16V${16 - height}`, 2, darker(colour)),
  block(-27, -16, 54, 16, colour),
  block(-27, -height, 54, 16, colour),
];

export const ladder = (height: number, colour = PALE_WOOD): Piece => [
  times(height / 26 - 1, (rung) => rod(`M-16 ${-18 - rung * 26}h32`, 4, colour)),
  both(rod(`M16 0V${-height}`, 5, colour)),
];

export const beams =
  (colour: string): Placement =>
  (stage) => [
    block(-stage.half - 5, 8 - stage.top, stage.half * 2 + 10, 22, colour),
    frieze('top', 130, () => [block(-13, -4, 26, 44, lighter(colour, 0.1)), dot(0, 22, 3)])(stage),
  ];

export const framed = (half: number, height: number, ground: string, ...content: Piece[]): Piece => [
  block(-half - 9, -height / 2 - 9, half * 2 + 18, height + 18, GOLD),
  inside(
    rect(-half, -height / 2, half * 2, height),
    gradient(rect(-half, -height / 2, half * 2, height), lighter(ground, 0.15), darker(ground)),
    content,
  ),
  both(ball(half + 5, -height / 2 - 5, 7, GOLD), ball(half + 5, height / 2 + 5, 7, GOLD)),
];

export const clockFace = (rim: string): Piece => [
  ball(0, 0, 50, rim),
  ball(0, 0, 41, CREAM),
  around(12, (hour) => stroke('M0-36v6', hour % 3 ? 1.5 : 3.5)),
  stroke('M0 0L-16-14', 4),
  moving(spin(12), solid('M-2 7V-22H-5L0-34L5-22H2V7Z', RED), ball(0, 0, 4, GOLD)),
];
