import { mix } from '../../../paint/colour';
import { icon } from '../../../paint/icon';
import { jitter } from '../../../room/jitter';
import type { RoomLook } from '../../../room/look';
import { block, faced, glyph, haze, stroke } from '../../../room/marks';
import { twinkle } from '../../../room/motions';
import { WHITE } from '../../../room/palette';
import { falling, hovering, sparkle } from '../../../room/particles';
import { rect } from '../../../room/paths';
import { around, at, type Piece, row } from '../../../room/piece';
import { aloft, frieze, lying, pair, standing } from '../../../room/place';
import { crystals, fangs, spike } from '../../../room/props/clutter';
import { masonry, rubble, sky } from '../../../room/surfaces';

const ICE = '#98dcf8';

const iceWall = (half: number, height: number, depth: number): Piece => [
  faced(rect(-half, -height, half * 2, height), masonry(mix(ICE, '#3868c0', depth), 66, 48, '#e0f8ff')),
  stroke(`M${16 - half} ${-height * 0.4}l44-44m-38 62l28-28`, 4, '#ffffffa0'),
  at(0, 4 - height, [
    row(half / 11, 21, (index) => at(0, 0, spike(20 + jitter(index, height) * 26, '#e8fcff'), 1, 180)),
    block(-half - 6, -14, half * 2 + 12, 18, WHITE, 9),
  ]),
];

const AURORA: Piece = [
  at(-170, 0, haze(300, 60, '#60ffc0', 0.8), 1, -8),
  at(200, 0, haze(280, 54, '#e080ff', 0.7), 1, 7),
];

export const ICE_MAZE_LOOK: RoomLook = {
  name: 'ice-maze',
  wall: sky('#58a8e8', '#203890'),
  floor: rubble('#a8dcf4', 110, WHITE),
  ambient: '#c4ccf0',
  props: [
    aloft(0, 245, AURORA),
    frieze(0, 230, () => iceWall(88, 200, 0.8)),
    lying([-330, -110, 130, 350], 8, iceWall(70, 160, 0.45)),
    standing(-265, 34, iceWall(82, 190, 0)),
    standing(270, 34, [iceWall(82, 128, 0), at(0, -66, glyph(icon('fishbone'), '#e0f8ff', 64))]),
    fangs('#d8f4ff', 66),
    standing(pair(420), 66, crystals('#b0ecff'), 1.6),
    hovering(5, twinkle(2.4), sparkle(WHITE, 15)),
    falling(
      10,
      9,
      18,
      around(6, () => stroke('M0 0V-11M-3-9L0-6L3-9', 1.6, WHITE)),
    ),
  ],
};
