import { darker } from '../../../paint/colour';
import { times } from '../../../room/jitter';
import type { RoomLook } from '../../../room/look';
import { block, faced, rod, shadowed, solid } from '../../../room/marks';
import { wander } from '../../../room/motions';
import { IRON, RED } from '../../../room/palette';
import { hovering, mote } from '../../../room/particles';
import { arch, rect } from '../../../room/paths';
import { at, light, type Piece, row } from '../../../room/piece';
import { hanging, mounted, type Placement, pair, standing } from '../../../room/place';
import { spear } from '../../../room/props/arms';
import { lantern } from '../../../room/props/fire';
import { barrel, crate } from '../../../room/props/stores';
import { helmet } from '../../../room/props/wardrobe';
import { masonry } from '../../../room/surfaces';

const STEP = '#e0c8a0';
const STEPS_PER_TURN = 22;

const spiral =
  (): Placement =>
  ({ top, half }) => {
    const reach = Math.min(300, half - 20);
    const steps = times(top / 13 + 2, (index) => {
      const edge = (offset: number): number => -Math.cos(((index + offset) / STEPS_PER_TURN) * Math.PI * 2) * reach;
      const behind = index % STEPS_PER_TURN < STEPS_PER_TURN / 2;
      const [left, right] = [Math.min(edge(0), edge(1)), Math.max(edge(0), edge(1))];
      const y = -index * 13 + 14;
      const colour = darker(STEP, behind ? 0.22 : 0);
      const tread = [
        block(Math.min(left, 0), y - 8, Math.max(right, 0) - Math.min(left, 0), 15, darker(colour, 0.2)),
        block(left - 2, y - 14, right - left + 4, 36, colour),
      ];
      const rail = [
        rod(`M${(left + right) / 2} ${y - 14}v-44`, 3, IRON),
        rod(`M${edge(0)} ${y - 52}L${edge(1)} ${y - 65}`, 5, RED),
      ];
      return { behind, piece: behind ? [rail, tread] : [tread, rail] };
    });
    const side = (behind: boolean): Piece => steps.filter((step) => step.behind === behind).map((step) => step.piece);
    return [shadowed(side(true)), faced(rect(-34, -top - 5, 68, top + 25), masonry(STEP, 44, 30)), side(false)];
  };

const ARROW_SLIT: Piece = [
  solid(arch(27, 116), '#b8a8b8'),
  solid('M-6-12V-96L0-106L6-96V-12Z', '#b8ecff'),
  light(0, -60, 150, '#a0d8ff'),
];

export const WATCHTOWER_STAIR_LOOK: RoomLook = {
  name: 'watchtower-stair',
  wall: masonry('#6878a8', 50, 34),
  floor: masonry('#7c7898', 60, 36),
  trim: '#9098bc',
  props: [
    mounted(pair(365), 110, ARROW_SLIT),
    spiral(),
    hanging(-215, lantern(62), 1.35),
    standing(410, 62, [row(4, 11, (index) => at(0, -30, spear(), 0.6, index * 8 - 12)), barrel()]),
    standing(-410, 62, [crate(), at(0, -66, helmet())]),
    hovering(5, wander(26, 12, 9), mote('#c0e8ff', 6)),
  ],
};
