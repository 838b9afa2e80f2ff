import { bob, sway } from '../../../paint/motion';
import { nth, times } from '../../../room/jitter';
import type { RoomLook } from '../../../room/look';
import { ball, block, disc, faced, rod, solid, tint } from '../../../room/marks';
import { together } from '../../../room/motions';
import { GOLD, ORANGE, PURPLE, RED, WATER, WHITE } from '../../../room/palette';
import { bubble, rising } from '../../../room/particles';
import { ellipse } from '../../../room/paths';
import { at, both, flip, moving, type Piece, row } from '../../../room/piece';
import { mounted, type Placement, pair, standing } from '../../../room/place';
import { column } from '../../../room/props/furniture';
import { cascade } from '../../../room/props/machines';
import { duck, foam } from '../../../room/props/toys';
import { chequer, mottled, panels } from '../../../room/surfaces';

const MARBLE = '#fcecec';

const paddling = (...content: Piece[]): Piece => moving(together(bob(3, 2.2), sway(8, 2.9)), content);

const CROWNED_DUCK: Piece = paddling(duck(), solid('M1-51L-2-68L6-61L11-72L16-61L24-68L21-51Z', ORANGE));

const GOLD_TAP: Piece = [
  rod('M0 0V-190C0-240-66-240-66-196', 15, GOLD),
  block(-80, -198, 28, 12, GOLD),
  at(0, -140, [rod('M-20 0H20M0-20V20', 7, GOLD), ball(0, 0, 8, RED)]),
  at(-66, -186, cascade(9, 116, WATER, WHITE)),
];

const bath = (): Placement => (stage) => {
  const half = Math.min(330, stage.half - 30);
  return at(0, 30, [
    tint(ellipse(0, 2, half, 16), '#1c0c2c40'),
    both(at(half - 14, -10, GOLD_TAP), solid(`M${half - 100}-24h44q-8 14 10 28h-44Z`, GOLD)),
    disc(0, -74, half, 22, MARBLE),
    disc(0, -74, half - 14, 15, WATER),
    at(
      0,
      -80,
      row(half / 55, 96, (index) => foam(40 + (index % 2) * 12)),
    ),
    faced(
      `M${-half}-70Q0-36 ${half}-70Q${half - 10}-12 ${half - 80}-10Q0 6 ${80 - half}-10Q${10 - half}-12 ${-half}-70Z`,
      mottled(MARBLE, '#e8c0d0', 40),
    ),
    rod(`M${-half}-70Q0-36 ${half}-70`, 9, GOLD),
    at(-half * 0.56, -68, CROWNED_DUCK, 1.6),
    at(half * 0.56, -68, flip(paddling(duck())), 1.3),
    at(
      0,
      -62,
      row(3, 62, () => paddling(duck())),
      0.8,
    ),
  ]);
};

export const DUCK_BATH_LOOK: RoomLook = {
  name: 'duck-bath',
  wall: chequer('#30b8b8', '#48ccc4', 24),
  dado: panels('#f4c8d0'),
  floor: chequer(MARBLE, '#f0a8b8', 72),
  trim: GOLD,
  ambient: '#ccc0dc',
  props: [
    mounted(
      0,
      120,
      times(9, (rib) => at(0, 0, solid('M0 0L-24-124Q0-156 24-124Z', rib % 2 ? '#ffc8d8' : MARBLE), 1, rib * 20 - 80)),
    ),
    standing(pair(385), 6, column(560, MARBLE)),
    bath(),
    standing(-420, 68, [
      times(3, (towel) => block(-38, -18 - towel * 18, 76, 18, nth([PURPLE, WHITE, RED], towel), 8)),
      at(0, -54, duck(), 0.8),
    ]),
    standing(415, 68, flip(duck()), 1.5),
    rising(9, 8, bubble(10, WHITE), bubble(16, '#ffe0f0')),
  ],
};
