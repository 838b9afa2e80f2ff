import { times } from './jitter';
import type { RoomLook } from './look';
import { block, faced, gradient, tint } from './marks';
import { shimmer, together, wander } from './motions';
import { FIRELIGHT, GOLD, RED, WOOD } from './palette';
import { hovering, mote } from './particles';
import { arch } from './paths';
import { at, both, light, type Piece } from './piece';
import { aloft, centred, lying, type Placement, pair, standing } from './place';
import { torch } from './props/fire';
import { archway, bars } from './props/openings';
import { battlement, bush, driftingCloud, moon, mountains, pine, stars, turret } from './props/outdoors';
import { masonry, mottled, planks, sky } from './surfaces';

const WALLS = masonry('#9c8cb8', 46, 26);

const STAIRS_WITHIN: Piece = [
  gradient(arch(78, 190), '#b8401c', '#ff9c30', '#ffe488'),
  at(0, -30, tint(arch(40, 110), '#fff2b8')),
  times(3, (step) => block(-56 - step * 12, -33 + step * 11, 112 + step * 24, 11, '#e8a058', 1)),
  at(0, -152, bars(78, 60)),
  both(faced('M78 0L50-12V-150L78-176Z', planks(WOOD, 10))),
];

const path =
  (): Placement =>
  ({ bottom }) =>
    faced(`M-84 3H84Q130 ${bottom / 2} 270 ${bottom + 9}H-270Q-130 ${bottom / 2}-84 3Z`, masonry('#b8a0a0', 64, 25));

export const TITLE_LOOK: RoomLook = {
  name: 'title',
  wall: sky('#c8609c', '#5a3c9c', '#221c5c'),
  floor: mottled('#3c7060', '#54906c'),
  ambient: '#a49cd8',
  props: [
    stars(),
    aloft(-375, 240, moon()),
    aloft([-440, 425], 200, driftingCloud('#7c64b4')),
    mountains('#54408c', 150),
    path(),
    centred(
      battlement(215, 250, WALLS),
      archway(78, 190, '#c4b0c8', STAIRS_WITHIN),
      light(0, -30, 300, FIRELIGHT),
      both(at(140, -130, torch())),
    ),
    lying(pair(262), 10, turret(WALLS, RED)),
    standing([-440, 425], 30, pine('#2f8468')),
    standing(pair(345), 52, bush('#3f9c64', GOLD)),
    hovering(10, together(wander(30, 14, 8), shimmer(2.2, 0.1)), mote('#e8ff80')),
  ],
};
