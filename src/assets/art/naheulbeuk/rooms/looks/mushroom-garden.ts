import { lighter } from '../../../paint/colour';
import type { RoomLook } from '../../../room/look';
import { disc, dot, haze, solid, tint } from '../../../room/marks';
import { shimmer } from '../../../room/motions';
import { CREAM, GOLD, ORANGE, RED, TEAL } from '../../../room/palette';
import { mote, rising } from '../../../room/particles';
import { ellipse } from '../../../room/paths';
import { at, glowing, light, type Piece } from '../../../room/piece';
import { centred, frieze, hanging, standing } from '../../../room/place';
import { ivy } from '../../../room/props/clutter';
import { bush } from '../../../room/props/outdoors';
import { mottled, rubble } from '../../../room/surfaces';

const toadstool = (cap: string, lean: number): Piece =>
  at(
    0,
    0,
    [
      solid('M-24 0Q-8-70-15-140H15Q14-70 28 0Q0 9-24 0Z', '#ece0d0'),
      solid('M-15-104H16L28-84Q0-74-26-84Z', CREAM),
      disc(0, -138, 84, 15, lighter(cap, 0.6)),
      solid('M-92-142C-86-232 86-232 92-142Q0-158-92-142Z', cap),
      [
        tint(ellipse(-48, -172, 14, 10), CREAM),
        tint(ellipse(0, -190, 17, 10), CREAM),
        tint(ellipse(50, -170, 13, 10), CREAM),
        dot(8, -163, 6, CREAM),
      ],
      light(0, -140, 220, cap),
    ],
    1,
    lean,
  );

const glowingToadstool = (cap: string, lean: number): Piece => [
  toadstool(cap, lean),
  at(lean * 2.8, -160, glowing(shimmer(3.4, 0.1), haze(130, 90, cap, 0.45))),
];

export const MUSHROOM_GARDEN_LOOK: RoomLook = {
  name: 'mushroom-garden',
  wall: rubble('#304878', 84),
  floor: mottled('#2c7c70', '#58c098'),
  ambient: '#a8a0d8',
  props: [
    hanging([-430, -160, 150, 400], ivy(110, TEAL)),
    frieze(8, 90, (index) => bush(index % 2 ? '#287878' : '#346890', '#a0ffe0')),
    centred(at(0, 0, glowingToadstool('#9c60f0', 0), 1.35)),
    standing(-255, 30, glowingToadstool('#ff58a8', -7), 1.15),
    standing(255, 30, glowingToadstool('#30d0e0', 8), 1.1),
    standing(-415, 60, glowingToadstool(ORANGE, 6), 0.65),
    standing(415, 60, glowingToadstool('#98e038', -6), 0.72),
    standing([-320, -170, 180, 330], 66, [toadstool(RED, -12), at(110, 10, toadstool(GOLD, 14), 0.7)], 0.24),
    rising(14, 9, mote('#b0ffd8'), mote('#ffb0f0', 12)),
  ],
};
