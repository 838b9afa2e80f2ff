import { INK } from '../../../paint/colour';
import { bob, spin } from '../../../paint/motion';
import type { RoomLook } from '../../../room/look';
import { ball, block, disc, haze, solid, stroke } from '../../../room/marks';
import { shimmer, twinkle } from '../../../room/motions';
import { GOLD, GREEN, IRON, PINK } from '../../../room/palette';
import { glint, hovering, sparkle } from '../../../room/particles';
import { ellipse } from '../../../room/paths';
import { around, at, glowing, light, moving, type Piece, row } from '../../../room/piece';
import { lying, mounted, standing } from '../../../room/place';
import { bookPile, books, inkwell, openBook } from '../../../room/props/books';
import { rug } from '../../../room/props/cloth';
import { skull } from '../../../room/props/clutter';
import { candle } from '../../../room/props/fire';
import { column, counter, cupboard, shelf } from '../../../room/props/furniture';
import { flask } from '../../../room/props/stores';
import { masonry, panels, wallpaper } from '../../../room/surfaces';

const MAGIC = '#f078ff';

const statuette = (index: number): Piece => [
  block(-12, -7, 24, 7, IRON, 1),
  solid('M-9-7L-5-22L-12-31L-3-26H3L12-31L5-22L9-7Z', index % 2 ? GOLD : '#70e0b8'),
  ball(0, -31, 6, index % 2 ? GOLD : '#70e0b8'),
];

/** Eleven statuettes, and a dusty gap where the twelfth belongs. */
const COLLECTION: Piece = [
  cupboard(88, 4, '#58306c', (level) =>
    level === 0
      ? books(78, 3)
      : row(4, 39, (index) =>
          level === 2 && index === 2
            ? [stroke(ellipse(0, -3, 13, 3), 2, PINK), glint(0, -20, PINK)]
            : statuette(index + level),
        ),
  ),
  light(0, -130, 190, GOLD),
];

const CRYSTAL_BALL: Piece = [
  solid('M-26 0L-14-22H14L26 0Z', GOLD),
  ball(0, -52, 36, '#c060f0'),
  at(0, -52, [
    moving(spin(5), stroke('M0 0C10-8 18 8 4 15C-16 22-26-6-10-19Q6-28 20-16', 4, '#ffd8ff')),
    glowing(shimmer(2.4), haze(80, 80, MAGIC, 0.55)),
  ]),
  light(0, -50, 220, MAGIC),
];

const ROSE_WINDOW: Piece = [
  ball(0, 0, 98, '#58306c'),
  ball(0, 0, 86, '#281850'),
  around(10, (index) => solid('M0-24Q-32-62 0-84Q32-62 0-24Z', index % 2 ? '#f0588c' : '#58b8f0')),
  ball(0, 0, 26, GOLD),
  disc(0, 0, 6, 18, INK),
  light(0, 0, 220, MAGIC),
];

export const STUDY_LOOK: RoomLook = {
  name: 'study',
  wall: wallpaper('#643898', '#b890d8', 5, 9),
  dado: panels('#482858'),
  floor: masonry('#70486c', 150, 26),
  trim: '#c89838',
  ambient: '#b0a0d0',
  props: [
    mounted(0, 172, ROSE_WINDOW),
    lying(0, 56, rug('#a82858')),
    standing(-250, 14, COLLECTION, 1.1),
    mounted(265, 215, shelf(92, at(-28, 0, books(52, 8)), at(58, 0, skull()), at(58, -31, candle(14)))),
    standing(
      250,
      40,
      counter(100, '#6c3848', at(-38, 0, CRYSTAL_BALL), at(42, 0, bookPile(2)), at(48, -28, inkwell())),
    ),
    standing(-410, 62, [
      column(76, '#8c6ca8'),
      at(0, -104, moving(bob(6, 3), haze(50, 40, '#90ffb0', 0.6), at(0, 0, openBook(GREEN), 1.4))),
    ]),
    standing(415, 64, [bookPile(5), at(0, -70, flask(6))]),
    hovering(6, twinkle(3.1), sparkle(MAGIC)),
  ],
};
