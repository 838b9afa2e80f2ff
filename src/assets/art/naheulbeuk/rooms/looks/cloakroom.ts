import { sway } from '../../../paint/motion';
import { nth, times } from '../../../room/jitter';
import type { RoomLook } from '../../../room/look';
import { ball, block, faced, solid, stroke } from '../../../room/marks';
import {
  BLUE,
  BRIGHTS,
  CREAM,
  DARK_WOOD,
  GOLD,
  GREEN,
  PALE_WOOD,
  PINK,
  PURPLE,
  RED,
  STEEL,
  WOOD,
} from '../../../room/palette';
import { glint } from '../../../room/particles';
import { arch } from '../../../room/paths';
import { at, moving, type Piece, row } from '../../../room/piece';
import { centred, hanging, mounted, pair, standing } from '../../../room/place';
import { bookPile } from '../../../room/props/books';
import { lantern } from '../../../room/props/fire';
import { counter, shelf } from '../../../room/props/furniture';
import { barrel, chest } from '../../../room/props/stores';
import { boot, cloak, featheredHat, helmet, pointedHat, umbrella } from '../../../room/props/wardrobe';
import { chequer, panels, planks, stripes } from '../../../room/surfaces';

const HATS = [pointedHat(PURPLE), helmet(), featheredHat(GREEN), featheredHat(RED), pointedHat(BLUE), helmet()];

const rail = (first: number): Piece => [
  shelf(
    112,
    row(3, 74, (index) => nth(HATS, first + index)),
  ),
  block(-108, 9, 216, 22, DARK_WOOD),
  at(
    0,
    22,
    row(4, 55, (index) => [
      ball(0, -2, 7, GOLD),
      moving(sway(4, 2.8), at(0, 0, cloak(nth(BRIGHTS, first + index)), 0.95)),
    ]),
  ),
];

const DESK_BELL: Piece = [
  block(-19, -6, 38, 6, DARK_WOOD),
  at(0, -6, solid(arch(16, 19), GOLD)),
  ball(0, -28, 4, GOLD),
  glint(9, -20),
];

const TICKETS: Piece = times(3, (line) =>
  at(
    0,
    line * 36 - 188,
    row(5, 30, (index) => [
      block(-10, 0, 20, 26, nth([CREAM, GOLD, PINK], index + line)),
      at(
        0,
        15,
        row(1 + ((index + line) % 3), 5, () => stroke('M0-4v9', 2)),
      ),
      ball(0, 1, 3, STEEL),
    ]),
  ),
);

export const CLOAKROOM_LOOK: RoomLook = {
  name: 'cloakroom',
  wall: stripes('#2c8484', '#3c9c94'),
  dado: panels(WOOD),
  floor: chequer('#c89868', '#9c6444', 56),
  trim: DARK_WOOD,
  ambient: '#b8a8d0',
  props: [
    centred(solid(arch(106, 250), PALE_WOOD), faced(arch(93, 237), planks('#6c3c44', 31)), TICKETS),
    mounted(-245, 200, rail(0)),
    mounted(245, 200, rail(3)),
    hanging(pair(385), lantern(50)),
    standing(0, 18, counter(135, '#c05844', at(112, 0, DESK_BELL), at(-105, 0, bookPile(2)))),
    standing(-405, 62, [
      row(3, 16, (index) => at(0, -8, umbrella(nth(BRIGHTS, index)), 1, index * 12 - 12)),
      at(0, 0, barrel(), 0.75),
    ]),
    standing(400, 62, [chest('#7c5ca8'), at(0, -72, boot(RED))]),
    standing(
      [-270, 240],
      40,
      row(2, 40, (index) => boot(index ? WOOD : GREEN)),
    ),
  ],
};
