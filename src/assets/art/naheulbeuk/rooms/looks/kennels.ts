import { darker } from '../../../paint/colour';
import { sway } from '../../../paint/motion';
import { times } from '../../../room/jitter';
import type { RoomLook } from '../../../room/look';
import { ball, dot, faced, rod, solid, stroke, tint } from '../../../room/marks';
import { toss } from '../../../room/motions';
import { BLUE, DARK_WOOD, GLOOM, RED, TEAL, WHITE } from '../../../room/palette';
import { arch, ellipse } from '../../../room/paths';
import { at, moving, type Piece, row } from '../../../room/piece';
import { aloft, centred, hanging, lying, pair, standing } from '../../../room/place';
import { bone, chain, straw } from '../../../room/props/clutter';
import { lantern } from '../../../room/props/fire';
import { masonry, mottled, planks } from '../../../room/surfaces';

const kennel = (colour: string): Piece => [
  faced('M-68 0V-98L0-156L68-98V0Z', masonry(colour, 220, 18)),
  solid(arch(36, 88), GLOOM),
  rod('M-80-92L0-162L80-92', 14, darker(colour, 0.35)),
  at(0, -112, bone()),
];

const dogBowl = (colour: string): Piece => [
  at(4, -24, bone(), 0.9, -20),
  solid('M-24-20H24L32 0H-32Z', colour),
  at(0, -10, bone(), 0.4),
];

const pawPrint = (): Piece => [
  tint(ellipse(0, 4, 9, 7), '#48241c90'),
  row(4, 7, (toe) => dot(0, toe % 3 ? -10 : -5, 3.4, '#48241c90')),
];

const CHEW: Piece = moving(sway(13, 2.1), chain(88), at(0, 98, bone(), 1.9));

export const KENNELS_LOOK: RoomLook = {
  name: 'kennels',
  wall: masonry('#c8905c', 46, 22),
  dado: planks('#80583c', 30),
  floor: mottled('#b89048', '#f0d070', 30),
  trim: DARK_WOOD,
  props: [
    aloft(
      [-170, 150, 370],
      180,
      times(4, (step) => at((step % 2) * 24 + step * 8, step * -26 + 40, pawPrint(), 1, 20)),
    ),
    centred(at(0, 0, kennel('#8c64b8'), 1.5)),
    hanging(pair(270), CHEW),
    hanging(pair(385), lantern(40)),
    standing(-250, 30, kennel(RED)),
    standing(250, 30, kennel(BLUE)),
    standing(pair(410), 56, [straw(), at(0, -30, bone(), 1, 25)]),
    lying(-205, 36, at(0, 0, chain(110), 1, 72)),
    standing(-180, 68, dogBowl(TEAL)),
    standing(290, 68, dogBowl(RED)),
    lying(190, 64, moving(toss(0, 46, 1.1), ball(0, -10, 12, '#d8f048'), stroke('M-9-16Q0-10-8-2', 1.6, WHITE))),
  ],
};
