import { boot } from '../../figures/body';
import { droplet, type Expression, eyes, pointedEars } from '../../figures/face';
import { ball, type Drawing, dot, egg, limb, pair, patch, put, solid, stroke } from '../../figures/marks';
import { spiky, times } from '../../figures/outline';
import {
  BONE,
  GOLD,
  IRON,
  LEAF,
  LEATHER,
  MAW,
  NIGHT,
  PINK,
  RED,
  STEEL,
  WATER,
  WHITE,
  WOOD,
} from '../../figures/palette';
import { flame, hoop, mailRings, shaft, sword } from '../../figures/props';
import { tunic } from '../adventurer/callings';
import { dollOf } from '../adventurer/doll';
import type { Look } from '../adventurer/people';
import { GLASS, LEMON, LIME, NAVY, PEACH, PLUM, ROSE, RUST, SKY, SOOT, STONE, TEAL } from '../colours';
import {
  bands,
  block,
  bolt,
  coin,
  fanned,
  pointer,
  puff,
  quaver,
  rod,
  type Sketches,
  sheet,
  speckles,
  starburst,
  topHat,
  twin,
  uprights,
  visage,
  wisps,
} from '../shapes';

export const openHand = (colour = PEACH): Drawing => [
  put(fanned(rod('M0 0 L0 -38', 12, colour), -30, -10, 10, 30), 0, 6),
  rod('M-8 14 L-32 2', 12, colour),
  egg(0, 6, 20, 20, colour),
  block(-17, 22, 34, 14, SKY),
];

export const bystander = (look: Look, mood: Expression, hat?: Drawing): Drawing =>
  dollOf({ look, races: [], classes: [] }, { hat }).head(mood);

