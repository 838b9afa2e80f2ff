import { breathe, sway } from '../../../paint/motion';
import type { RoomLook } from '../../../room/look';
import { ball, block, faced, gradient, rod, solid, stroke } from '../../../room/marks';
import { DARK_WOOD, GOLD, IRON, ORANGE, PALE_WOOD, STEEL, WATER, WOOD } from '../../../room/palette';
import { steam } from '../../../room/particles';
import { arch } from '../../../room/paths';
import { at, light, moving, type Piece, row } from '../../../room/piece';
import { centred, mounted, standing } from '../../../room/place';
import { sword } from '../../../room/props/arms';
import { boulder } from '../../../room/props/clutter';
import { flame } from '../../../room/props/fire';
import { sparks } from '../../../room/props/machines';
import { archway } from '../../../room/props/openings';
import { tub } from '../../../room/props/stores';
import { masonry, planks, rubble } from '../../../room/surfaces';

const HOT = '#ff7020';

const FURNACE: Piece = [
  faced('M-138 0L-122-170L-66-232V-520H66V-232L122-170L138 0Z', rubble('#786068', 40)),
  archway(
    74,
    160,
    '#a8543c',
    gradient(arch(74, 160), '#d82810', ORANGE, '#fff090'),
    at(
      0,
      -8,
      row(7, 23, (index) => ball(0, (index % 2) * 7, 15, index % 2 ? '#882418' : '#c84018')),
    ),
  ),
  at(
    0,
    -20,
    row(3, 40, (index) => at(0, 0, flame(), index === 1 ? 2 : 1.4)),
  ),
  light(0, -50, 420, HOT),
];

const ANVIL: Piece = [
  faced('M-42 0L-36-42H36L42 0Z', planks(WOOD, 14)),
  solid('M-40-42L-20-62V-74Q-62-76-86-104H62V-84Q24-82 22-62L42-42Z', '#8890ac'),
  block(-40, -113, 76, 9, '#ffd040'),
  light(0, -110, 170, HOT),
  at(84, -128, moving(sway(24, 0.9), at(0, 0, [rod('M0 0H-74', 6, PALE_WOOD), block(-94, -24, 30, 46, STEEL)], 1, 18))),
  at(-6, -114, sparks(7, '#ffd860')),
];

const BELLOWS: Piece = [
  rod('M-20 0V-52M50 0V-40', 9, DARK_WOOD),
  at(
    -70,
    -66,
    moving(
      breathe(0.14, 1.8),
      solid('M10-6L130-46L118-24L136-12L120 0L136 12L118 24L130 40L10 6Z', '#b04838'),
      stroke('M20-3L118-24M20 0H120M20 3L118 24', 1.6),
      rod('M10-8L156-56M10 8L156 48', 8, PALE_WOOD),
      solid('M-30-3L16-12V12L-30 3Z', GOLD),
    ),
  ),
];

export const FORGE_LOOK: RoomLook = {
  name: 'forge',
  wall: masonry('#80585c', 42, 21),
  floor: rubble('#605058', 64, '#d85018'),
  trim: IRON,
  ambient: '#b498b4',
  props: [
    centred(FURNACE),
    mounted(265, 235, [
      block(-92, -8, 184, 14, WOOD),
      row(4, 46, (index) =>
        index % 2
          ? rod('M-10 8Q16 40-9 78M10 8Q-16 40 9 78', 3, STEEL)
          : [rod('M0 4V62', 5, PALE_WOOD), block(-17, 56, 34, 20, STEEL)],
      ),
    ]),
    mounted(
      -275,
      225,
      row(3, 48, () => rod('M-11-14C-26 24 26 24 11-14', 7, STEEL)),
    ),
    standing(-255, 50, ANVIL, 1.1),
    standing(235, 40, BELLOWS),
    standing(410, 66, [at(6, -128, sword(), 0.9, 186), tub(DARK_WOOD, WATER), steam(0, -60)], 0.9),
    standing(-420, 68, [at(0, 0, boulder('#484058')), at(34, 4, boulder('#484058'), 0.5)]),
  ],
};
