import { breathe, spin } from '../../../paint/motion';
import { nth, times } from '../../../room/jitter';
import type { RoomLook } from '../../../room/look';
import { ball, block, faced, solid, stroke, tint } from '../../../room/marks';
import {
  BRIGHTS,
  COPPER,
  GOLD,
  GREEN,
  IRON,
  PALE_WOOD,
  PINK,
  PURPLE,
  RED,
  WATER,
  WHITE,
  WOOD,
} from '../../../room/palette';
import { bubble, rising } from '../../../room/particles';
import { burst, puff } from '../../../room/paths';
import { around, at, moving, type Piece, row, strewn } from '../../../room/piece';
import { lying, pair, standing } from '../../../room/place';
import { puddle } from '../../../room/props/clutter';
import { bucket, tub } from '../../../room/props/stores';
import { foam } from '../../../room/props/toys';
import { sock, washingLine } from '../../../room/props/wardrobe';
import { chequer, masonry, rubble, wallpaper } from '../../../room/surfaces';

const robe = (colour: string): Piece => [
  solid('M-14 0H14L44 34L32 46L20 32L32 108H-32L-20 32L-32 46L-44 34Z', colour),
  stroke('M-29 100H29M-12 2L0 18L12 2', 4, GOLD),
  at(
    0,
    62,
    strewn(4, 15, 26, () => tint(burst(6, 2.6, 5), GOLD)),
  ),
];

const PANTS = 'M-28 0H28L36 52H7L0 28L-7 52H-36Z';

const spottedPants = (ground: string, spot: string): Piece => [
  faced(PANTS, wallpaper(ground, spot, 8, 4.6)),
  block(-29, -1, 58, 8, WHITE),
];

const washTub = (): Piece => [
  at(
    34,
    -50,
    [block(-20, -62, 40, 66, PALE_WOOD), times(6, (rib) => stroke(`M-13 ${-50 + rib * 8}h26`, 2.5, IRON))],
    1,
    16,
  ),
  tub(WOOD, WATER),
  at(-6, -60, moving(breathe(0.08, 2), foam(52, '#fff0fc'))),
];

const WASHER: Piece = [
  block(-82, -158, 164, 158, COPPER, 14),
  at(
    0,
    -142,
    row(4, 30, (index) => ball(0, 0, 6, nth(BRIGHTS, index))),
  ),
  ball(0, -68, 58, GOLD),
  ball(0, -68, 47, WATER),
  at(
    0,
    -68,
    moving(
      spin(1.8),
      around(3, (index) => at(0, -40, sock(nth([RED, PURPLE, GREEN], index)), 0.7, 25)),
    ),
  ),
];

export const LAUNDRY_LOOK: RoomLook = {
  name: 'laundry',
  wall: masonry('#b8a0e0', 62, 31, '#706098'),
  dado: chequer(WHITE, '#d8d0f0', 28),
  floor: rubble('#7890b8', 44),
  trim: '#8068b8',
  ambient: '#c0b4dc',
  props: [
    standing(0, 10, WASHER),
    washingLine(
      268,
      96,
      robe('#582890'),
      spottedPants(WHITE, RED),
      robe('#c02848'),
      spottedPants(GOLD, PURPLE),
      spottedPants(PINK, WHITE),
      robe('#283890'),
    ),
    lying([-170, 180], 68, puddle()),
    standing(pair(262), 52, washTub(), 1.25),
    standing(-415, 66, [
      at(0, -52, solid(puff(38, 20, 6), PURPLE)),
      faced('M-46-50H46L36 0H-36Z', masonry('#e8c078', 18, 10)),
      at(20, -54, sock(RED), 0.8),
    ]),
    standing(420, 68, [bucket(), at(0, -42, foam(24))], 1.2),
    rising(7, 7, bubble(11, '#ffe0fc'), bubble(17)),
  ],
};
