import type { RoomLook } from '../../../room/look';
import { solid } from '../../../room/marks';
import { toss } from '../../../room/motions';
import { BRIGHTS, DARK_WOOD, PURPLE, RED, WHITE } from '../../../room/palette';
import { falling } from '../../../room/particles';
import { at, flip, light, moving, type Piece } from '../../../room/piece';
import { lying, pair, standing } from '../../../room/place';
import { feather } from '../../../room/props/clutter';
import { bunk, ladder } from '../../../room/props/furniture';
import { chest } from '../../../room/props/stores';
import { boot, helmet, sock, washingLine } from '../../../room/props/wardrobe';
import { masonry, planks } from '../../../room/surfaces';

const PILLOW: Piece = solid('M-32-20Q0-12 32-20Q24 0 32 20Q0 12-32 20Q-24 0-32-20Z', WHITE);

export const BARRACKS_LOOK: RoomLook = {
  name: 'barracks',
  wall: masonry('#8c9850', 260, 30),
  floor: planks('#a07c50', 48),
  trim: DARK_WOOD,
  ambient: '#b4a8c8',
  props: [
    standing(0, 6, bunk('#e0a030', DARK_WOOD), 1.05),
    standing(-250, 26, [bunk(RED), at(48, 0, ladder(130))], 1.15),
    standing(250, 26, flip([bunk(PURPLE), at(48, 0, ladder(130))]), 1.15),
    lying(pair(250), -150, light(0, 0, 220, '#ffd080')),
    washingLine(272, 74, ...BRIGHTS.map((colour) => sock(colour))),
    standing(-415, 64, [chest('#68804c'), at(0, -72, helmet())]),
    standing(415, 64, [at(0, -16, PILLOW), at(4, -42, PILLOW, 0.9, 12), at(-62, 4, boot(DARK_WOOD))]),
    lying(-230, -150, moving(toss(460, 80, 2.6), PILLOW)),
    falling(8, 7, 22, feather(WHITE)),
  ],
};
