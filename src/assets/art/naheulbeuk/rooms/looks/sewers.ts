import { darker } from '../../../paint/colour';
import { jitter, times } from '../../../room/jitter';
import type { RoomLook } from '../../../room/look';
import { ball, block, faced, rod, solid } from '../../../room/marks';
import { travel } from '../../../room/motions';
import { COPPER, DARK_WOOD, STEEL } from '../../../room/palette';
import { bubble, rising } from '../../../room/particles';
import { rect } from '../../../room/paths';
import { around, at, flip, light, moving, type Piece, row } from '../../../room/piece';
import { centred, frieze, lying, mounted, type Placement } from '../../../room/place';
import { bone, fangs } from '../../../room/props/clutter';
import { ladder } from '../../../room/props/furniture';
import { cascade, valve } from '../../../room/props/machines';
import { boot } from '../../../room/props/wardrobe';
import { masonry, mottled } from '../../../room/surfaces';

const OOZE = '#78d030';

const TUNNEL: Piece = [
  around(22, (index) => solid('M-20-142H20L16-110H-16Z', darker('#a0a880', jitter(index) * 0.25))),
  times(4, (ring) => [ball(0, ring * 7, 112 - ring * 22, darker('#3c7060', 0.15 + ring * 0.22))]),
  solid('M-26 62H26L104 128H-104Z', OOZE),
];

const channel =
  (): Placement =>
  ({ half }) => [
    faced(rect(-half - 5, 4, half * 2 + 10, 46), mottled(OOZE, '#d0f870', 50)),
    at(
      0,
      50,
      row(half / 35 + 1, 70, () => block(-35, 0, 70, 16, '#8c9478')),
    ),
  ];

const outfall = (drop: number): Piece =>
  at(0, -drop, [
    rod('M0 0V-70H70V-420', 30, '#b06844'),
    block(50, -130, 40, 14, COPPER),
    at(70, -92, valve()),
    ball(0, 0, 40, '#b06844'),
    ball(0, 0, 29, '#183020'),
    at(0, 10, cascade(21, drop + 10, OOZE, '#d8fc88')),
    light(0, 70, 210, OOZE),
  ]);

export const SEWERS_LOOK: RoomLook = {
  name: 'sewers',
  wall: masonry('#607858', 44, 22),
  floor: masonry('#687060', 70, 40),
  ambient: '#a4a4c0',
  props: [
    frieze(-62, 150, () => [rod('M-75 0H75', 15, '#6c8898'), block(-7, -13, 14, 26, STEEL)]),
    centred(at(0, -122, TUNNEL), light(0, 0, 260, OOZE)),
    channel(),
    lying(-250, 4, flip(outfall(140))),
    lying(250, 4, outfall(110)),
    mounted(415, 0, ladder(330, STEEL)),
    fangs(OOZE, 34),
    lying(-320, 36, [
      moving(travel(640, 0, 14, 0, 10), at(0, 0, boot(DARK_WOOD), 0.7, 20)),
      moving(travel(640, 0, 19, 0, 10), bone()),
    ]),
    rising(5, 7, bubble(9, '#c8f878')),
  ],
};
