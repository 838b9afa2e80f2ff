import { faded, lighter } from '../../../paint/colour';
import { jitter, nth, spread, times } from '../../../room/jitter';
import type { RoomLook } from '../../../room/look';
import { ball, block, gradient, rod, solid, stroke, tint } from '../../../room/marks';
import { CREAM, DARK_WOOD, GLOOM, GOLD } from '../../../room/palette';
import { falling } from '../../../room/particles';
import { ellipse, rect } from '../../../room/paths';
import { at, light, type Piece, row, strewn } from '../../../room/piece';
import { centred, hanging, lying, pair, standing } from '../../../room/place';
import { paper } from '../../../room/props/books';
import { cupboard } from '../../../room/props/furniture';
import { chequer, masonry } from '../../../room/surfaces';

const CABINET = '#7c9c84';
const LAMPLIGHT = '#80f090';

const drawer = (open: boolean): Piece => [
  open
    ? [
        tint(rect(-25, -38, 50, 36), GLOOM),
        at(
          0,
          -30,
          row(3, 13, (index) => at(0, 0, paper(), 0.8, index * 14 - 14)),
        ),
      ]
    : [],
  at(0, open ? 9 : 0, [
    block(-26, -38, 52, 36, lighter(CABINET, open ? 0.3 : 0.1)),
    tint(rect(-11, -32, 22, 10), CREAM),
    stroke('M-9-13H9', 4, GOLD),
  ]),
];

const cabinet = (drawers: number): Piece => [
  block(-32, -drawers * 41 - 6, 64, drawers * 41 + 6, CABINET),
  times(drawers, (level) => at(0, -level * 41 - 2, drawer(jitter(level, drawers) < 0.25))),
];

const SCROLLS: Piece = cupboard(104, 5, DARK_WOOD, (level) =>
  row(8, 23, (index) =>
    times(jitter(index, level) < 0.5 ? 1 : 2, (layer) => [
      ball(layer * 3, -10 - layer * 19, 10, '#f0dca8'),
      stroke(ellipse(layer * 3, -10 - layer * 19, 4), 1.5, '#907860'),
    ]),
  ),
);

const GREEN_LAMP: Piece = [
  rod('M0-10V52', 2, GOLD),
  gradient('M-30 76H30L84 220H-84Z', faded(LAMPLIGHT, 0.45), faded(LAMPLIGHT, 0)),
  ball(0, 76, 10, '#f8ffd0'),
  solid('M-38 76Q-34 46 0 46Q34 46 38 76Z', '#24b058'),
  light(0, 110, 210, LAMPLIGHT),
];

const paperStack = (sheets: number): Piece =>
  times(sheets, (index) => block(spread(6, index) - 26, -9 - index * 9, 52, 9, index % 4 ? CREAM : '#e0b878', 1));

export const ARCHIVES_LOOK: RoomLook = {
  name: 'archives',
  wall: masonry('#6c6448', 44, 22),
  floor: chequer('#4c7460', '#a8a880', 48),
  trim: '#5c7460',
  ambient: '#a8a4bc',
  props: [
    centred(SCROLLS),
    standing(
      -260,
      10,
      row(4, 65, (index) => cabinet(nth([6, 4, 5, 3], index))),
    ),
    standing(
      260,
      10,
      row(4, 65, (index) => cabinet(nth([4, 3, 6, 5], index))),
    ),
    hanging(pair(205), GREEN_LAMP),
    standing(pair(415), 62, [paperStack(12), at(-42, 8, paperStack(5))]),
    lying(
      [-230, 210],
      58,
      strewn(4, 70, 12, (index) => at(0, 0, paper(), 0.9, 70 + index * 25)),
    ),
    falling(8, 8, 22, paper()),
  ],
};
