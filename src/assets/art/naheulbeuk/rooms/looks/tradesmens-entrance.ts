import { sway } from '../../../paint/motion';
import { jitter } from '../../../room/jitter';
import type { RoomLook } from '../../../room/look';
import { ball, block, faced, rod, solid } from '../../../room/marks';
import { CREAM, DARK_WOOD, GREEN, IRON, ORANGE, PALE_WOOD, WOOD } from '../../../room/palette';
import { ellipse, rect } from '../../../room/paths';
import { around, at, moving, type Piece, row } from '../../../room/piece';
import { aloft, centred, frieze, lying, standing } from '../../../room/place';
import { ringHandle } from '../../../room/props/openings';
import { cloud } from '../../../room/props/outdoors';
import { barrel, crate, sack } from '../../../room/props/stores';
import { masonry, mottled, planks, rubble, sky } from '../../../room/surfaces';

const HOUSE: Piece = [
  faced(rect(-300, -222, 440, 222), mottled('#f4dcb4', '#fff0d0')),
  faced(rect(-300, -56, 440, 56), masonry('#c87858', 36, 18)),
  rod('M-296-58V-220M-110-58V-220M136-58V-220M-296-58H136M-296-220L-110-58M-110-220L-296-58', 11, DARK_WOOD),
  faced('M-330-214L-290-300H130L170-214Z', masonry('#cc5444', 30, 20)),
  block(-66, -178, 132, 178, DARK_WOOD),
  faced(rect(-55, -167, 110, 167), planks('#48a08c', 22)),
  at(34, -86, ringHandle(), 0.8),
  block(-20, -42, 40, 36, '#348070'),
];

const HOIST: Piece = [
  rod('M80 0V-250H-70M80-185L15-250', 13, WOOD),
  ball(-50, -238, 14, IRON),
  at(-50, -236, moving(sway(7, 3), rod('M0 0V52L-30 82M0 52L30 82', 2.5, CREAM), at(0, 144, crate()))),
];

const CART: Piece = [
  row(4, 24, (index) => ball(0, -70 - (index % 2) * 9, 15, index % 2 ? ORANGE : GREEN)),
  rod('M40-44L92-60', 5, WOOD),
  faced('M-58-68H58L48-26H-48Z', masonry(WOOD, 200, 14)),
  at(0, -24, [around(8, () => rod('M0 0V-22', 2, PALE_WOOD)), rod(ellipse(0, 0, 24), 5, DARK_WOOD)]),
];

export const TRADESMENS_ENTRANCE_LOOK: RoomLook = {
  name: 'tradesmens-entrance',
  wall: sky('#fff0a8', '#ffc0c0', '#98c8f0'),
  floor: rubble('#bca090', 38),
  ambient: '#dcc8dc',
  props: [
    aloft([-410, 420], 215, cloud('#fff4f0')),
    frieze(2, 30, (index) => solid(`M-14 0V${-78 - jitter(index) * 12}L0-102L14-82V0Z`, '#d8b088')),
    centred(HOUSE),
    lying(285, 16, HOIST),
    standing(-235, 44, [at(-38, 0, crate()), at(36, 0, crate(WOOD)), at(0, -66, crate(), 0.9, -3)]),
    standing(165, 44, [barrel(), at(52, 12, sack())]),
    standing(415, 60, [row(2, 66, () => barrel('#c0603c')), at(0, -76, barrel(), 0.9)], 0.9),
    standing(-410, 66, CART),
  ],
};
