import { faded } from '../../../paint/colour';
import { icon } from '../../../paint/icon';
import type { RoomLook } from '../../../room/look';
import { ball, disc, faced, glyph, rod, solid, stroke, tint } from '../../../room/marks';
import { toss, twinkle } from '../../../room/motions';
import { COPPER, GOLD, GREEN, PINK, WATER, WHITE } from '../../../room/palette';
import { droplet, hovering, sparkle } from '../../../room/particles';
import { arch, burst, ellipse } from '../../../room/paths';
import { at, both, light, moving, type Piece, strewn } from '../../../room/piece';
import { centred, hanging, lying, pair, standing } from '../../../room/place';
import { ivy, ripple } from '../../../room/props/clutter';
import { column } from '../../../room/props/furniture';
import { cascade } from '../../../room/props/machines';
import { bush } from '../../../room/props/outdoors';
import { coin } from '../../../room/props/stores';
import { chequer, masonry, rubble } from '../../../room/surfaces';

const MARBLE = '#d4dcd0';

const bowl = (half: number): Piece => [
  solid(`M${-half} 0Q${-half * 0.8} 34 0 34Q${half * 0.8} 34 ${half} 0Z`, MARBLE),
  disc(0, 0, half, 9, MARBLE),
  tint(ellipse(0, 0, half - 7, 5), WATER),
];

const jet = (path: string): Piece => [stroke(path, 9, faded(WATER, 0.85)), stroke(path, 2.5, '#ffffffc0')];

const FOUNTAIN: Piece = [
  faced('M-205-30V14Q0 52 205 14V-30Z', masonry(MARBLE, 50, 30)),
  disc(0, -30, 210, 28, MARBLE),
  disc(0, -31, 192, 20, '#38bcdc'),
  at(0, -29, strewn(22, 160, 9, coin)),
  at(0, -26, column(170, MARBLE)),
  at(0, -120, bowl(108)),
  at(0, -196, bowl(58)),
  at(0, -218, solid(burst(26, 12, 5), GOLD)),
  both(
    jet('M50-198Q84-208 88-124'),
    jet('M100-122Q158-140 168-32'),
    at(168, -30, ripple()),
    at(110, -122, moving(toss(70, 22, 0.9), droplet(WATER))),
  ),
  light(0, -80, 300, '#70f0f0'),
];

const SPOUT: Piece = [
  faced(arch(56, 215), chequer('#2c8ca4', '#48b4bc', 14)),
  rod(arch(56, 215), 9, MARBLE),
  at(0, -158, glyph(icon('lion'), GOLD, 72)),
  at(0, -136, cascade(9, 92, WATER, WHITE)),
  at(0, -32, bowl(62)),
];

export const WISHING_FOUNTAIN_LOOK: RoomLook = {
  name: 'wishing-fountain',
  wall: masonry('#78ac90', 66, 42),
  floor: rubble('#88a890', 48, '#3c7040'),
  trim: '#98b8a0',
  ambient: '#a4b0cc',
  props: [
    standing(pair(300), 4, SPOUT),
    hanging([-395, -190, 170, 385], ivy(150)),
    hanging([-365, -120, -225, 110, 215], ivy(76, '#88cc50')),
    centred(at(0, 14, FOUNTAIN)),
    standing(pair(420), 58, bush(GREEN, PINK), 1.2),
    lying([-300, 290], 58, strewn(7, 50, 12, coin)),
    lying([-250, 120], -10, moving(toss(130, 150, 2.6), ball(0, 0, 9, GOLD), stroke('M0-4v8', 2, COPPER))),
    hovering(7, twinkle(2.6), sparkle('#fff0a0')),
  ],
};
