import { sway } from '../../../paint/motion';
import { times } from '../../../room/jitter';
import type { RoomLook } from '../../../room/look';
import { ball, faced, rod, shadowed } from '../../../room/marks';
import { GOLD, ORANGE, PALE_WOOD, RED, STEEL, WHITE } from '../../../room/palette';
import { falling } from '../../../room/particles';
import { rect } from '../../../room/paths';
import { at, both, moving, type Piece } from '../../../room/piece';
import { aloft, hanging, lying, mounted, type Placement, standing } from '../../../room/place';
import { boulder, feather, ivy } from '../../../room/props/clutter';
import { casement } from '../../../room/props/openings';
import { battlement, bush, driftingCloud, moon, stars } from '../../../room/props/outdoors';
import { masonry, mottled, planks, sky } from '../../../room/surfaces';

const rampart =
  (): Placement =>
  ({ half, top }) => {
    const stones = masonry('#6c9c9c', 62, 32);
    return [
      at(-half * 0.55, 2, battlement(half * 0.6, top * 0.45, stones)),
      at(half * 0.5, 2, shadowed(battlement(half * 0.72, top + 40, stones))),
    ];
  };

const HIGH_WINDOW: Piece = [
  casement(GOLD, ORANGE, '#a0c0b8'),
  both(faced(rect(40, -86, 30, 86), planks(RED, 10))),
  at(
    0,
    -2,
    moving(
      sway(4, 3.4),
      rod('M0 0Q-6 90 0 176', 4, PALE_WOOD),
      times(4, (knot) => ball(-2, 36 + knot * 42, 6, PALE_WOOD)),
      rod('M0 4V-12M-14-4Q0-26 14-4', 3, STEEL),
    ),
  ),
];

export const OUTER_WALL_LOOK: RoomLook = {
  name: 'outer-wall',
  wall: sky('#48a0b0', '#204888', '#181c58'),
  floor: mottled('#3c8458', '#64ac68'),
  ambient: '#a8b4dc',
  props: [
    stars(),
    aloft(-265, 205, moon(), 1.7),
    aloft(-350, 175, driftingCloud('#88a8dc')),
    rampart(),
    hanging([-40, 100, 345, 440], ivy(235)),
    hanging([-10, 135, 375, 410], ivy(130, '#90d058')),
    mounted(240, 168, HIGH_WINDOW),
    lying([-325, -255, -180], -112, ivy(90)),
    standing([-420, -250, 410], 40, bush('#48a058', WHITE), 1.2),
    standing(-330, 70, boulder('#88a4a8'), 0.7),
    falling(6, 9, 26, feather('#90d058')),
  ],
};
