import { darker, lighter } from '../../../paint/colour';
import { spin } from '../../../paint/motion';
import type { RoomLook } from '../../../room/look';
import { block, haze, rod, solid, stroke, tint } from '../../../room/marks';
import { flash, travel } from '../../../room/motions';
import { CREAM, GOLD, PURPLE, WATER } from '../../../room/palette';
import { droplet, falling } from '../../../room/particles';
import { around, at, flip, light, moving, type Piece, strewn } from '../../../room/piece';
import { aloft, frieze, hanging, lying, standing } from '../../../room/place';
import { flag } from '../../../room/props/cloth';
import { puddle, ripple } from '../../../room/props/clutter';
import { battlement, cloud, mountains } from '../../../room/props/outdoors';
import { masonry, sky } from '../../../room/surfaces';

const SLATE = '#7880a4';

const GARGOYLE: Piece = [
  block(-44, -72, 88, 72, SLATE),
  block(-52, -82, 104, 14, lighter(SLATE, 0.1)),
  at(0, -82, [
    solid('M8-56Q14-128 70-140Q58-112 76-96Q54-94 60-68Q40-72 34-46Z', darker(SLATE, 0.15)),
    rod('M30-8Q66-6 56-40', 5, SLATE),
    solid('M-26 0L-24-56Q0-82 24-52Q46-22 34 0Z', '#98a0bc'),
    stroke('M-10-42V-2M26-28Q2-34 6-2'),
    solid('M-24-90Q-16-116 4-116Q-8-104-8-84Z', CREAM),
    solid('M-4-80Q-24-102-44-84L-68-76L-66-64H-44L-60-52Q-10-38-4-80Z', '#98a0bc'),
    solid('M-42-80L-26-84L-32-73Z', GOLD),
  ]),
  at(-60, -140, moving(travel(-16, 140, 0.9), droplet(WATER))),
  light(0, -130, 170, '#c0c8ff'),
];

const BOLT = 'M10-20L-26 62L2 58L-30 132L-6 128L-34 214L34 106L8 110L44 36L16 40L46-20Z';

const lightning = (period: number): Piece => [
  tint(BOLT, '#fff090d0'),
  light(0, 120, 230, '#d0c8ff'),
  moving(
    flash(period),
    at(0, 90, haze(150, 170, '#b0a0ff', 0.55)),
    stroke(BOLT, 9, '#c0b0ff70'),
    tint(BOLT, '#fffcc8'),
  ),
];

const RAIN: Piece = strewn(7, 60, 70, () => stroke('M0 0l-7 26', 1.8, '#d0e0ffb0'));

export const ROOFTOP_LOOK: RoomLook = {
  name: 'rooftop',
  wall: sky('#58a8a0', '#484890', '#241848'),
  floor: masonry('#586490', 48, 30),
  ambient: '#c8c4ec',
  props: [
    aloft(0, 180, [
      haze(240, 150, '#d070ff', 0.7),
      moving(
        spin(14),
        around(3, () => stroke('M0-14C50-40 84 30 30 78Q-20 108-76 70', 9, '#e8b8ff60')),
      ),
    ]),
    mountains('#343c70', 130),
    hanging(-165, lightning(3.7)),
    hanging(330, flip(lightning(5.3))),
    hanging(175, lightning(4.6), 0.7),
    frieze('top', 140, (index) => at(0, 14 + (index % 2) * 16, cloud(index % 2 ? '#585090' : '#403870'), 1.5)),
    ({ half }) => at(0, 2, battlement(half + 20, 68, masonry(SLATE, 52, 24))),
    standing(-275, 34, flip(GARGOYLE)),
    standing(275, 34, GARGOYLE),
    lying([-400, 170, 410], 62, [puddle('#90b0f0'), ripple()]),
    standing(-430, 20, flag(PURPLE, 190)),
    falling(11, 0.75, 0, RAIN),
  ],
};
