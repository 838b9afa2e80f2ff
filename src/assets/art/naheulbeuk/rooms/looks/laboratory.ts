import { faded } from '../../../paint/colour';
import { times } from '../../../room/jitter';
import type { RoomLook } from '../../../room/look';
import { ball, block, dot, gradient, inside, rod, solid, stroke } from '../../../room/marks';
import { flash, travel } from '../../../room/motions';
import { COPPER, GOLD, GREEN, IRON, PINK, STEEL, WHITE } from '../../../room/palette';
import { bubble, steam } from '../../../room/particles';
import { rect } from '../../../room/paths';
import { at, light, moving, type Piece, row, strewn } from '../../../room/piece';
import { centred, mounted, standing } from '../../../room/place';
import { counter, shelf } from '../../../room/props/furniture';
import { gauge } from '../../../room/props/machines';
import { cauldron, flask } from '../../../room/props/stores';
import { chequer, masonry } from '../../../room/surfaces';

const VOLTS = '#88f0ff';

const COIL: Piece = [
  solid('M-40 0L-24-34H24L40 0Z', IRON),
  times(9, (turn) => block(-22 + turn, -46 - turn * 12, 44 - turn * 2, 12, COPPER, 6)),
  ball(0, -166, 27, STEEL),
  at(
    0,
    -166,
    times(3, (index) =>
      at(
        0,
        0,
        moving(
          flash(0.7 + index * 0.23),
          stroke('M0-26L-12-44L8-54L-8-74L4-92', 8, faded(VOLTS, 0.5)),
          stroke('M0-26L-12-44L8-54L-8-74L4-92', 3, WHITE),
        ),
        1,
        index * 62 - 62,
      ),
    ),
  ),
  light(0, -166, 210, VOLTS),
];

const fizz = (colour: string): Piece =>
  times(3, (index) =>
    at(index * 9 - 9, 0, moving(travel(0, -80, 1.8 + index * 0.4, 6), bubble(5 + index * 2, colour))),
  );

const TANK: Piece = [
  rod('M-40-230V-520M40-230V-262H170V-520', 11, COPPER),
  inside(
    rect(-72, -216, 144, 190, 18),
    gradient(rect(-72, -216, 144, 190), '#c8ff78', '#20b070'),
    at(
      0,
      -120,
      strewn(14, 58, 80, (index) => bubble(4 + (index % 4) * 2)),
    ),
    stroke('M-54-190V-70', 8, '#ffffff80'),
  ),
  [-34, -236].map((y) => at(0, y, [block(-84, 0, 168, 32, IRON, 8), row(7, 22, () => dot(0, 16, 3, STEEL))])),
  light(0, -120, 280, '#80ff80'),
];

const STILL: Piece = counter(
  104,
  '#487888',
  rod('M-56-86C-56-150 20-150 0-112C-14-88 56-140 56-60', 4, '#d4eef4'),
  at(-56, 0, flask(0, '#ff58b0'), 2.1),
  at(4, 0, flask(2, GOLD), 1.2),
  at(58, 0, flask(1, '#50c8ff'), 1.7),
  at(-56, -90, fizz(PINK)),
  at(58, -70, fizz(VOLTS)),
  light(-30, -40, 180, PINK),
);

export const LABORATORY_LOOK: RoomLook = {
  name: 'laboratory',
  wall: masonry('#387c80', 48, 48),
  floor: chequer('#30485c', '#78a0a0', 40),
  trim: COPPER,
  props: [
    centred(TANK),
    mounted(
      275,
      215,
      shelf(
        88,
        row(5, 33, (index) => at(0, 0, flask(index + 3), 0.85)),
      ),
    ),
    mounted(-360, 200, gauge(), 1.3),
    standing(-235, 34, COIL, 1.1),
    standing(255, 44, STILL),
    standing(-405, 64, [cauldron('#c868ff'), steam(0, -70, '#e0a8ff')], 0.9),
    standing(420, 68, flask(0, GREEN), 1.9),
  ],
};
