import { bob, sway } from '../../../paint/motion';
import { times } from '../../../room/jitter';
import type { RoomLook } from '../../../room/look';
import { block, faced, gradient, rod, stroke, tint } from '../../../room/marks';
import { together } from '../../../room/motions';
import { GOLD, GREEN, IRON, WATER, WOOD } from '../../../room/palette';
import { droplet, falling } from '../../../room/particles';
import { arch, ellipse } from '../../../room/paths';
import { at, moving, type Piece } from '../../../room/piece';
import { centred, frieze, hanging, lying, pair } from '../../../room/place';
import { ripple } from '../../../room/props/clutter';
import { lantern } from '../../../room/props/fire';
import { cascade } from '../../../room/props/machines';
import { archway } from '../../../room/props/openings';
import { barrel, crate, flask } from '../../../room/props/stores';
import { masonry, mottled, planks } from '../../../room/surfaces';

const FLOOD = '#28a0b0';

const afloat = (piece: Piece): Piece => [
  moving(
    together(bob(4, 2.8), sway(6, 3.7)),
    piece,
    tint(ellipse(0, 2, 46, 10), FLOOD),
    stroke('M-44-3Q-22-12 0-6Q22-12 44-3', 3, '#d0f8ff'),
  ),
  at(0, 6, ripple(), 1.9),
];

const CASK: Piece = [
  faced(ellipse(0, 0, 68), planks(WOOD, 22)),
  rod(ellipse(0, 0, 66), 7, IRON),
  block(-7, 2, 14, 24, GOLD),
  block(-14, -4, 28, 8, GOLD),
];

const vault = (view: Piece): Piece => archway(96, 232, '#c87c64', gradient(arch(96, 232), '#102c44', '#1c6878'), view);

export const FLOODED_CELLAR_LOOK: RoomLook = {
  name: 'flooded-cellar',
  wall: masonry('#9c6060', 40, 20),
  floor: mottled(FLOOD, '#90e8e8', 60),
  ambient: '#a8acd4',
  props: [
    lying(pair(268), 2, [vault(at(0, -70, CASK)), at(0, -44, cascade(5, 50, '#b058c8', '#f0c0f8'))]),
    centred(vault(times(7, (step) => block(-100 + step * 26, -26 - step * 26, 220, 26, '#6c8c98')))),
    frieze(4, 60, () => [
      tint('M-31-12Q-15-26 0-14Q15-4 31-12V22H-31Z', FLOOD),
      stroke('M-30-12Q-15-26 0-14Q15-4 30-12', 3, '#d0f8ff'),
    ]),
    hanging(pair(140), lantern(56)),
    lying([-395, 215], 58, afloat(at(0, 4, barrel(), 0.95))),
    lying(405, 60, afloat(at(0, 2, crate(), 0.85))),
    lying(-190, 62, afloat(at(0, 0, flask(2, GREEN), 1.2, 25))),
    falling(7, 1.7, 0, droplet(WATER)),
  ],
};
