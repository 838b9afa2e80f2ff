import { darker } from '../../../paint/colour';
import type { RoomLook } from '../../../room/look';
import { ball, block, disc, dot, solid, stroke } from '../../../room/marks';
import { wander } from '../../../room/motions';
import { BLUE, CREAM, GOLD, GREEN, PINK, PURPLE, RED, WHITE } from '../../../room/palette';
import { puff } from '../../../room/paths';
import { at, both, light, moving, type Piece } from '../../../room/piece';
import { mounted, pair, standing } from '../../../room/place';
import { runner } from '../../../room/props/cloth';
import { column, framed } from '../../../room/props/furniture';
import { featheredHat, helmet, pointedHat } from '../../../room/props/wardrobe';
import { chequer, panels, stripes } from '../../../room/surfaces';

interface Sitter {
  skin: string;
  coat: string;
  ground: string;
  hat: Piece;
  mouth: Piece;
}

const portrait = ({ skin, coat, ground, hat, mouth }: Sitter): Piece => [
  framed(
    58,
    156,
    ground,
    disc(0, 84, 54, 50, coat),
    at(0, 36, solid(puff(32, 10, 11), WHITE)),
    both(ball(30, 2, 7, skin)),
    disc(0, 0, 30, 36, skin),
    both(disc(13, -6, 11, 9, WHITE), stroke('M4-17L22-21', 3)),
    mouth,
    disc(0, 7, 6, 8, darker(skin, 0.1)),
    at(0, -24, hat),
  ),
  at(0, -6, moving(wander(5.5, 1, 4.5), both(dot(13, 0, 4)))),
  block(-20, 92, 40, 11, GOLD),
  light(0, -30, 170, '#ffe0a0'),
];

const MOUSTACHE: Piece = both(solid('M0 13Q18 8 34 12Q22 30 0 20Z', '#c86028'));
const FROWN: Piece = stroke('M-10 26Q0 18 10 26', 2.5);
const TUSKS: Piece = [stroke('M-14 24H14', 2.5), both(solid('M8 24L13 12L17 24Z', WHITE))];
const BEARD: Piece = [solid('M-26 12Q0 22 26 12Q20 50 0 72Q-20 50-26 12Z', '#e0e0f0'), FROWN];
const CROWN: Piece = solid('M-24 0L-30-34L-13-18L0-38L13-18L30-34L24 0Z', GOLD);
const PALE = '#f4c098';

export const PORTRAIT_GALLERY_LOOK: RoomLook = {
  name: 'portrait-gallery',
  wall: stripes('#286444', '#347850', 16),
  dado: panels('#e4d4b0'),
  floor: chequer('#c8a878', '#b08c60', 38),
  trim: '#e4d4b0',
  ambient: '#b0a4c8',
  props: [
    runner('#c82038'),
    mounted(
      0,
      160,
      portrait({ skin: PALE, coat: PURPLE, ground: '#b04060', hat: pointedHat(PURPLE), mouth: BEARD }),
      1.2,
    ),
    mounted(
      -200,
      168,
      portrait({ skin: PALE, coat: BLUE, ground: '#d89048', hat: featheredHat(RED), mouth: MOUSTACHE }),
    ),
    mounted(200, 168, portrait({ skin: '#90c060', coat: PINK, ground: '#5880c8', hat: CROWN, mouth: TUSKS })),
    mounted(-345, 180, portrait({ skin: '#a8b0d8', coat: RED, ground: '#8858a8', hat: helmet(), mouth: FROWN }), 0.72),
    mounted(
      345,
      180,
      portrait({ skin: '#b87c54', coat: GREEN, ground: '#48a8a8', hat: featheredHat(BLUE), mouth: BEARD }),
      0.72,
    ),
    standing(pair(415), 64, [
      column(66, CREAM),
      solid('M-14-66C-44-100-10-112-14-132H14C10-112 44-100 14-66Z', WHITE),
      stroke('M-22-96l9-7l9 7l9-7l9 7l8-7M-12-124H12', 3, BLUE),
    ]),
  ],
};
