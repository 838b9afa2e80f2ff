import { bob } from '../../../paint/motion';
import { nth, spread } from '../../../room/jitter';
import type { RoomLook } from '../../../room/look';
import { ball, block, disc, faced, gradient, haze, rod, solid, stroke } from '../../../room/marks';
import { shimmer } from '../../../room/motions';
import { BLUE, CREAM, DARK_WOOD, GOLD, PINK, RED, STEEL, WHITE, WOOD } from '../../../room/palette';
import { arch, ellipse, rect } from '../../../room/paths';
import { at, glowing, light, moving, type Piece, row } from '../../../room/piece';
import { centred, lying, mounted, standing } from '../../../room/place';
import { sword } from '../../../room/props/arms';
import { bookPile, paper } from '../../../room/props/books';
import { skull, spike } from '../../../room/props/clutter';
import { barrier } from '../../../room/props/machines';
import { archway, bars } from '../../../room/props/openings';
import { crate } from '../../../room/props/stores';
import { boot } from '../../../room/props/wardrobe';
import { masonry, stripes } from '../../../room/surfaces';

const BOOTH: Piece = [
  faced(rect(-82, -200, 164, 200), stripes('#f0ecf0', BLUE, 20)),
  block(-60, -170, 120, 88, '#ffe090'),
  block(-94, -218, 188, 24, '#28488c'),
  at(0, -218, solid(arch(16, 30), RED)),
  at(0, -232, glowing(shimmer(1.1, 0), haze(70, 70, RED, 0.8))),
  at(-28, -100, paper(), 1.2, -8),
  block(4, -90, 44, 6, WHITE, 0),
  at(
    26,
    -104,
    moving(bob(13, 0.8), ball(0, -38, 9, RED), block(-4, -31, 8, 20, WOOD), block(-17, -12, 34, 12, DARK_WOOD)),
  ),
  block(-74, -84, 148, 12, WOOD),
  light(0, -120, 200, '#ffd890'),
];

const QUEUE: Piece = [
  row(2, 66, () => rod('M-33-52Q0-16 33-52', 6, RED)),
  row(3, 66, () => [disc(0, 0, 15, 5, GOLD), rod('M0-2V-58', 5, GOLD), ball(0, -62, 8, GOLD)]),
];

const NOTICES: Piece = [
  block(-88, -58, 176, 116, DARK_WOOD),
  block(-80, -50, 160, 100, '#d0a068'),
  at(
    0,
    -22,
    row(4, 38, (index) =>
      at(0, 0, [paper(index % 2 ? CREAM : PINK), stroke(ellipse(3, 5, 6), 2, RED)], 1.15, spread(12, index)),
    ),
  ),
  at(
    0,
    24,
    row(3, 48, (index) => [
      ball(0, 0, 19, WHITE),
      at(0, 0, nth([at(0, 13, sword(), 0.27), at(0, 10, skull(), 0.65), at(-2, 10, boot(WOOD), 0.45)], index)),
      stroke(`${ellipse(0, 0, 16)}M-11 11L11-11`, 3.5, RED),
    ]),
  ),
];

export const CHECKPOINT_LOOK: RoomLook = {
  name: 'checkpoint',
  wall: masonry('#c0b090', 92, 44),
  dado: stripes('#303050', GOLD, 24),
  floor: masonry('#8c8c9c', 70, 60),
  trim: '#78809c',
  props: [
    centred(
      archway(
        104,
        245,
        '#8890ac',
        gradient(arch(104, 245), '#282048', '#e8a858'),
        at(0, -96, [bars(104, 160), row(104 / 12, 24, () => at(0, 0, spike(22, STEEL), 1, 180))]),
      ),
    ),
    mounted(-262, 178, NOTICES),
    lying(-262, -170, light(0, 0, 190, '#ffd890')),
    standing(262, 26, BOOTH),
    standing(150, 46, barrier(290, '#28488c')),
    standing([-375, -243], 62, QUEUE),
    standing(415, 66, [crate(), at(0, -66, bookPile(2))]),
  ],
};
