import { icon } from '../../../paint/icon';
import { spin } from '../../../paint/motion';
import { nth } from '../../../room/jitter';
import type { RoomLook } from '../../../room/look';
import { ball, rod, stroke } from '../../../room/marks';
import { BLUE, GOLD, GREEN, IRON, ORANGE, PURPLE, STEEL, TEAL, WOOD } from '../../../room/palette';
import { glint } from '../../../room/particles';
import { around, at, light, moving, type Piece, row } from '../../../room/piece';
import { lying, mounted, pair, standing } from '../../../room/place';
import { axe, rack, shield, spear, sword } from '../../../room/props/arms';
import { sparks } from '../../../room/props/machines';
import { crate } from '../../../room/props/stores';
import { helmet } from '../../../room/props/wardrobe';
import { masonry, panels } from '../../../room/surfaces';

const SHIELDS = [
  shield(BLUE, icon('lion')),
  shield(GREEN, icon('boar')),
  shield(ORANGE, icon('tower-flag')),
  shield(PURPLE, icon('crown')),
  shield(TEAL, icon('anvil')),
  shield(IRON, icon('laurels')),
];

const shieldRow = (first: number): Piece => row(3, 74, (index) => nth(SHIELDS, first + index));

const GRINDSTONE: Piece = [
  at(
    0,
    -62,
    moving(
      spin(1.4),
      ball(0, 0, 38, '#c8c0b8'),
      around(5, () => stroke('M-8-28Q0-32 8-28', 2, IRON)),
    ),
  ),
  rod('M-34 0L0-24L34 0', 8, WOOD),
  at(20, -96, sparks(4, GOLD)),
];

export const ARMOURY_LOOK: RoomLook = {
  name: 'armoury',
  wall: panels('#943038', 80, 100),
  floor: masonry('#7c84a0', 84, 56),
  trim: STEEL,
  ambient: '#b4a8cc',
  props: [
    mounted(0, 150, [
      around(14, () => at(0, -26, sword())),
      ball(0, 0, 34, GOLD),
      ball(0, 0, 12, STEEL),
      light(0, 0, 250, '#ffe0b0'),
    ]),
    mounted(-262, 228, shieldRow(0)),
    mounted(262, 228, shieldRow(3)),
    standing(-250, 30, rack(axe(), spear(), axe()), 1.1),
    standing(250, 30, rack(spear(), at(0, -10, sword(), 1.4), at(0, -10, sword(), 1.4), spear()), 1.1),
    lying(pair(255), -130, [light(0, 0, 210, '#ffe0b0'), glint(-34, -10), glint(40, -90)]),
    standing(-410, 64, GRINDSTONE),
    standing(410, 64, [crate(), at(0, -66, helmet(), 1.3)]),
  ],
};
