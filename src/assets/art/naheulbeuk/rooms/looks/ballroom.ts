import { faded } from '../../../paint/colour';
import { sway } from '../../../paint/motion';
import { times } from '../../../room/jitter';
import type { RoomLook } from '../../../room/look';
import { ball, block, dot, faced, gradient, haze, rod, solid, tint } from '../../../room/marks';
import { together, wander } from '../../../room/motions';
import { CREAM, GOLD, PINK, WHITE } from '../../../room/palette';
import { droplet } from '../../../room/particles';
import { arch, puff } from '../../../room/paths';
import { at, both, flip, light, moving, type Piece, row, strewn } from '../../../room/piece';
import { centred, hanging, lying, pair, standing } from '../../../room/place';
import { chain } from '../../../room/props/clutter';
import { column } from '../../../room/props/furniture';
import { archway } from '../../../room/props/openings';
import { chequer, panels } from '../../../room/surfaces';

const WISP = '#a0ffe0';

const CHANDELIER: Piece = [
  light(0, 90, 250, WISP),
  moving(
    sway(4, 4),
    chain(54, GOLD),
    at(0, 80, haze(110, 70, WISP, 0.4)),
    both(
      rod('M0 98Q66 134 72 88M0 92Q32 112 34 78', 4, GOLD),
      [
        { x: 72, y: 88 },
        { x: 34, y: 78 },
      ].map(({ x, y }) =>
        at(x, y, [block(-4, -22, 8, 22, CREAM), block(-10, -2, 20, 5, GOLD), at(0, -29, droplet(WISP))]),
      ),
    ),
    solid('M0 50L13 96L0 128L-13 96Z', GOLD),
    row(5, 27, (index) => at(0, 142 - Math.abs(index - 2) * 7, solid('M0-11L5 0L0 11L-5 0Z', '#e0f8ff'))),
  ),
];

const TALL_WINDOW: Piece = [
  faced(arch(46, 236), chequer('#4868c8', '#6088dc', 31)),
  rod(arch(46, 236), 6, '#e8e0f8'),
  both(solid('M0-244H62V0H40Q36-60 54-96Q14-150 0-244Z', '#8848b8'), rod('M46-98H62', 4, GOLD)),
];

const wisp = (colour: string): Piece => [
  haze(38, 38, colour, 0.6),
  tint('M0-14C20-14 20 14 0 16Q-18 18-34 36Q-28 16-18 6C-18-8-10-14 0-14Z', faded(colour, 0.85)),
  dot(1, 0, 7, WHITE),
];

export const BALLROOM_LOOK: RoomLook = {
  name: 'ballroom',
  wall: panels('#6098a8', 70, 130),
  floor: chequer('#f0f0fc', '#2c2848', 54),
  trim: '#d0d8ec',
  ambient: '#aca8dc',
  props: [
    lying([-340, -170, 170, 340], 2, TALL_WINDOW),
    centred(
      archway(
        70,
        190,
        '#d0d8ec',
        gradient(arch(70, 190), '#302060', '#70e0c8'),
        times(6, (step) => block(-44 - step * 6, -72 + step * 12, 88 + step * 12, 12, '#b04878', 1)),
      ),
    ),
    hanging(pair(255), CHANDELIER),
    standing(pair(425), 62, [
      column(70, '#d0d8ec'),
      at(0, -124, solid(puff(30, 18), '#584888')),
      at(
        0,
        -124,
        strewn(6, 22, 10, () => ball(0, 0, 6, PINK)),
      ),
      solid('M-12-70Q-32-96-16-110H16Q32-96 12-70Z', GOLD),
    ]),
    lying(
      [-300, -190, 200, 310],
      -20,
      moving(together(wander(56, 20, 5), sway(24, 2.5)), wisp(WISP), at(44, -12, flip(wisp('#ffc0f0')))),
    ),
  ],
};
