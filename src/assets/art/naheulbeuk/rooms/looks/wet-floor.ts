import { sway } from '../../../paint/motion';
import type { RoomLook } from '../../../room/look';
import { block, dot, gradient, rod, solid, stroke } from '../../../room/marks';
import { together, wander } from '../../../room/motions';
import { BLUE, CREAM, GLOOM, PALE_WOOD, PINK, RED, WATER, WHITE } from '../../../room/palette';
import { bubble, glint, rising } from '../../../room/particles';
import { arch } from '../../../room/paths';
import { at, moving, type Piece, row } from '../../../room/piece';
import { centred, lying, mounted, pair, standing } from '../../../room/place';
import { puddle } from '../../../room/props/clutter';
import { archway, casement } from '../../../room/props/openings';
import { bucket, tub } from '../../../room/props/stores';
import { foam } from '../../../room/props/toys';
import { chequer, masonry } from '../../../room/surfaces';

const WARNING: Piece = [
  solid('M-20-128H32L58-6H20Z', '#c89418'),
  solid('M-30-130H26L44 0H-48Z', '#ffd828'),
  block(-14, -121, 24, 8, GLOOM, 4),
  stroke('M-2-102L32-30H-36Z', 4, RED),
  dot(-9, -70, 5),
  stroke('M-6-63L0-50L14-55M0-50L9-41M-16-54L-5-60L5-69M-20-37q6-4 12 0q6 4 12 0', 3),
];

const MOP: Piece = moving(
  together(wander(26, 2, 2.6), sway(9, 2.6)),
  rod('M0-20V-190', 6, PALE_WOOD),
  row(7, 7, (index) => rod(`M0-32Q${index * 3 - 9}-8 ${index * 6 - 18} 0`, 5, CREAM)),
  block(-24, -40, 48, 12, RED),
);

const SHINE: Piece = gradient('M-34 0H34L48 110H-48Z', '#ffffff90', '#ffffff00');

export const WET_FLOOR_LOOK: RoomLook = {
  name: 'wet-floor',
  wall: masonry('#c0e4ec', 56, 28, '#6898b0'),
  dado: chequer('#2c98c8', '#40b0d8', 28),
  floor: chequer('#e8f8ff', '#48b0e0', 58),
  trim: '#e8f4f8',
  ambient: '#bcbce0',
  props: [
    centred(archway(74, 215, '#f0f8ff', gradient(arch(74, 215), '#205c98', '#78d8f0'), at(0, -4, foam(80)))),
    mounted(pair(250), 160, casement(WHITE, '#78d0ff', '#68b8d8')),
    lying([-250, 0, 250], 4, SHINE),
    lying([-150, 140, 330], 62, puddle('#b0f0ff'), 1.3),
    standing(-245, 56, WARNING, 1.15),
    lying(205, 50, MOP),
    standing(305, 52, [bucket(), at(0, -42, foam(24))], 1.4),
    standing(-410, 64, [tub(BLUE, WATER), at(0, -58, foam(46))], 0.9),
    standing(420, 70, [block(-26, -20, 52, 20, PINK, 9), at(10, -22, foam(14))]),
    lying([-120, 110, 380], 50, glint(0, 0)),
    rising(12, 8, bubble(15), bubble(9, '#ffd0f0'), bubble(21)),
  ],
};
