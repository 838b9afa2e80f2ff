import type { RoomLook } from '../../../room/look';
import { gradient, haze, inside, rod, solid, stroke } from '../../../room/marks';
import { shimmer, together, wander } from '../../../room/motions';
import { GOLD, WHITE } from '../../../room/palette';
import { glint } from '../../../room/particles';
import { burst, ellipse } from '../../../room/paths';
import { at, light, moving, type Piece, row } from '../../../room/piece';
import { lying, mounted, pair, standing } from '../../../room/place';
import { candle } from '../../../room/props/fire';
import { chequer, panels, wallpaper } from '../../../room/surfaces';

const OVAL = ellipse(0, 0, 52, 96);
const WARPED = 'M-44-96Q0-116 44-96Q76-50 34-6Q20 40 56 96Q0 112-56 96Q-20 40-34-6Q-76-50-44-96Z';
const WAVY = 'M-40-96H48Q16-48 48 0Q76 48 40 96H-48Q-16 48-48 0Q-76-48-40-96Z';

const mirror = (outline: string, glass: string): Piece => [
  at(0, -112, solid(burst(22, 11, 7), GOLD)),
  inside(
    outline,
    gradient(outline, '#f0fcff', glass),
    stroke('M-70 10L70-90', 20, '#ffffff90'),
    stroke('M-70 44L70-56M-70 120L70 20', 6, '#ffffff90'),
  ),
  rod(outline, 10, GOLD),
  at(0, 0, moving(together(wander(12, 26, 6), shimmer(3, 0)), haze(30, 46, WHITE, 0.9))),
  glint(22, -58),
  light(0, 0, 170, glass),
];

export const HALL_OF_MIRRORS_LOOK: RoomLook = {
  name: 'hall-of-mirrors',
  wall: wallpaper('#a8407c', '#c05c94', 8, 13),
  dado: panels('#ecdcec'),
  floor: chequer('#e0d0f0', '#b098d8', 66),
  trim: GOLD,
  ambient: '#b4a8d8',
  props: [
    lying([-205, 0, 205], 6, gradient('M-44 0H44L58 100H-58Z', '#e0f8ff90', '#e0f8ff00')),
    mounted(0, 138, mirror(OVAL, '#78c8f0'), 1.3),
    mounted(-205, 140, mirror(WARPED, '#80e8d0')),
    mounted(205, 140, mirror(WAVY, '#b0a0ff')),
    mounted(-350, 150, mirror(WAVY, '#ffb0d8'), 0.72),
    mounted(350, 150, mirror(WARPED, '#80c0ff'), 0.72),
    standing(pair(425), 66, [
      rod('M0 0V-84M-18 0H18M-24-100Q0-66 24-100', 5, GOLD),
      at(
        0,
        -98,
        row(2, 48, () => candle()),
      ),
    ]),
  ],
};
