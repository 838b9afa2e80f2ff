import { nth } from '../../room/jitter';
import type { RoomFrame, RoomLook } from '../../room/look';
import { block } from '../../room/marks';
import { BRIGHTS, CREAM, GLOOM, GOLD, IRON, RED, TEAL, WATER, WOOD } from '../../room/palette';
import { falling, fog } from '../../room/particles';
import { at } from '../../room/piece';
import { aloft, hanging, lying, mounted, pair, standing } from '../../room/place';
import { bunting, curtains, runner } from '../../room/props/cloth';
import { bone, cobweb, puddle, skull } from '../../room/props/clutter';
import { candle, torch } from '../../room/props/fire';
import { moon } from '../../room/props/outdoors';
import { barrel, chest, crate, hoard } from '../../room/props/stores';
import { balloon } from '../../room/props/toys';
import { boot } from '../../room/props/wardrobe';
import { stageOf, WALL_HEIGHT } from '../../room/stage';
import { chequer, masonry, rubble, wallpaper } from '../../room/surfaces';
import { BEHIND_THE_DOOR } from './behind-the-door';
import { alcove, bootBanner, DOORWAY, DUSK, LAGOON, MULBERRY, MUSTARD, room, SAND } from './kit';

export const CORRIDOR_LOOK = room(
  'corridor',
  masonry(LAGOON, 70, 36),
  rubble(SAND, 80),
  MULBERRY,
  runner(MULBERRY),
  alcove(SAND, GLOOM, '#6c3c78'),
  mounted(pair(185), 160, torch()),
  mounted(pair(300), 270, bootBanner(RED)),
  hanging(pair(440), cobweb(90)),
  standing(-410, 50, barrel()),
  standing(405, 50, crate()),
  lying(300, 60, skull()),
  lying(-290, 70, bone()),
);

/** Where the corridor's door stands in a frame, and how tall it is. */
export function doorwayOf(frame: RoomFrame): { x: number; y: number; height: number } {
  const { unit, top } = stageOf(frame);
  const growth = Math.min(1.25, (top / WALL_HEIGHT) ** 0.6);
  return { x: frame.width / 2, y: frame.floorY + 3 * unit, height: DOORWAY.height * growth * unit };
}

/** The room behind the `n`th door kicked. */
export const doorLook = (n: number): RoomLook => nth(BEHIND_THE_DOOR, n);

export const VICTORY_LOOK = room(
  'victory',
  wallpaper(MUSTARD, '#f8dc88', 5),
  chequer(CREAM, LAGOON, 60),
  GOLD,
  runner(RED),
  alcove(GOLD, WATER, CREAM),
  curtains(RED),
  bunting(BRIGHTS),
  standing(pair(250), 30, hoard()),
  standing(pair(400), 64, chest(MULBERRY)),
  aloft(-170, 60, balloon(RED, 90)),
  aloft(170, 60, balloon(TEAL, 90)),
  falling(14, 5, 20, ...BRIGHTS.map((colour) => block(-5, -3, 10, 6, colour, 1))),
);

export const DEFEAT_LOOK = room(
  'defeat',
  masonry('#585c88', 70, 36),
  rubble('#585470'),
  '#484868',
  alcove('#787ca0', GLOOM, DUSK, at(0, -170, moon(), 0.6)),
  hanging(pair(320), cobweb(110)),
  mounted(pair(220), 250, bootBanner(IRON)),
  standing(-260, 44, chest(IRON)),
  standing(260, 50, boot(WOOD)),
  lying(pair(150), 50, candle(20)),
  lying(400, 60, skull()),
  lying(-60, 70, puddle(DUSK)),
  fog('#a0a8e0'),
);
