import { darker, lighter } from '../../paint/colour';
import { jitter, times } from '../jitter';
import { block, dot, faced, haze, solid, stroke, tint } from '../marks';
import { wander } from '../motions';
import { CREAM, DARK_WOOD, GOLD } from '../palette';
import { arch, burst, puff } from '../paths';
import { at, light, moving, type Piece, strewn } from '../piece';
import { frieze, type Placement } from '../place';
import type { Surface } from '../surface';
import { masonry } from '../surfaces';

export const stars =
  (): Placement =>
  ({ half, top }) =>
    at(
      0,
      -top * 0.6,
      strewn(60, half, top * 0.4, (index) => (index % 6 ? dot(0, 0, 1.3, '#e8e4ff') : tint(burst(6, 1.5, 4), CREAM))),
    );

export const moon = (): Piece => [
  haze(110, 110, '#cfe0ff', 0.5),
  dot(0, 0, 38, '#fff8d8'),
  [dot(-12, -10, 8, '#e6dcb8'), dot(14, 12, 10, '#e6dcb8'), dot(-12, 18, 4, '#e6dcb8'), dot(14, -18, 4, '#e6dcb8')],
  light(0, 0, 190, '#a8c0ff'),
];

export const cloud = (colour: string): Piece => [
  at(3, 5, tint(puff(62, 17), darker(colour, 0.15))),
  tint(puff(62, 17), colour),
  at(-8, -14, tint(puff(30, 15, 7), colour)),
];

export const driftingCloud = (colour: string): Piece => moving(wander(22, 2, 17), cloud(colour));

/** A range of peaks along the horizon. */
export const mountains = (colour: string, height: number): Placement =>
  frieze(0, height * 1.25, (index) =>
    at(
      0,
      0,
      [
        tint('M-105 0L-40-58L-28-62L0-100L38-55L50-52L105 0Z', colour),
        tint('M0-100L38-55L50-52L105 0H22L4-34L14-58Z', darker(colour, 0.18)),
        tint('M0-100L20-76L9-79L2-68L-7-79L-19-74Z', lighter(colour, 0.55)),
      ],
      (height / 100) * (0.7 + jitter(index, height) * 0.4),
    ),
  );

export const pine = (colour: string, snow?: string): Piece => [
  block(-8, -26, 16, 26, DARK_WOOD),
  times(3, (tier) =>
    at(
      0,
      -22 - tier * 42,
      [
        solid('M0-78Q22-30 54-4Q36 6 20 0Q0 9-20 0Q-36 6-54-4Q-22-30 0-78Z', colour),
        snow ? solid('M0-78Q14-46 34-24Q20-16 12-25Q0-12-10-25Q-22-16-34-24Q-14-46 0-78Z', snow) : [],
      ],
      1 - tier * 0.2,
    ),
  ),
];

export const bush = (colour: string, berry = lighter(colour)): Piece =>
  at(0, -20, [solid(puff(44, 24), colour), strewn(7, 30, 13, () => dot(0, 0, 3, berry))]);

export function battlement(half: number, height: number, surface: Surface): Piece {
  const merlons = Math.max(2, Math.round(half / 26));
  const step = (half * 2) / (merlons * 2 - 1);
  return faced(`M${-half} 0V${-height}${`h${step}v20h${step}v-20`.repeat(merlons - 1)}h${step}V0Z`, surface);
}

export const turret = (surface: Surface, roof: string): Piece => [
  faced('M-52 0L-45-190H45L52 0Z', surface),
  tint('M26-190H45L52 0H30Z', '#1c0c2c40'),
  faced('M-62-186Q-20-225 0-282Q20-225 62-186Q0-172-62-186Z', masonry(roof, 20, 14)),
  at(0, -122, [solid(arch(12, 38), '#ffd75e'), stroke('M0 0V-38M-12-18H12'), light(0, -20, 70, GOLD)]),
];
