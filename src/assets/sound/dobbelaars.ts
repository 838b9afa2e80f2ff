import type { Tune } from './tune';

/** A barrel-organ waltz, for menus and treasure. */
export const ORGAN_TUNE: Tune = {
  stepSeconds: 0.24,
  bars: [
    [-7, '9 . 12 . 17 .'],
    [-7, '16 14 12 . 9 .'],
    [-2, '10 . 14 . 19 17'],
    [-12, '16 . 12 . . .'],
    [-7, '9 10 12 . 21 .'],
    [-2, '19 17 14 . 10 .'],
    [-12, '12 . 7 . 16 .'],
    [-7, '17 . . . . .'],
  ],
};

export const CLOG_TUNE: Tune = {
  stepSeconds: 0.22,
  drums: true,
  bars: [
    [-8, '4 . 7 9 11 . 11 .'],
    [-8, '9 7 9 . 4 . . .'],
    [-12, '12 . 11 9 7 . 9 .'],
    [-13, '11 . 6 . . . . .'],
    [-8, '16 . 14 11 14 . 11 .'],
    [-3, '9 11 12 . 9 . . .'],
    [-13, '11 9 7 . 6 . 3 .'],
    [-8, '4 . . . . . . .'],
  ],
};
