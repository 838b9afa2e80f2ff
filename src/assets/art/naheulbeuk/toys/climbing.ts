import { box, cel, line } from '../../paint/cel';
import { darker } from '../../paint/colour';
import { type Picture, picture, stamp } from '../../paint/picture';
import { CREAM, chair, GOLD } from './props';

const BINDINGS = ['#3c82e0', '#c5343f', '#4c9e3c', '#9a55d6', '#e8762c'];
const BOOK_WIDTH = 58;

/** `shelf` varies the colours and the untidiness from one pile to the next. */
export function bookPile(books: number, thickness: number, shelf: number): Picture {
  return picture(`toy:books:${books}:${shelf}`, BOOK_WIDTH + 12, books * thickness + 3, (brush) => {
    for (let book = books - 1; book >= 0; book--) {
      const mixed = book * 3 + shelf * 2;
      const colour = BINDINGS[mixed % BINDINGS.length] ?? GOLD;
      const [x, y] = [3 + (mixed % 4) * 2, 1.5 + book * thickness];
      cel(brush, box(x, y, BOOK_WIDTH, thickness, 4), colour, { ink: 2.6, depth: 3 });
      if (mixed % 2 === 0) {
        line(brush, `M${x + 9} ${y + 3}v${thickness - 6}m${BOOK_WIDTH - 18} 0v${6 - thickness}`, 2, GOLD);
        cel(brush, box(x + 19, y + 5, BOOK_WIDTH - 38, thickness - 10, 1), GOLD, { ink: 1.2, depth: 0 });
      } else {
        cel(brush, box(x + 7, y + 4, BOOK_WIDTH - 8, thickness - 8, 2), CREAM, { ink: 1.4, depth: 0 });
        line(brush, `M${x + 14} ${y + thickness / 2}h${BOOK_WIDTH - 22}`, 1, darker(CREAM));
      }
    }
  });
}

/** The usual chair, cracked and bandaged. */
export function ricketyChair(width: number, height: number): Picture {
  return picture('toy:rickety-chair', width, height, (brush) => {
    stamp(brush, chair(width, height), 0, 0);
    line(brush, `M${width / 2} ${height / 2 + 8}l-4 3l6 1l-3 3M4 ${height * 0.36}l6 3l-3 4l7 2`, 1.8);
    for (const [x, y] of [
      [1.5, height * 0.2],
      [width - 19, height * 0.68],
      [1.5, height * 0.85],
    ] as const) {
      cel(brush, box(x, y, 16, 13, 3), CREAM, { ink: 2, depth: 2 });
      line(brush, `M${x + 1} ${y + 6}l14 -3M${x + 1} ${y + 10}l14 -3`, 1);
    }
  });
}
