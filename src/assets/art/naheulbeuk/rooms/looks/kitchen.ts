import { darker } from '../../../paint/colour';
import { icon } from '../../../paint/icon';
import { sway } from '../../../paint/motion';
import { nth, times } from '../../../room/jitter';
import type { RoomLook } from '../../../room/look';
import { ball, block, disc, dot, faced, glyph, gradient, inside, rod, solid, stroke } from '../../../room/marks';
import { toss } from '../../../room/motions';
import {
  BLUE,
  BRIGHTS,
  COPPER,
  CREAM,
  DARK_WOOD,
  FIRELIGHT,
  GLOOM,
  GOLD,
  GREEN,
  IRON,
  ORANGE,
  PALE_WOOD,
  RED,
  STEEL,
  WHITE,
  WOOD,
} from '../../../room/palette';
import { steam } from '../../../room/particles';
import { arch, ellipse } from '../../../room/paths';
import { at, light, moving, type Piece, row } from '../../../room/piece';
import { hanging, mounted, standing } from '../../../room/place';
import { chain } from '../../../room/props/clutter';
import { flame } from '../../../room/props/fire';
import { beams, cupboard, shelf } from '../../../room/props/furniture';
import { barrel, cauldron, sack } from '../../../room/props/stores';
import { chequer, masonry, mottled } from '../../../room/surfaces';

const pan = (size: number): Piece =>
  moving(
    sway(5, 2.2),
    rod('M0 0V36', 5, DARK_WOOD),
    ball(0, 34 + size, size, COPPER),
    stroke(ellipse(0, 34 + size, size - 6), 2, darker(COPPER)),
  );

const HEARTH: Piece = [
  faced('M-112 0V-160L-70-215V-520H70V-215L112-160V0Z', masonry('#cc6848', 34, 17)),
  inside(arch(82, 138), gradient(arch(82, 138), GLOOM, '#d8501c')),
  at(
    0,
    -166,
    shelf(
      120,
      row(5, 44, (index) => [ball(0, -17, 17, WHITE), stroke(ellipse(0, -17, 10), 2.5, index % 2 ? BLUE : RED)]),
    ),
  ),
  at(0, -124, chain(30)),
  at(0, -24, cauldron('#a8dc48'), 1.1),
  rod('M-50-3H50', 10, DARK_WOOD),
  row(3, 34, () => at(0, -4, flame(), 0.72)),
  light(0, -40, 260, FIRELIGHT),
  steam(0, -105),
];

const STOVE: Piece = [
  block(-72, -82, 144, 82, IRON, 8),
  block(-48, -60, 96, 44, ORANGE, 8),
  at(
    0,
    -18,
    row(5, 17, () => stroke('M0 0V-40', 5)),
  ),
  block(-80, -90, 160, 12, STEEL),
  rod('M-6-102L-52-116', 5, DARK_WOOD),
  solid('M-10-106H68L60-91H-2Z', COPPER),
  at(
    29,
    -111,
    moving(toss(0, 62, 1.7), disc(0, 0, 30, 8, '#ffd678'), dot(-9, 0, 3, '#c88434'), dot(10, -1, 2.5, '#c88434')),
  ),
  light(0, -40, 170, FIRELIGHT),
];

const PANTRY: Piece = cupboard(96, 4, PALE_WOOD, (level) =>
  row(4, 42, (index) =>
    nth(
      [
        solid('M-18 0V-14L18-28V0Z', GOLD),
        [block(-13, -28, 26, 28, nth(BRIGHTS, index + level), 7), block(-14, -33, 28, 8, CREAM)],
        [disc(0, -11, 19, 11, COPPER), stroke('M-8-17l3 7M4-18l3 7', 2, CREAM)],
      ],
      index + level,
    ),
  ),
);

export const KITCHEN_LOOK: RoomLook = {
  name: 'kitchen',
  wall: mottled('#f4d488', '#fce6b0'),
  dado: chequer('#f4f0e4', '#68a4dc', 28),
  floor: chequer('#cc6c48', '#e8b888', 52),
  trim: WOOD,
  ambient: '#bcaccc',
  props: [
    beams(DARK_WOOD),
    standing(0, 4, PANTRY),
    standing(-245, 14, HEARTH),
    mounted(255, 245, [rod('M-100 0H100', 5, IRON), row(4, 54, (index) => pan(17 + ((index * 7) % 12)))]),
    standing(240, 34, STOVE),
    hanging(
      390,
      times(6, (index) => at(0, 52 + index * 27, disc(0, 0, 8, 15, '#c8504c'), 1, index % 2 ? 12 : -12)),
    ),
    standing(-415, 66, [sack(CREAM), at(44, 4, ball(0, -16, 17, GREEN))]),
    standing(405, 64, [barrel(), at(0, -98, glyph(icon('ham-shank'), '#e8786c', 60))]),
  ],
};
