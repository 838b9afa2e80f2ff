import { sway } from '../../../paint/motion';
import { nth, spread, times } from '../../../room/jitter';
import type { RoomLook } from '../../../room/look';
import { block, rod, solid, stroke } from '../../../room/marks';
import { BRIGHTS, CREAM, DARK_WOOD, RED, TEAL } from '../../../room/palette';
import { at, moving, type Piece, row } from '../../../room/piece';
import { hanging, standing } from '../../../room/place';
import { cupboard } from '../../../room/props/furniture';
import { crate } from '../../../room/props/stores';
import { duck, teddy } from '../../../room/props/toys';
import { boot, helmet, pointedHat, sock, umbrella } from '../../../room/props/wardrobe';
import { chequer, planks } from '../../../room/surfaces';

const oddment = (index: number): Piece => {
  const colour = nth(BRIGHTS, index * 3);
  return nth(
    [
      boot(colour),
      at(0, 0, teddy(), 0.55),
      at(0, 0, pointedHat(colour), 0.7),
      at(-4, -42, sock(colour), 0.85),
      at(0, 0, helmet(), 0.75),
      boot(colour),
      at(0, 0, duck(), 0.65),
    ],
    index,
  );
};

const labelledShelves = (salt: number): Piece => [
  cupboard(104, 5, '#6890b8', (level) => row(3, 62, (index) => oddment(index + level * 3 + salt))),
  times(5, (level) =>
    at(
      0,
      -level * 48 - 11,
      row(3, 62, () => [block(-11, 0, 22, 10, CREAM, 1), stroke('M-5 5H5', 1.2)]),
    ),
  ),
];

const heap = (levels: number): Piece =>
  times(levels, (level) =>
    at(
      0,
      (level - levels + 1) * 28,
      row(level + 1, 38, (index) =>
        at(0, -14, at(0, 18, boot(nth(BRIGHTS, index * 3 + level))), 1, spread(70, index, level)),
      ),
    ),
  );

const openUmbrella = (colour: string): Piece =>
  moving(
    sway(9, 3.4),
    stroke('M0-10V50', 1.5, CREAM),
    rod('M0 60V138C0 154-18 154-18 138', 3, DARK_WOOD),
    solid('M-60 96C-54 36 54 36 60 96Q40 82 20 96Q0 82-20 96Q-40 82-60 96Z', colour),
    solid('M0 51Q18 66 20 96Q0 82-20 96Q-18 66 0 51Z', CREAM),
  );

export const LOST_PROPERTY_LOOK: RoomLook = {
  name: 'lost-property',
  wall: planks('#d0b078', 58),
  floor: chequer('#988ca0', '#80748c', 90),
  trim: '#5878a0',
  ambient: '#bcb0d0',
  props: [
    standing(-262, 8, labelledShelves(0)),
    standing(262, 8, labelledShelves(4)),
    standing(0, 10, heap(7)),
    hanging(-125, openUmbrella(RED)),
    hanging(128, openUmbrella(TEAL)),
    standing(-410, 68, heap(3)),
    standing(410, 64, [
      row(5, 13, (index) => at(0, -16, umbrella(nth(BRIGHTS, index + 2)), 1.1, index * 10 - 20)),
      crate(),
    ]),
  ],
};
