import { icon } from '../../../paint/icon';
import { sway } from '../../../paint/motion';
import { nth } from '../../../room/jitter';
import type { RoomLook } from '../../../room/look';
import { ball, faced, rod, solid, stroke, tint } from '../../../room/marks';
import { BLUE, CREAM, GOLD, GREEN, ORANGE, PALE_WOOD, PURPLE, RED, TEAL, WOOD } from '../../../room/palette';
import { rect } from '../../../room/paths';
import { at, both, light, moving, type Piece, row } from '../../../room/piece';
import { frieze, mounted, type Placement, standing } from '../../../room/place';
import { shield, sword } from '../../../room/props/arms';
import { bookPile } from '../../../room/props/books';
import { counter, cupboard, shelf } from '../../../room/props/furniture';
import { barrel, crate, flask, hoard } from '../../../room/props/stores';
import { boot, featheredHat, helmet, pointedHat } from '../../../room/props/wardrobe';
import { mottled, planks, rubble } from '../../../room/surfaces';

const priceTag = (coins: number): Piece =>
  moving(
    sway(10, 2),
    stroke('M0 0V12', 1.5, CREAM),
    solid('M0 9L14 18V34H-14V18Z', CREAM),
    at(
      0,
      25,
      row(coins, 8, () => ball(0, 0, 3.5, GOLD)),
    ),
  );

const awning = (): Placement =>
  frieze('top', 54, (index) => [
    tint(rect(-27, 40, 54, 42), '#1c0c2c40'),
    solid('M-27-5H27V52C27 80-27 80-27 52Z', index % 2 ? CREAM : RED),
    stroke('M-27 48H27', 1.5, '#1c0c2c60'),
  ]);

const SCALES: Piece = [
  rod('M0 0V-76M-18-2H18', 5, GOLD),
  at(
    0,
    -72,
    moving(
      sway(8, 3),
      rod('M-40 0H40', 4, GOLD),
      both(stroke('M40 0L25 38M40 0L55 38', 1.5), ball(40, 32, 8, TEAL), solid('M21 37H59Q40 58 21 37Z', GOLD)),
      ball(0, 0, 6, RED),
    ),
  ),
];

const POTIONS: Piece = [
  cupboard(92, 4, PALE_WOOD, (level) => row(4, 40, (index) => at(0, 0, flask(index + level * 4), 0.9))),
  at(-52, -150, priceTag(2)),
  at(48, -102, priceTag(3)),
  light(0, -110, 190, '#ffd890'),
];

const GEAR_FOR_SALE: Piece = [
  faced(rect(-100, -62, 200, 124, 6), mottled('#a0385c', '#b84c70')),
  at(-66, 52, sword()),
  at(0, -8, shield(BLUE, icon('lion')), 1.1),
  at(66, -12, helmet(), 0.9),
  at(66, 46, boot(GREEN)),
  at(0, 30, priceTag(3)),
  light(0, 0, 190, '#ffd890'),
];

export const SHOP_LOOK: RoomLook = {
  name: 'shop',
  wall: planks('#5c9c64', 46),
  floor: rubble('#c09c78', 42),
  trim: WOOD,
  ambient: '#bcacd0',
  props: [
    mounted(
      0,
      150,
      shelf(
        100,
        row(3, 64, (index) => nth([pointedHat(PURPLE), bookPile(3), featheredHat(ORANGE)], index)),
      ),
    ),
    standing(-250, 10, POTIONS),
    mounted(255, 158, GEAR_FOR_SALE),
    awning(),
    standing(70, 26, counter(215, WOOD, at(78, 0, SCALES), at(-170, 0, hoard(), 0.4))),
    standing(-410, 62, [row(3, 18, (index) => at(0, -30, sword(), 1, index * 14 - 14)), barrel()]),
    standing(400, 62, [
      at(
        0,
        -70,
        row(3, 20, (index) => ball(0, (index % 2) * -8, 12, RED)),
      ),
      crate(),
      at(0, -52, priceTag(1)),
    ]),
  ],
};
