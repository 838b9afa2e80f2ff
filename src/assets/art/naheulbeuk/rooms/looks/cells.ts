import { sway } from '../../../paint/motion';
import type { RoomLook } from '../../../room/look';
import { ball, block, dot, faced, inside, rod, stroke } from '../../../room/marks';
import { COPPER, GOLD, IRON, STEEL } from '../../../room/palette';
import { arch, rect } from '../../../room/paths';
import { at, light, moving, type Piece, row } from '../../../room/piece';
import { hanging, lying, mounted, pair, standing } from '../../../room/place';
import { bone, chain, shackle, skull, straw, tallies } from '../../../room/props/clutter';
import { torch } from '../../../room/props/fire';
import { stool } from '../../../room/props/furniture';
import { bars } from '../../../room/props/openings';
import { bucket, tankard } from '../../../room/props/stores';
import { masonry, rubble } from '../../../room/surfaces';

const cell = (...content: Piece[]): Piece => [
  inside(
    rect(-100, -205, 200, 205),
    faced(rect(-100, -205, 200, 205), masonry('#285078', 50, 26)),
    content,
    bars(100, 205, '#98a4b8'),
  ),
  block(-110, -222, 220, 20, IRON),
  at(
    0,
    -212,
    row(9, 24, () => dot(0, 0, 3, STEEL)),
  ),
  at(48, -104, [rod('M-10 0C-12-24 12-24 10 0', 4, STEEL), block(-17, -2, 34, 30, GOLD, 6), stroke('M0 8v10', 5)]),
  light(0, -110, 170, '#90c0ff'),
];

const CAGE: Piece = moving(
  sway(9, 3.2),
  chain(54),
  at(0, 162, [
    at(-6, -6, skull()),
    at(14, -10, bone(), 0.7, -30),
    rod(`${arch(40, 108)}M0-108Q-24-84-20 0M0-108Q24-84 20 0M-40-60H40`, 3, COPPER),
    block(-46, -5, 92, 12, COPPER),
  ]),
);

export const CELLS_LOOK: RoomLook = {
  name: 'cells',
  wall: masonry('#c09858', 58, 44),
  floor: rubble('#8c7c68', 50),
  trim: IRON,
  props: [
    lying(0, 3, cell(at(0, -160, tallies(6)))),
    lying(-258, 3, cell(at(0, -165, tallies(9)), at(-10, 0, straw()))),
    lying(258, 3, cell(at(-40, 0, bucket()), at(30, -170, tallies(3)))),
    mounted(pair(129), 190, torch(), 0.85),
    mounted(pair(392), 190, shackle()),
    hanging(-250, CAGE, 1.2),
    standing(400, 66, [rod('M-10-6Q-44 8-70-2', 3, STEEL), ball(0, -25, 27, IRON)]),
    standing(-405, 64, [stool(), at(0, -38, tankard())]),
  ],
};
