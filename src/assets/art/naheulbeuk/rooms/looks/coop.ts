import { sway } from '../../../paint/motion';
import { jitter, nth } from '../../../room/jitter';
import type { RoomLook } from '../../../room/look';
import { ball, block, faced, haze, rod, solid, stroke } from '../../../room/marks';
import { CREAM, DARK_WOOD, GOLD, IRON, ORANGE, PALE_WOOD, WHITE } from '../../../room/palette';
import { falling } from '../../../room/particles';
import { rect } from '../../../room/paths';
import { at, both, light, moving, type Piece, row } from '../../../room/piece';
import { centred, hanging, pair, standing } from '../../../room/place';
import { bone, feather, straw } from '../../../room/props/clutter';
import { cupboard } from '../../../room/props/furniture';
import { sack } from '../../../room/props/stores';
import { mottled, planks } from '../../../room/surfaces';

const HEAT = '#ff4838';

const egg = (colour: string): Piece => solid('M0-34C16-34 22 0 0 0C-22 0-16-34 0-34Z', colour);

const nestingBoxes = (salt: number): Piece => [
  cupboard(98, 4, PALE_WOOD, (level) =>
    row(3, 61, (index) => [
      jitter(index + salt, level) < 0.8
        ? at(0, -6, egg(nth([WHITE, '#f0c898', CREAM, GOLD], index + level * salt)), 0.85)
        : [],
      at(0, 0, straw(), 0.42),
      block(28, -42, 5, 42, PALE_WOOD, 0),
    ]),
  ),
  faced('M-116-208L0-256L116-208Z', planks(DARK_WOOD, 18)),
];

const HEAT_LAMP: Piece = [
  moving(
    sway(5, 3),
    rod('M0-10V50', 2, IRON),
    at(0, 80, haze(70, 70, HEAT, 0.7)),
    ball(0, 76, 13, '#ffb090'),
    solid('M-30 74L-9 46H9L30 74Z', IRON),
  ),
  light(0, 100, 260, HEAT),
];

const OMINOUS_EGG: Piece = [
  at(0, -14, moving(sway(7, 0.9), at(0, 0, egg('#58305c'), 2.4), stroke('M-24-48L-12-38L-2-52L9-38L24-50', 3, ORANGE))),
  straw(),
];

export const COOP_LOOK: RoomLook = {
  name: 'coop',
  wall: planks('#b83838', 36),
  floor: mottled('#c88840', '#f8d060', 34),
  trim: CREAM,
  ambient: '#bc98b4',
  props: [
    centred(
      faced(rect(-92, -205, 184, 205), planks('#882830', 23)),
      rod('M-92-3V-205H92V-3ZM-92-205L92-3M92-205L-92-3', 11, CREAM),
      at(0, -238, [both(at(0, 0, bone(), 1.6, 30)), at(0, 22, egg(WHITE), 1.3)]),
    ),
    standing(-258, 14, nestingBoxes(1)),
    standing(258, 14, nestingBoxes(2)),
    hanging(pair(138), HEAT_LAMP),
    standing(-410, 64, OMINOUS_EGG),
    standing(410, 64, [sack(), at(-44, 4, egg(WHITE), 0.8)]),
    falling(11, 8, 24, feather(WHITE), feather('#ffc878')),
  ],
};
