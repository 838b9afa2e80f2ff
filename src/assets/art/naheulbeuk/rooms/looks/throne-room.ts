import { lighter } from '../../../paint/colour';
import { icon } from '../../../paint/icon';
import { times } from '../../../room/jitter';
import type { RoomLook } from '../../../room/look';
import { block, faced, solid } from '../../../room/marks';
import { GOLD, RED } from '../../../room/palette';
import { mote, rising } from '../../../room/particles';
import { lancet } from '../../../room/paths';
import { at, both, light, type Piece, row } from '../../../room/piece';
import { centred, hanging, mounted, pair, standing } from '../../../room/place';
import { banner, runner } from '../../../room/props/cloth';
import { skull, spike } from '../../../room/props/clutter';
import { brazier } from '../../../room/props/fire';
import { chequer, masonry, rubble, wallpaper } from '../../../room/surfaces';

const OBSIDIAN = '#40345c';
const WITCHFIRE = ['#40d848', '#e0ff70'] as const;

const THRONE: Piece = [
  at(
    0,
    -120,
    times(13, (index) => at(0, 0, spike(index % 2 ? 150 : 186, index % 2 ? GOLD : '#8078a8'), 1, index * 15 - 90)),
  ),
  at(0, -36, [solid(lancet(66, 208), GOLD), faced(lancet(54, 192), wallpaper('#c02040', '#881838', 2, 8))]),
  block(-70, -84, 140, 26, '#d82848', 10),
  block(-76, -62, 152, 28, OBSIDIAN),
  both(block(62, -112, 28, 78, OBSIDIAN), at(76, -112, skull())),
  times(3, (step) => block(-112 - step * 28, -36 + step * 14, 224 + step * 56, 14, lighter(OBSIDIAN, 0.15))),
  light(0, -150, 280, '#ff7080'),
];

export const THRONE_ROOM_LOOK: RoomLook = {
  name: 'throne-room',
  wall: masonry('#54406c', 56, 76),
  floor: chequer('#302844', '#685088', 64),
  trim: GOLD,
  ambient: '#b4a0cc',
  props: [
    runner('#8828a8'),
    hanging(pair(238), banner('#c02040', icon('crowned-skull')), 1.3),
    mounted(pair(360), 70, [
      solid(lancet(36, 190), GOLD),
      at(0, -7, faced(lancet(28, 172), rubble('#f04868', 24))),
      light(0, -90, 140, RED),
    ]),
    centred(THRONE),
    standing(pair(250), 62, brazier(...WITCHFIRE), 1.1),
    standing(pair(420), 66, [row(3, 26, (index) => spike(index === 1 ? 120 : 80, '#8078a8')), at(0, 2, skull(), 1.2)]),
    rising(8, 6, mote('#90ff70', 7)),
  ],
};
