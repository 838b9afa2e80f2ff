import { INK, lighter } from '../../../paint/colour';
import { sway } from '../../../paint/motion';
import { times } from '../../../room/jitter';
import type { RoomLook } from '../../../room/look';
import { block, disc, rod, solid, stroke, tint } from '../../../room/marks';
import { CREAM, GOLD, PINK, STEEL, WATER, WHITE, WOOD } from '../../../room/palette';
import { rising } from '../../../room/particles';
import { arch, rect } from '../../../room/paths';
import { at, both, light, moving, type Piece, row } from '../../../room/piece';
import { centred, standing } from '../../../room/place';
import { curtains } from '../../../room/props/cloth';
import { candle } from '../../../room/props/fire';
import { counter, stool } from '../../../room/props/furniture';
import { planks, wallpaper } from '../../../room/surfaces';

const pipe = (height: number, colour: string): Piece => [
  solid(`M-12 ${-height}H12V-24L4 0H-4L-12-24Z`, colour),
  stroke(`M-5 ${8 - height}V-52`, 2.5, lighter(colour, 0.7)),
  at(0, -28, tint(arch(7, 15), INK)),
];

const ORGAN: Piece = [
  at(
    0,
    -84,
    row(19, 25, (index) => pipe(96 + Math.abs(Math.abs(index - 9) - 4) * 21, index % 2 ? GOLD : '#f4dc9c')),
  ),
  counter(240, '#7c3c38'),
  block(-170, -78, 340, 28, WHITE),
  at(
    0,
    -77,
    row(24, 14, (key) => [stroke('M7 0v26', 1.2), key % 7 === 2 || key % 7 === 6 ? [] : tint(rect(3, 0, 8, 15), INK)]),
  ),
  both(at(215, -78, candle(30))),
  light(0, -150, 330, '#ffd890'),
];

const HARP: Piece = [
  times(6, (index) => stroke(`M${index * 11 - 24} ${-138 + index * 4}V${-20 - index * 16}`, 1.5, CREAM)),
  rod('M-36-6V-146Q-10-160 8-132Q24-112 46-126L-26-6', 9, GOLD),
  block(-48, -10, 50, 10, GOLD),
];

const METRONOME: Piece = [
  stool(),
  at(0, -38, [
    solid('M-30 0L-10-84H10L30 0Z', WOOD),
    solid('M-15-20L-5-74H5L15-20Z', CREAM),
    at(0, -18, moving(sway(28, 1.2), rod('M0 0V-74', 2, STEEL), block(-7, -58, 14, 12, GOLD))),
  ]),
];

const quaver = (colour: string): Piece => [rod('M8 0V-32Q12-22 21-18', 3, colour), disc(0, 0, 10, 7, colour)];

export const MUSIC_ROOM_LOOK: RoomLook = {
  name: 'music-room',
  wall: wallpaper('#40388c', '#5c50ac', 2, 15),
  floor: planks('#c88848', 34),
  ambient: '#b8a8d4',
  props: [
    centred(ORGAN),
    curtains('#cc2c48'),
    standing(-335, 56, HARP),
    standing(335, 58, METRONOME),
    rising(9, 7, quaver(PINK), quaver(WATER), quaver('#b0f070')),
  ],
};
