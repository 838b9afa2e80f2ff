import { jitter, nth, spread, times } from '../jitter';
import { block, solid, stroke, tint } from '../marks';
import { CREAM, WHITE } from '../palette';
import { rect } from '../paths';
import { at, both, type Piece, row } from '../piece';

const BINDINGS = ['#c8404a', '#3f84c8', '#e0a83c', '#4ca060', '#9058c0', '#e07840', '#e8d8b0'];

/** A row of spines that stands on the origin. */
export const books = (half: number, salt: number): Piece =>
  row(Math.floor(half / 6.5), 13, (index) => {
    const height = 27 + jitter(index, salt) * 12;
    const binding = nth(BINDINGS, Math.floor(jitter(index, salt + 20) * 7));
    return [
      tint(rect(-6, -height, 11.5, height), binding),
      tint(`M-6 ${5 - height}h11.5v2.5h-11.5ZM-6-8h11.5v2.5h-11.5Z`, '#ffe9a8a0'),
      tint(rect(3, -height, 2.5, height), '#1c0c2c50'),
    ];
  });

export const bookPile = (count: number): Piece =>
  times(count, (index) =>
    at(spread(7, index), -index * 14, [
      block(-28, -14, 56, 14, nth(BINDINGS, index + count)),
      tint(rect(-20, -10, 46, 6), CREAM),
    ]),
  );

export const openBook = (cover: string): Piece =>
  both(
    solid('M0 14L30 9V-12L0-6Z', cover),
    solid('M0 10Q12 2 26 5V-18Q12-21 0-11Z', CREAM),
    stroke('M6-8Q13-13 21-12M6-1Q13-6 21-5', 1.2, '#907860'),
  );

export const paper = (colour = CREAM): Piece => [
  solid('M-12-16H12Q9 0 13 16H-11Q-15 0-12-16Z', colour),
  stroke('M-7-8H6M-8-1H5M-7 6H2', 1.3, '#907860'),
];

export const inkwell = (): Piece => [
  solid('M1-12Q2-44 24-54Q24-28 1-12Z', WHITE),
  stroke('M0-10L17-42', 1.3),
  block(-9, -14, 18, 14, '#34306c', 5),
];
