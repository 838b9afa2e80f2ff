import { times } from '../../../room/jitter';
import type { RoomLook } from '../../../room/look';
import { ball, faced, inside, rod, solid, tint } from '../../../room/marks';
import { BLUE, CREAM, GOLD, IRON, RED, WHITE } from '../../../room/palette';
import { arch } from '../../../room/paths';
import { at, type Piece, row } from '../../../room/piece';
import { centred, frieze, type Placement, pair, standing } from '../../../room/place';
import { flag, runner } from '../../../room/props/cloth';
import { clockFace } from '../../../room/props/furniture';
import { archway, casement, studdedDoor } from '../../../room/props/openings';
import { battlement } from '../../../room/props/outdoors';
import { drum } from '../../../room/props/toys';
import { masonry, sky } from '../../../room/surfaces';

const sentryBox = (colour: string): Piece => [
  inside(
    'M-58 0V-170L0-214L58-170V0Z',
    times(11, (band) =>
      tint(`M-60 ${20 - band * 24}L0 ${-10 - band * 24}L60 ${20 - band * 24}V-240H-60Z`, band % 2 ? WHITE : colour),
    ),
  ),
  solid(arch(33, 156), '#38284c'),
  rod('M-68-164L0-218L68-164', 11, '#303050'),
  ball(0, -230, 9, GOLD),
];

const palace = (): Placement => (stage) => [
  at(0, 2, battlement(stage.half + 20, stage.top * 0.74, masonry('#e8b0a4', 58, 28, '#986068'))),
  frieze(-108, 135, () => at(0, 0, casement('#c8e8ff', '#5878c8', CREAM), 0.7))(stage),
];

export const CHANGING_OF_THE_GUARD_LOOK: RoomLook = {
  name: 'changing-of-the-guard',
  wall: sky('#e0f4f0', '#70c8d8'),
  floor: masonry('#a8a4b8', 46, 30),
  ambient: '#ccc0dc',
  props: [
    palace(),
    centred(
      faced('M-112 0V-240L0-292L112-240V0Z', masonry('#f4dcc4', 50, 28, '#986068')),
      archway(66, 160, CREAM, studdedDoor(66, 160, BLUE)),
      at(0, -226, clockFace(GOLD), 0.68),
    ),
    runner('#3858a8'),
    standing(pair(235), 28, sentryBox(RED)),
    standing([-440, 345], 24, flag(BLUE, 265)),
    standing(-385, 68, drum(RED), 1.15),
    standing(415, 66, [
      row(3, 28, () => ball(0, -14, 15, IRON)),
      row(2, 28, () => ball(0, -38, 15, IRON)),
      ball(0, -62, 15, IRON),
    ]),
  ],
};
