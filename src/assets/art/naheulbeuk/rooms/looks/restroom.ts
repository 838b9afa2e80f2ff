import { sway } from '../../../paint/motion';
import type { RoomLook } from '../../../room/look';
import { ball, block, disc, dot, faced, rod, solid, stroke } from '../../../room/marks';
import { wander } from '../../../room/motions';
import { COPPER, CREAM, DARK_WOOD, GLOOM, GOLD, PALE_WOOD, RED, STEEL, WHITE } from '../../../room/palette';
import { glint, hovering } from '../../../room/particles';
import { arch, rect } from '../../../room/paths';
import { at, both, moving, type Piece, row, strewn } from '../../../room/piece';
import { frieze, mounted, standing } from '../../../room/place';
import { stool } from '../../../room/props/furniture';
import { bucket, coin } from '../../../room/props/stores';
import { boot } from '../../../room/props/wardrobe';
import { chequer, planks } from '../../../room/surfaces';

const stall = (colour: string, engaged: boolean): Piece => [
  block(-54, -205, 108, 205, '#28504c'),
  engaged ? at(0, 0, both(at(22, 0, boot(DARK_WOOD), 0.9))) : at(0, -2, solid('M-16 0L-12-30H12L16 0Z', WHITE)),
  faced(rect(-47, -192, 94, 164, 6), planks(colour, 24)),
  solid('M8-168C-22-170-22-126 8-128C-8-138-8-158 8-168Z', GLOOM),
  ball(33, -104, 7, engaged ? RED : '#70f060'),
  both(block(49, -212, 11, 212, CREAM)),
];

const PAPER_ROLL: Piece = [
  at(
    -4,
    0,
    moving(
      sway(7, 2.4),
      solid('M-24 0H20Q26 50 18 96L8 90L-2 98L-12 90L-24 96Q-18 50-24 0Z', WHITE),
      stroke('M-20 36H20M-20 66H20', 1, STEEL),
    ),
  ),
  block(-30, -34, 52, 38, WHITE, 8),
  disc(22, -15, 10, 19, WHITE),
  dot(22, -15, 5, DARK_WOOD),
];

const BASIN: Piece = [
  solid('M-14 0L-10-60H10L14 0Z', WHITE),
  rod('M0-84V-104Q12-116 18-100', 5, GOLD),
  solid('M-46-84H46Q42-52 0-52Q-42-52-46-84Z', WHITE),
  at(0, -170, [disc(0, 0, 32, 42, GOLD), disc(0, 0, 25, 35, '#c8f0ff')]),
];

const fly = (): Piece => [both(at(5, -6, disc(0, 0, 4, 6, '#e0f4ff'), 1, 35)), dot(0, 0, 5)];

export const RESTROOM_LOOK: RoomLook = {
  name: 'restroom',
  wall: chequer('#b0e0b8', '#c8ecc8', 30),
  dado: chequer('#288868', '#309878', 28),
  floor: chequer('#ece8d0', '#487868', 34),
  trim: CREAM,
  ambient: '#b8b4cc',
  props: [
    frieze(-252, 120, () => [rod('M-60 0H60', 9, COPPER), block(-6, -9, 12, 18, GOLD)]),
    standing(
      -105,
      8,
      row(4, 110, (index) => stall(index % 2 ? '#f08870' : '#f0b050', index === 1)),
    ),
    mounted(195, 190, PAPER_ROLL),
    standing(310, 14, BASIN),
    standing(
      235,
      66,
      [stool(), at(0, -42, [disc(0, 0, 30, 7, WHITE), at(0, -5, strewn(5, 14, 4, coin)), glint(8, -12)])],
      1.2,
    ),
    standing(-410, 62, [rod('M0-20V-96', 5, PALE_WOOD), solid(arch(24, 28), RED), at(46, 4, bucket('#a8c858'))]),
    hovering(6, wander(38, 20, 1.9), fly()),
  ],
};
