import type { RoomLook } from '../../../room/look';
import { block, faced, gradient, rod, solid, stroke } from '../../../room/marks';
import { BLUE, CREAM, RED, WHITE, WOOD } from '../../../room/palette';
import { arch, ellipse, rect } from '../../../room/paths';
import { flip } from '../../../room/piece';
import { aloft, centred, frieze, lying, type Placement, standing } from '../../../room/place';
import { dummy, easel, target } from '../../../room/props/arms';
import { flag } from '../../../room/props/cloth';
import { archway, bars } from '../../../room/props/openings';
import { cloud } from '../../../room/props/outdoors';
import { masonry, mottled, sky } from '../../../room/surfaces';

const stands = (): Placement => (stage) => [
  frieze(-92, 96, () => [
    faced(rect(-48, -104, 96, 104), masonry('#ecc490', 48, 21)),
    solid(arch(28, 80), '#98588c'),
    block(-50, -112, 100, 12, '#f8dcb0'),
  ])(stage),
  frieze(2, 26, (index) => solid(`M-13 0V-92L0-${106 + (index % 2) * 6}L13-92V0Z`, index % 2 ? WOOD : '#c4844c'))(
    stage,
  ),
  rod(`M${-stage.half}-66H${stage.half}M${-stage.half}-24H${stage.half}`, 3, CREAM),
];

export const TRAINING_ARENA_LOOK: RoomLook = {
  name: 'training-arena',
  wall: sky('#c8f0ff', '#48a8f0'),
  floor: mottled('#f0c870', '#fce4a0'),
  ambient: '#e0d0dc',
  props: [
    aloft([-200, 240], 250, cloud(WHITE)),
    stands(),
    lying([-325, 145], -200, flag(RED, 66)),
    lying([-145, 325], -200, flag(BLUE, 66)),
    centred(archway(70, 170, '#f0d0a0', gradient(arch(70, 170), '#40244c', '#8c4c5c'), bars(70, 170))),
    lying(0, 58, stroke(ellipse(0, 0, 210, 34), 5, '#fff8e0')),
    standing(-235, 46, dummy(), 1.2),
    standing(240, 46, easel(target()), 1.3),
    standing(-405, 64, easel(target()), 0.9),
    standing(410, 64, flip(dummy()), 0.9),
  ],
};
