import type { RoomLook } from '../../../room/look';
import { ball, block, dot, faced, gradient, rod, solid } from '../../../room/marks';
import { BLUE, CREAM, DARK_WOOD, GOLD, ORANGE, PALE_WOOD, RED, WOOD } from '../../../room/palette';
import { mote, rising, steam } from '../../../room/particles';
import { arch, rect } from '../../../room/paths';
import { at, both, light, type Piece, row } from '../../../room/piece';
import { centred, lying, pair, standing } from '../../../room/place';
import { books } from '../../../room/props/books';
import { flag } from '../../../room/props/cloth';
import { cupboard, table } from '../../../room/props/furniture';
import { archway } from '../../../room/props/openings';
import { barrel, chest, crate, sack } from '../../../room/props/stores';
import { masonry, panels, rubble, stripes } from '../../../room/surfaces';

const chair = (colour: string): Piece => [
  rod('M-20 0V-92H20V0M-20-74H20M-20-58H20', 6, colour),
  block(-26, -42, 52, 11, RED),
];

const WARDROBE: Piece = [
  faced(rect(-46, -140, 92, 140), panels('#58988c', 46, 70)),
  block(-52, -150, 104, 13, '#58988c'),
  both(ball(7, -70, 4, GOLD)),
];

const MATTRESS: Piece = faced(rect(-70, -20, 140, 40, 16), stripes(CREAM, BLUE, 8));

const LEFT_PILE: Piece = [
  at(-30, -118, chair(PALE_WOOD), 1, -28),
  at(40, -8, WARDROBE, 1, 14),
  at(-66, 0, barrel(), 1.15),
  at(-46, -104, MATTRESS, 1, -16),
  at(4, 6, crate()),
];

const RIGHT_PILE: Piece = [
  at(10, -196, table(66, PALE_WOOD), 1, 168),
  at(-46, 0, crate(WOOD), 1.25),
  at(
    56,
    0,
    cupboard(52, 2, '#a85870', (level) => books(44, level)),
    1,
    6,
  ),
  at(-14, -104, barrel(), 1, -72),
  at(50, -112, chest(), 0.8, 14),
];

const stake = (): Piece => [solid('M-8 0V-70L0-100L8-70V0Z', WOOD), solid('M-8-70L0-100L8-70Z', CREAM)];

const STAKES: Piece = [row(3, 44, () => both(at(-16, 0, stake(), 0.9, 28))), rod('M-72-30H72', 8, DARK_WOOD)];

export const BARRICADE_LOOK: RoomLook = {
  name: 'barricade',
  wall: masonry('#885868', 84, 40),
  floor: rubble('#786068', 60),
  ambient: '#c8b0d0',
  props: [
    centred(
      archway(128, 262, '#a88088', gradient(arch(128, 262), '#701838', '#f06028', '#ffc850')),
      light(0, -120, 380, '#ff8040'),
      [-14, 10, -4].map((angle, index) =>
        at(0, -190 + index * 46, [block(-156, -12, 312, 24, WOOD), both(dot(140, 0, 3))], 1, angle),
      ),
    ),
    lying([-325, 320], -60, flag(RED, 190)),
    standing(0, 16, [
      at(-60, -50, chair(WOOD), 1, -20),
      at(70, -56, MATTRESS, 1, 20),
      table(110, DARK_WOOD),
      row(6, 48, () => sack()),
    ]),
    standing(-245, 30, LEFT_PILE),
    standing(250, 30, RIGHT_PILE),
    standing(pair(405), 70, STAKES),
    lying([-175, 160], -170, steam(0, 0, '#c0b0c8'), 1.6),
    rising(6, 5, mote(ORANGE, 7)),
  ],
};
