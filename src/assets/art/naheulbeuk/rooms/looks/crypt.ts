import { spread, times } from '../../../room/jitter';
import type { RoomLook } from '../../../room/look';
import { ball, block, faced, gradient, inside, solid, stroke, tint } from '../../../room/marks';
import { GOLD } from '../../../room/palette';
import { fog } from '../../../room/particles';
import { arch, lancet, rect } from '../../../room/paths';
import { at, flip, light, type Piece, row } from '../../../room/piece';
import { aloft, centred, hanging, lying, pair, standing } from '../../../room/place';
import { bone, cobweb, skull } from '../../../room/props/clutter';
import { candle } from '../../../room/props/fire';
import { masonry, panels } from '../../../room/surfaces';

const TOMBSTONE = '#a0b0cc';
const SPIRIT = '#50c8ff';

const niche = (index: number): Piece => [
  solid(arch(32, 58), '#1c2448'),
  index % 3 === 1 ? [at(0, -9, bone(), 1, 14), at(0, -9, bone(), 1, -14)] : at(0, -1, skull(), 1.15, spread(12, index)),
  block(-37, 0, 74, 8, TOMBSTONE),
];

const TOMB: Piece = [
  faced(rect(-86, -58, 172, 58), panels(TOMBSTONE, 58, 56)),
  tint(rect(-82, -66, 164, 9), SPIRIT),
  at(
    0,
    -66,
    [
      block(-96, -16, 192, 17, TOMBSTONE),
      solid('M-42-16Q-36-44-4-34L58-28L64-46Q78-48 78-16Z', '#c0cce0'),
      ball(-56, -31, 15, '#c0cce0'),
      stroke('M-60-36q4 3 8 0'),
    ],
    1,
    -3,
  ),
  light(0, -60, 190, SPIRIT),
];

const COFFIN: Piece = [
  solid('M-22 0L-38-108L-20-150H20L38-108L22 0Z', '#7c5490'),
  stroke('M-15-10L-28-107L-14-140H14L28-107L15-10Z', 2, GOLD),
  at(0, -92, skull(), 0.8),
];

const CANDLES: Piece = row(3, 17, (index) => at(0, (index % 2) * 5, candle(22 + ((index * 17) % 26), SPIRIT)));

export const CRYPT_LOOK: RoomLook = {
  name: 'crypt',
  wall: masonry('#6474a8', 60, 30),
  floor: masonry('#586890', 110, 60),
  trim: '#7c8cb4',
  ambient: '#a0a0d4',
  props: [
    centred(
      solid(lancet(102, 262), TOMBSTONE),
      inside(
        lancet(82, 238),
        gradient(lancet(82, 238), '#101840', '#2c88c8'),
        times(5, (step) => block(-50 - step * 9, -60 + step * 12, 100 + step * 18, 12, '#5c88bc', 1)),
      ),
    ),
    aloft(pair(245), 200, row(3, 80, niche)),
    aloft(
      pair(245),
      124,
      row(3, 80, (index) => niche(index + 1)),
    ),
    hanging(pair(440), cobweb(105)),
    standing(-245, 40, TOMB),
    standing(245, 40, flip(TOMB)),
    standing(pair(410), 52, COFFIN),
    lying(pair(135), 62, CANDLES),
    fog('#88d0ff'),
  ],
};
