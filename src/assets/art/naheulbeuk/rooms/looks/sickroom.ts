import { breathe, sway } from '../../../paint/motion';
import { times } from '../../../room/jitter';
import type { RoomLook } from '../../../room/look';
import { ball, block, faced, rod, solid, stroke, tint } from '../../../room/marks';
import { toss } from '../../../room/motions';
import { COPPER, GOLD, IRON, PINK, RED, STEEL, WHITE, WOOD } from '../../../room/palette';
import { steam } from '../../../room/particles';
import { burst, rect } from '../../../room/paths';
import { at, light, moving, type Piece, row, strewn } from '../../../room/piece';
import { aloft, lying, mounted, standing } from '../../../room/place';
import { bed } from '../../../room/props/bedroom';
import { fangs } from '../../../room/props/clutter';
import { shelf, table } from '../../../room/props/furniture';
import { flask, hoard } from '../../../room/props/stores';
import { chequer, mottled, rubble, wallpaper } from '../../../room/surfaces';

const THERMOMETER: Piece = [
  block(-15, -226, 30, 200, WHITE, 15),
  ball(0, -26, 27, RED),
  times(8, (mark) => stroke(`M6 ${-70 - mark * 18}h8`, 2)),
  at(0, -44, moving(breathe(0.1, 2.2), tint(rect(-6, -150, 11, 152, 5), RED))),
];

const KETTLE: Piece = [
  rod('M-24-46C-30-92 30-92 24-46', 4, IRON),
  solid('M-30-16Q-52-22-62-56H-50Q-44-40-28-38Z', COPPER),
  solid('M-36 0C-46-66 46-66 36 0Z', COPPER),
  ball(0, -53, 6, GOLD),
  steam(-56, -62),
];

const tissue = (): Piece => [solid(burst(15, 11, 6), WHITE), stroke('M-5-4L2 1L-2 6', 1.2, STEEL)];

const TISSUE_BOX: Piece = [
  at(0, -42, moving(sway(8, 1.6), solid('M-14 0L-26-34L-6-28L6-44L26-30L14 0Z', WHITE))),
  faced(rect(-44, -44, 88, 44, 4), wallpaper(PINK, WHITE, 6, 5)),
];

export const SICKROOM_LOOK: RoomLook = {
  name: 'sickroom',
  wall: rubble('#b88868', 64),
  floor: mottled('#588c84', '#80b4a0'),
  ambient: '#b8a4c8',
  props: [
    fangs('#c89878', 62),
    aloft(0, 0, light(0, -120, 380, '#ffd890')),
    standing(0, 26, bed(132, '#a83848', chequer('#68c8c0', '#f8e8b0', 27)), 1.42),
    standing(-275, 44, THERMOMETER, 1.1),
    mounted(
      290,
      205,
      shelf(
        72,
        row(3, 44, (index) => flask(index + 5)),
      ),
    ),
    standing(285, 52, table(62, WOOD, at(6, 0, KETTLE))),
    standing(-405, 58, hoard(), 1.1),
    standing(415, 66, TISSUE_BOX),
    lying([-215, 220], 66, strewn(4, 50, 10, tissue)),
    lying(120, -90, [moving(toss(230, 120, 2.9), tissue()), moving(toss(-400, 140, 3.7), tissue())]),
  ],
};
