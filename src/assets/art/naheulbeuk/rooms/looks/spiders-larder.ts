import { sway } from '../../../paint/motion';
import { nth } from '../../../room/jitter';
import type { RoomLook } from '../../../room/look';
import { ball, block, dot, haze, solid, stroke } from '../../../room/marks';
import { BLUE, CREAM, GOLD, RED } from '../../../room/palette';
import { at, light, moving, type Piece, row, strewn } from '../../../room/piece';
import { aloft, hanging, mounted, pair, standing } from '../../../room/place';
import { bone, cobweb } from '../../../room/props/clutter';
import { shelf } from '../../../room/props/furniture';
import { barrel } from '../../../room/props/stores';
import { boot, helmet, pointedHat } from '../../../room/props/wardrobe';
import { mottled, rubble } from '../../../room/surfaces';

const SILK = '#ece4f4';

const dangling = (drop: number, piece: Piece): Piece =>
  moving(sway(5, 3.3), stroke(`M0-10V${drop + 6}`, 2, SILK), at(0, drop, piece));

const cocoon = (poking: Piece): Piece => [
  at(0, 88, poking, 0.8, 180),
  solid('M0 0C34 14 34 76 0 98C-34 76-34 14 0 0Z', SILK),
  stroke('M-16 16L22 30L-24 42L24 56L-18 72L12 84', 2, '#a898c0'),
];

const HAM: Piece = [
  at(0, 14, bone(), 0.7, 90),
  solid('M-7 18H7C46 60 30 92 0 92C-30 92-46 60-7 18Z', '#d8604c'),
  stroke('M-17 42L25 72M-26 60L10 88M17 42L-25 72M26 60L-10 88', 1.6, CREAM),
];

const PRESERVES: Piece = shelf(
  70,
  row(3, 42, (index) => [
    block(-16, -36, 32, 36, nth(['#a8e048', '#f078b0', '#f8b838'], index), 8),
    block(-18, -42, 36, 9, CREAM),
    strewn(3, 8, 8, () => dot(0, -17, 3)),
  ]),
);

export const SPIDERS_LARDER_LOOK: RoomLook = {
  name: 'spiders-larder',
  wall: rubble('#68447c', 54),
  floor: mottled('#4c6458', '#80a070'),
  trim: '#7c5c90',
  ambient: '#b0a0cc',
  props: [
    aloft(0, 145, [haze(210, 190, '#a0f060', 0.5), cobweb(205), light(0, 0, 320, '#a0e070')]),
    aloft(pair(400), 215, cobweb(150)),
    mounted(-255, 52, PRESERVES),
    hanging(-300, dangling(60, cocoon(at(0, -40, boot(RED), 1, 180)))),
    hanging(-195, dangling(84, HAM)),
    hanging(205, dangling(56, cocoon(pointedHat(BLUE)))),
    hanging(305, dangling(120, HAM)),
    hanging(400, dangling(50, cocoon(helmet()))),
    hanging(-405, dangling(110, solid('M0 0L34 26V50H-34V26Z', GOLD))),
    standing(pair(400), 62, [
      row(3, 36, () => ball(0, -19, 21, SILK)),
      row(2, 36, () => ball(0, -48, 20, SILK)),
      light(0, -30, 130, '#a0e070'),
    ]),
    standing(240, 50, [barrel('#8c6478'), at(10, -40, cobweb(46))]),
  ],
};
