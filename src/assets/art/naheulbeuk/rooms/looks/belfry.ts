import { darker, lighter } from '../../../paint/colour';
import { sway } from '../../../paint/motion';
import { times } from '../../../room/jitter';
import type { RoomLook } from '../../../room/look';
import { ball, block, dot, gradient, inside, rod, solid, stroke, tint } from '../../../room/marks';
import { COPPER, CREAM, DARK_WOOD, GOLD, IRON, PALE_WOOD, RED, STEEL, STONE, WHITE, WOOD } from '../../../room/palette';
import { arch, ellipse, rect } from '../../../room/paths';
import { at, light, moving, type Piece, row, strewn } from '../../../room/piece';
import { centred, hanging, lying, pair, standing } from '../../../room/place';
import { candle } from '../../../room/props/fire';
import { beams, column } from '../../../room/props/furniture';
import { archway } from '../../../room/props/openings';
import { cloud, moon } from '../../../room/props/outdoors';
import { crate } from '../../../room/props/stores';
import { masonry, planks } from '../../../room/surfaces';

const bell = (metal: string): Piece => [
  block(-12, -60, 24, 104, DARK_WOOD),
  at(
    0,
    48,
    moving(
      sway(17, 2.6),
      ball(6, 112, 11, IRON),
      solid('M0 6C-38 6-32 58-44 80Q-50 92-60 100Q0 116 60 100Q50 92 44 80C32 58 38 6 0 6Z', metal),
      stroke('M-31 36Q0 44 31 36M-45 84Q0 96 45 84', 3, darker(metal, 0.45)),
      stroke('M-19 48Q-21 66-27 76', 4, lighter(metal, 0.7)),
      block(-36, -9, 72, 19, WOOD),
      ball(0, 0, 5, STEEL),
    ),
  ),
  light(0, 110, 160, '#ffd890'),
];

const nightArch = (view: Piece): Piece =>
  archway(
    92,
    250,
    '#b8a4b4',
    gradient(arch(92, 250), '#1c2070', '#4058c0', '#b088d8'),
    at(
      0,
      -150,
      strewn(22, 90, 100, () => dot(0, 0, 1.6, CREAM)),
    ),
    view,
    at(-20, -62, cloud('#a8a0e8')),
    row(6, 32, () => at(0, 0, column(90, STONE), 0.45)),
    block(-95, -48, 190, 11, STONE),
  );

const BELL_PULL: Piece = moving(
  sway(2, 2.6),
  rod('M0-10V250', 3, PALE_WOOD),
  inside(
    rect(-8, 170, 16, 60, 8),
    times(6, (band) => tint(rect(-8, 170 + band * 10, 16, 10), band % 2 ? WHITE : RED)),
  ),
);

export const BELFRY_LOOK: RoomLook = {
  name: 'belfry',
  wall: masonry('#907c98', 54, 30),
  floor: planks('#946848', 56),
  ambient: '#b4acdc',
  props: [
    lying(pair(270), 2, nightArch([])),
    centred(nightArch(at(10, -170, moon(), 1.1))),
    beams(WOOD),
    hanging(-260, bell(GOLD), 1.15),
    hanging(260, bell(COPPER), 1.15),
    hanging(pair(425), bell('#68c8b0'), 0.62),
    hanging(pair(135), BELL_PULL),
    standing(
      -410,
      58,
      times(3, (coil) => rod(ellipse(0, -8 - coil * 9, 38 - coil * 4, 9), 7, PALE_WOOD)),
    ),
    standing(410, 58, [crate(), at(0, -66, candle())]),
  ],
};
