import { sway } from '../../../paint/motion';
import type { RoomLook } from '../../../room/look';
import { ball, block, dot, rod, solid } from '../../../room/marks';
import { DARK_WOOD, GOLD, IRON, ORANGE, PALE_WOOD, RED, WHITE, WOOD } from '../../../room/palette';
import { falling } from '../../../room/particles';
import { ellipse, puff } from '../../../room/paths';
import { at, both, moving, type Piece, row } from '../../../room/piece';
import { aloft, centred, lying, mounted, pair, standing } from '../../../room/place';
import { skull } from '../../../room/props/clutter';
import { torch } from '../../../room/props/fire';
import { archway, studdedDoor } from '../../../room/props/openings';
import { battlement, mountains, pine, stars } from '../../../room/props/outdoors';
import { helmet } from '../../../room/props/wardrobe';
import { masonry, mottled, sky } from '../../../room/surfaces';

const SNOW = '#eef4ff';
const WALLS = masonry('#8494c0', 70, 36);

const KNOCKER: Piece = [
  ball(0, 0, 26, IRON),
  at(0, 16, skull(), 1),
  at(0, 14, moving(sway(9, 1.6), rod(ellipse(0, 20, 21), 6, GOLD))),
];

const SNOWMAN: Piece = [
  rod('M-20-66L-52-88M20-66L50-80', 3, DARK_WOOD),
  ball(0, -28, 34, SNOW),
  ball(0, -78, 23, SNOW),
  block(-22, -62, 44, 10, RED, 5),
  both(dot(8, -82, 2.6)),
  solid('M0-78L-24-71L0-70Z', ORANGE),
  at(0, -90, helmet(), 0.9),
];

export const FRONT_DOOR_LOOK: RoomLook = {
  name: 'front-door',
  wall: sky('#5878c0', '#1c2468'),
  floor: mottled('#d4e0f8', WHITE, 40),
  ambient: '#acb0e4',
  props: [
    stars(),
    mountains('#6c80c4', 210),
    centred(
      battlement(300, 262, WALLS),
      row(12, 52.2, () => at(0, -263, solid(puff(15, 5, 6), SNOW))),
      archway(140, 262, '#a8b4d4', studdedDoor(140, 262, '#a85434')),
    ),
    aloft(0, 205, KNOCKER),
    mounted(pair(232), 165, torch(), 1.15),
    standing([-425, 440], 22, pine('#2c7870', SNOW), 1.25),
    lying([-300, -200, 215, 290], 8, solid(puff(58, 14), SNOW)),
    standing(335, 62, SNOWMAN),
    standing(-345, 62, [
      block(-5, -90, 10, 90, WOOD),
      solid('M-44-104H28L48-84L28-64H-44Z', PALE_WOOD),
      at(-4, -70, skull(), 0.85),
      at(-8, -106, solid(puff(38, 6), SNOW)),
    ]),
    falling(16, 7, 14, [dot(0, 0, 4, WHITE), dot(34, -40, 2.5, WHITE), dot(-26, -66, 3, WHITE)]),
  ],
};