export const CURSES: Sketches = {
  'banana-skin': () => [
    pair(solid('M0 -26 Q14 24 52 12 Q36 42 2 16', GOLD)),
    solid('M-12 -6 Q-12 -34 2 -42 Q14 -30 12 -4 Q18 26 -2 42 Q-18 22 -12 -6', LEMON, speckles(0, 12, 14, 5, 1.8, WOOD)),
    rod('M2 -40 L7 -50', 7, LEATHER),
    starburst(-34, -24, 11, PLUM),
    starburst(36, -22, 8, ROSE),
  ],
  'wrong-staircase': () => [
    times(4, (step) =>
      block(-46 + step * 22, -30 + step * 19, 24, 76 - step * 19, STONE, bands(RED, 9, -27 + step * 19)),
    ),
    put(pointer(GOLD), 22, -26, 0.95, 132),
  ],
  'hat-eating-wind': () => [
    [-14, 4, 22].map((y) => limb(`M-20 ${y} Q-44 ${y - 10} -58 ${y + 2}`, 8, 3, WATER)),
    puff(0, 0, 42, 38, GLASS),
    eyes('fierce', -12, 0.8),
    egg(4, 16, 20, 13, MAW),
    put(topHat(RED), 22, 18, 0.8, 100),
  ],
  'hot-wash': () => [
    wisps(0, -34, PINK),
    put(tunic(STEEL, mailRings()), 0, -2, 0.5, 10),
    twin('M0 -2 L44 -2 36 38 0 38', WOOD, bands(IRON, 6, 12, 28)),
    pair(puff(24, -4, 24, 11, WHITE)),
    [-24, 0, 24].map((x) => put(flame(), x, 52, 0.5)),
  ],
  'cold-feet': () => [
    block(-42, -34, 84, 76, WATER, stroke('M-32 -6 L-32 -24 -16 -24', 5, WHITE)),
    put(boot(RUST, BONE), -8, 28, 1.9),
    puff(0, -34, 46, 10, WHITE),
    starburst(38, -34, 17, SKY, 6),
  ],
  butterfingers: () => [
    openHand(),
    put(block(-24, -12, 48, 24, LEMON, bands(GOLD, 7, 9)), 20, -46, 1, 20),
    put(droplet(LEMON), 40, -14),
    put(droplet(LEMON), -2, 4, 1.2),
  ],
  'hole-in-the-pocket': () => [
    twin(
      'M0 -44 L38 -44 36 8 0 26',
      NAVY,
      stroke('M-29 -30 L-28 2 0 16 28 2 29 -30 -29 -30', 2, GOLD),
      patch(spiky(4, 10, 20, 13, 7), NIGHT),
    ),
    coin(4, 16, 12),
    coin(-12, 40, 12),
    coin(22, 46),
  ],
  'spring-cleaning': () => [
    puff(-26, 30, 24, 16, STONE),
    put(
      [
        shaft(-62, 0, WOOD, 8),
        twin('M0 -6 L11 -6 26 38 0 40', GOLD, uprights(RUST, 1.6, -12, -4, 4, 12), bands(RED, 7, 2)),
      ],
      8,
      4,
      1,
      28,
    ),
    starburst(-26, -24, 15, WATER, 4),
    starburst(38, 22, 10, WHITE, 4),
  ],
  'magpie-audit': () => [
    put(sheet(), 26, 14, 0.7, 10),
    limb('M-14 14 L-50 38', 16, 9, TEAL),
    egg(-10, 6, 24, 28, NAVY, dot(0, 16, 16, WHITE, 20)),
    solid('M10 -36 L38 -27 10 -20', GOLD),
    ball(-4, -28, 19, SOOT),
    ball(2, -30, 7, WHITE, dot(3, -30, 3)),
    hoop(2, -30, 9, 9, 2, GOLD),
    coin(38, -16),
  ],
  'warranty-expired': () => [
    put(sheet(BONE, stroke('M-14 8 L14 32', 7, RED), stroke('M14 8 L-14 32', 7, RED)), -18, 0, 1, -10),
    put(sword(36, 9), 30, 26, 1.1, 8),
    put(twin('M0 -30 L9 -14 9 8 3 2 0 8', STEEL), 40, -30, 1, 40),
  ],
  'bad-back': () => [
    starburst(0, 0, 48, RED, 10),
    times(5, (bone) =>
      put(block(-16, -7, 32, 14, BONE), [8, -2, -10, 2, 10][bone] ?? 0, -34 + bone * 17, 1, (bone - 2) * -14),
    ),
    put(bolt(), 30, -4, 0.8),
  ],
  'family-secret': () => [
    block(-40, -46, 80, 92, GOLD),
    block(-31, -37, 62, 74, TEAL, put(bystander('bram', 'hurt'), 0, 4, 0.62)),
    put(pointedEars(38, 0, 0.9, PEACH, 50), 0, 16),
    put(droplet(WHITE), 30, 8),
  ],
  'failed-the-resit': () => [
    put(sheet(WHITE, stroke('M-8 32 L-8 6 10 6', 6, RED), stroke('M-8 18 L6 18', 6, RED)), -10, 4, 1.1, -10),
    put(twin('M0 -62 L20 0 0 4', PLUM, bands(LEMON, 6, -12, -32)), 30, 22, 1, 16),
  ],
  'fit-of-generosity': () => [
    put(twin('M0 -10 C20 -36 46 -4 0 26', ROSE), 0, -28, 1.1),
    block(-28, 4, 56, 40, TEAL, uprights(GOLD, 10, 0)),
    coin(-40, -4),
    coin(40, -2),
    coin(42, -36, 8),
    coin(-42, -38, 8),
  ],
  'pins-and-needles': () => [
    openHand(),
    [RED, LEMON, PLUM, LIME].map((colour, pin) =>
      put([rod('M0 -8 L0 -46', 3, STEEL), ball(0, -48, 7, colour)], 0, 6, 1, pin * 48 - 66),
    ),
  ],
  'pyjama-dream': () => [
    bystander('bram', 'hurt', [
      solid('M-38 -24 Q-26 -74 20 -62 Q52 -52 56 -14 L36 -32 38 -24', SKY, uprights(WHITE, 6, -22, -4, 14, 32, 50)),
      rod('M-38 -24 Q0 -34 38 -24', 10, WHITE),
      ball(56, -10, 9, LEMON),
    ]),
    starburst(-48, -50, 12),
  ],
  'garlic-breath': () => [
    puff(22, -22, 32, 26, LIME),
    wisps(24, -12, LEAF),
    put(
      [
        twin('M0 -42 L6 -42 Q6 -22 24 -12 C50 14 20 34 0 30', WHITE, pair(stroke('M4 -24 Q36 6 16 30', 2.4, PLUM))),
        visage('gloat', 0, 0, 0.6),
      ],
      -14,
      16,
    ),
  ],
  'personal-raincloud': () => [
    [-28, -2, 26].map((x) => put(droplet(SKY), x, x === -2 ? 44 : 32, 1.4)),
    puff(0, -10, 48, 32, IRON, pair(dot(26, -2, 7, PINK, 4))),
    visage('happy', 0, -16, 0.7),
    put(twin('M0 -10 C20 -36 46 -4 0 26', ROSE), 38, -38, 0.45, 15),
  ],
  'squeaky-knees': () => [
    rod('M-34 -38 L6 -6 -20 32', 21, STEEL),
    put(boot(IRON), -22, 54, 1.2),
    ball(6, -6, 16, RUST, dot(6, -6, 5, GOLD)),
    put(fanned(rod('M0 -26 L0 -42', 6, LEMON), 30, 70, 110), 6, -6),
    quaver(36, 42, ROSE),
  ],
};
