import { times } from '../../../room/jitter';
import type { RoomLook } from '../../../room/look';
import { ball, block, disc, dot, faced, rod, solid, stroke, tint } from '../../../room/marks';
import { toss } from '../../../room/motions';
import { COPPER, CREAM, DARK_WOOD, GOLD, GREEN, IRON, RED, STEEL, WOOD } from '../../../room/palette';
import { burst, puff, rect } from '../../../room/paths';
import { at, light, moving, type Piece, row } from '../../../room/piece';
import { aloft, centred, lying, mounted, pair, standing } from '../../../room/place';
import { bone } from '../../../room/props/clutter';
import { table } from '../../../room/props/furniture';
import { cascade } from '../../../room/props/machines';
import { cauldron, tankard } from '../../../room/props/stores';
import { chequer, masonry, mottled } from '../../../room/surfaces';

const SLOP = '#a8c838';

const splat = (colour: string): Piece => [
  tint(puff(22, 18, 7), colour),
  stroke('M-8 10v26M7 10v15', 6, colour),
  dot(32, -14, 4, colour),
  dot(-30, 8, 3, colour),
];

const DRUMSTICK: Piece = [at(16, 0, bone(), 0.7), solid('M12 0C-6-26-34-16-34 0C-34 16-6 26 12 0Z', '#c86830')];

const slopBowl = (): Piece => [
  at(0, -18, solid(puff(17, 8, 6), SLOP)),
  rod('M6-20L18-40', 3, STEEL),
  solid('M-23-17H23Q20 0 0 0Q-20 0-23-17Z', CREAM),
];

const LONG_TABLE: Piece = [
  table(
    135,
    WOOD,
    row(5, 52, (index) => (index % 2 ? tankard() : slopBowl())),
  ),
  faced(rect(-135, -66, 270, 28), chequer(RED, CREAM, 14)),
  at(0, 16, table(225, DARK_WOOD), 0.55),
];

export const CANTEEN_LOOK: RoomLook = {
  name: 'canteen',
  wall: mottled('#e08c40', '#f0a858'),
  dado: masonry('#7c5c48', 50, 28),
  floor: masonry('#88785c', 64, 50),
  trim: '#68803c',
  ambient: '#b8a8c4',
  props: [
    aloft([-340, 160], 200, splat(SLOP)),
    aloft([-160, 375], 150, splat(RED)),
    mounted(-255, 190, [
      block(-62, -48, 124, 96, WOOD),
      block(-54, -40, 108, 80, '#30443c'),
      times(3, (line) => at(0, line * 24 - 24, [at(-26, 0, bone(), 0.6), stroke('M0 0H40', 2, CREAM)])),
    ]),
    mounted(262, 195, [
      at(0, 0, [rod('M0 56V-20M-13-56V-30Q0-12 13-30V-56M0-20V-56', 5, STEEL)], 1, -35),
      at(0, 0, [rod('M0 56V-20', 6, STEEL), disc(0, -38, 16, 22, STEEL)], 1, 35),
    ]),
    centred(
      rod('M0-520V-235', 34, IRON),
      block(-28, -240, 56, 18, COPPER),
      at(0, 0, cauldron(SLOP), 2.1),
      at(0, -222, cascade(13, 84, SLOP, '#d8ec78')),
      light(0, -130, 240, '#d0f070'),
    ),
    standing(pair(300), 46, LONG_TABLE),
    lying(-310, -50, [
      moving(toss(560, 190, 2.8), DRUMSTICK),
      moving(toss(440, 140, 2.1), ball(0, 0, 13, RED), tint(burst(7, 2, 5), GREEN)),
    ]),
    lying(310, -50, [
      moving(toss(-560, 170, 2.5), slopBowl()),
      moving(toss(-470, 210, 3.3), solid('M-20 10V-4L20-16V10Z', GOLD)),
    ]),
  ],
};
