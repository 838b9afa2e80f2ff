import { icon } from '../../../paint/icon';
import { sway } from '../../../paint/motion';
import type { RoomLook } from '../../../room/look';
import { block, disc, dot, emblem, faced, rod, solid, stroke } from '../../../room/marks';
import { shimmer, travel } from '../../../room/motions';
import { CREAM, DARK_WOOD, GLOOM, GOLD, GREEN, IRON, RED, STEEL, TEAL, WATER, WOOD } from '../../../room/palette';
import { rect } from '../../../room/paths';
import { at, moving, type Piece, row } from '../../../room/piece';
import { centred, hanging, mounted, pair, standing } from '../../../room/place';
import { bookPile } from '../../../room/props/books';
import { cobweb, feather, skull } from '../../../room/props/clutter';
import { clockFace, framed, stool } from '../../../room/props/furniture';
import { chequer, masonry, mottled, planks } from '../../../room/surfaces';

const seat = (): Piece => [
  rod('M-18-36V0M18-36V0', 4, IRON),
  block(-27, -98, 54, 50, '#f08030', 12),
  block(-30, -48, 60, 14, '#f8a048', 6),
];

const TICKET_MACHINE: Piece = [
  rod('M0 0V-90M-22 0H22', 8, IRON),
  block(-36, -176, 72, 92, RED, 22),
  block(-22, -158, 44, 26, GLOOM),
  at(
    0,
    -145,
    moving(
      shimmer(1.2, 0.1),
      row(3, 12, () => dot(0, 0, 4, '#90ff70')),
    ),
  ),
  at(
    0,
    -112,
    moving(
      sway(6, 2),
      rod('M0 0Q-8 40 18 58C54 76 50 30 28 50Q14 72 52 100', 13, CREAM),
      stroke('M-6 16h10M-2 36l10-4M28 86l8-7', 1.5),
    ),
  ),
  block(-16, -118, 32, 7, GLOOM),
];

const DEAD_PLANT: Piece = [
  rod('M0-40Q-6-130 26-128Q46-124 44-96M-1-76Q-32-112-42-76', 4, '#8c6c38'),
  [at(44, -84, feather('#b88838'), 1, 90), at(-42, -64, feather('#b88838'), 1, 100)],
  solid('M-26-38H26L18 0H-18Z', '#d06840'),
  block(-30, -48, 60, 13, '#d06840'),
  at(24, -116, moving(travel(20, 116, 5, 12, 40), feather('#b88838'))),
];

const HATCH: Piece = [
  block(-84, -168, 168, 104, DARK_WOOD),
  faced(rect(-75, -160, 150, 88), masonry(STEEL, 500, 11)),
  block(-94, -72, 188, 12, WOOD),
  at(
    0,
    -150,
    [stroke('M-22 24L0 0L22 24', 2), block(-32, 22, 64, 34, CREAM), at(0, 39, emblem(icon('hourglass'), RED, 28))],
    1,
    6,
  ),
];

export const WAITING_ROOM_LOOK: RoomLook = {
  name: 'waiting-room',
  wall: mottled('#b8c880', '#ccd898'),
  dado: planks('#8c7050', 20),
  floor: chequer('#b8b098', '#8c6858', 62),
  trim: '#70804c',
  ambient: '#ccc4d8',
  props: [
    centred(HATCH),
    hanging(pair(430), cobweb(110)),
    mounted(-250, 198, clockFace(TEAL), 1.2),
    mounted(285, 195, at(0, 0, framed(50, 62, WATER, dot(22, -12, 11, GOLD), disc(-14, 36, 60, 24, GREEN)), 1, -9)),
    standing(-255, 30, [row(4, 64, seat), at(-32, -48, skull()), at(-32, -60, cobweb(34))]),
    standing(305, 30, row(3, 64, seat)),
    standing(170, 44, TICKET_MACHINE),
    standing(-415, 70, DEAD_PLANT),
    standing(425, 72, [stool(), at(0, -38, bookPile(2), 0.8)]),
  ],
};
