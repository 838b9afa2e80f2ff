import { sway } from '../../../paint/motion';
import { times } from '../../../room/jitter';
import type { RoomLook } from '../../../room/look';
import { ball, faced, haze, inside, rod, solid, tint } from '../../../room/marks';
import { flutter, together, wander } from '../../../room/motions';
import { BLUE, GOLD, GREEN, PURPLE, RED, TEAL } from '../../../room/palette';
import { ellipse, lancet, puff } from '../../../room/paths';
import { at, both, light, moving, type Piece } from '../../../room/piece';
import { aloft, centred, lying, standing } from '../../../room/place';
import { bookPile, books, openBook } from '../../../room/props/books';
import { rug } from '../../../room/props/cloth';
import { candle } from '../../../room/props/fire';
import { cupboard, ladder, table } from '../../../room/props/furniture';
import { chequer, masonry, panels } from '../../../room/surfaces';

const MAHOGANY = '#9c5034';

const bookcase = (half: number, salt: number): Piece =>
  cupboard(half, 10, MAHOGANY, (level) => books(half - 9, salt + level));

const flyingBook = (cover: string): Piece =>
  moving(
    together(wander(34, 14, 7), flutter(0.45, 0.6), sway(12, 3)),
    at(0, 0, [haze(44, 36, '#fff0b0', 0.5), openBook(cover)], 1.15),
  );

const GLOBE: Piece = [
  rod('M0-4V-30M-22 0H22', 7, MAHOGANY),
  inside(
    ellipse(0, -68, 34),
    ball(0, -68, 34, BLUE),
    at(-12, -80, tint(puff(16, 11, 5), GREEN)),
    at(15, -56, tint(puff(12, 15, 5), GREEN)),
  ),
  rod('M16-106C60-80 40-14-16-30', 3, GOLD),
];

export const LIBRARY_LOOK: RoomLook = {
  name: 'library',
  wall: panels('#6c4060'),
  floor: masonry('#a86c44', 150, 24),
  ambient: '#b4a0c8',
  props: [
    centred(
      solid(lancet(84, 268), MAHOGANY),
      at(0, -40, faced(lancet(70, 216), chequer('#5cb0e8', '#ffe08c', 24))),
      rod('M0-40V-254', 6, MAHOGANY),
      light(0, -140, 240, '#b0d0ff'),
    ),
    (stage) => both(times(stage.half / 180 - 0.5, (index) => at(198 + index * 180, 4, bookcase(88, index * 10)))),
    lying(0, 56, rug('#2c7c64')),
    lying(-285, 30, at(0, 0, ladder(290), 1, 9)),
    standing(255, 52, table(70, MAHOGANY, at(-26, 0, bookPile(3)), at(38, 0, candle(34)))),
    standing(-410, 62, [bookPile(6), at(0, -84, candle(18))]),
    standing(410, 62, GLOBE),
    aloft([-190, 370], 200, flyingBook(RED)),
    aloft([-350, 200], 190, flyingBook(TEAL)),
    aloft(-165, 100, flyingBook(PURPLE)),
  ],
};
