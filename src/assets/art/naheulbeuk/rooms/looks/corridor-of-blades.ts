import { darker, INK } from '../../../paint/colour';
import { breathe, sway } from '../../../paint/motion';
import { times } from '../../../room/jitter';
import type { RoomLook } from '../../../room/look';
import { ball, block, gradient, rod, solid, stroke, tint } from '../../../room/marks';
import { GOLD, IRON, RED, STEEL } from '../../../room/palette';
import { arch, rect } from '../../../room/paths';
import { at, light, moving, type Piece, row } from '../../../room/piece';
import { centred, frieze, hanging, lying, type Placement, pair, standing } from '../../../room/place';
import { spike } from '../../../room/props/clutter';
import { archway } from '../../../room/props/openings';
import { chequer, masonry } from '../../../room/surfaces';

const blade = (drop: number, period: number): Piece => [
  at(
    0,
    6,
    moving(
      sway(24, period),
      rod(`M0 0V${drop}`, 7, IRON),
      at(0, drop, [
        solid('M-78-22Q-40 2-12-14H12Q40 2 78-22Q62 50 0 52Q-62 50-78-22Z', '#dce8f8'),
        stroke('M-62 0Q-42 38 0 39Q42 38 62 0', 2, '#8090b0'),
        ball(0, 0, 11, RED),
      ]),
    ),
  ),
  block(-24, -8, 48, 26, IRON),
];

const hazardBand = (): Placement =>
  frieze(-26, 40, () => [tint(rect(-20, 0, 40, 22), GOLD), tint('M-20 22L0 0H20L0 22Z', INK)]);

const DEPTHS: Piece = times(4, (step) =>
  at(
    0,
    -step * 9,
    archway(104, 250, darker('#9ca0b8', step * 0.18), gradient(arch(104, 250), '#401028', '#f04838')),
    0.72 ** step,
  ),
);

export const CORRIDOR_OF_BLADES_LOOK: RoomLook = {
  name: 'corridor-of-blades',
  wall: masonry('#6c708c', 110, 56),
  floor: chequer('#585c74', '#943c48', 76),
  trim: IRON,
  props: [
    hazardBand(),
    centred(DEPTHS, light(0, -70, 260, '#ff5040')),
    lying(pair(265), -130, light(0, 0, 230, '#c0d8ff')),
    hanging(-255, blade(165, 2.2)),
    hanging(255, blade(165, 2.5)),
    hanging(pair(400), blade(120, 1.8), 0.62),
    standing(pair(255), 40, [
      row(7, 26, (index) => spike(48 + (index % 2) * 18, STEEL)),
      block(-96, -4, 192, 10, IRON),
    ]),
    standing(
      pair(415),
      72,
      moving(
        breathe(0.3, 1.6),
        row(4, 24, () => spike(62, STEEL)),
      ),
    ),
  ],
};
