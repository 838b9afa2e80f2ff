import { icon } from '../../../paint/icon';
import { sway } from '../../../paint/motion';
import { times } from '../../../room/jitter';
import type { RoomLook } from '../../../room/look';
import { ball, block, emblem, rod, solid, stroke } from '../../../room/marks';
import { CREAM, GOLD, IRON, PALE_WOOD, RED, STEEL, TEAL, WHITE, WOOD } from '../../../room/palette';
import { burst, ellipse } from '../../../room/paths';
import { both, moving, type Piece, row } from '../../../room/piece';
import { hanging, lying, mounted, standing } from '../../../room/place';
import { chain } from '../../../room/props/clutter';
import { clockFace } from '../../../room/props/furniture';
import { masonry } from '../../../room/surfaces';

const WALL_BARS: Piece = [
  times(10, (rung) => rod(`M-84 ${-22 - rung * 23}H84`, 5, PALE_WOOD)),
  row(3, 84, () => block(-7, -252, 14, 252, WOOD)),
];

const RINGS: Piece = row(2, 70, () =>
  moving(sway(7, 2.4), rod('M0-10V112', 4, WHITE), rod(ellipse(0, 132, 19), 6, GOLD)),
);

const PUNCHBAG: Piece = moving(
  sway(8, 1.7),
  chain(54),
  stroke('M0 52L-28 82M0 52L28 82', 3),
  block(-36, 78, 72, 150, RED, 20),
  block(-37, 126, 74, 24, WHITE),
  stroke('M-12 180l20 16m0-16l-20 16', 5, '#f0c898'),
);

const barbell = (colour: string): Piece => [
  rod('M-88-36H88', 6, STEEL),
  both(block(42, -72, 19, 72, colour, 7), block(61, -60, 14, 48, IRON, 5)),
];

const HORSE: Piece = [
  both(rod('M34-60L48 0', 8, PALE_WOOD), rod('M10-90C10-112 32-112 32-90', 4, STEEL)),
  block(-62, -92, 124, 38, '#a85838', 18),
];

export const GYMNASIUM_LOOK: RoomLook = {
  name: 'gymnasium',
  wall: masonry('#e4e8d8', 50, 25, '#98a098'),
  dado: masonry('#3878c8', 50, 25),
  floor: masonry('#e8a858', 170, 20),
  trim: RED,
  ambient: '#bcb4d4',
  props: [
    lying(0, 62, [stroke(ellipse(0, 0, 190, 36), 5, RED), stroke(ellipse(0, 0, 165, 28), 3, WHITE)]),
    mounted(-262, -4, WALL_BARS),
    mounted(0, 150, [solid(burst(74, 62, 14), GOLD), ball(0, 0, 54, RED), emblem(icon('biceps'), CREAM, 74)]),
    hanging(-150, RINGS),
    hanging(240, PUNCHBAG),
    mounted(360, 200, clockFace(IRON), 0.7),
    standing(-260, 62, barbell(TEAL)),
    standing(405, 62, HORSE),
    standing([-425, 250], 70, [rod('M-13-36C-22-68 22-68 13-36', 6, IRON), ball(0, -22, 24, IRON)]),
  ],
};
