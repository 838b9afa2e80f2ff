import { bareFoot } from '../../figures/body';
import { droplet, eyes, nose, pointedEars, SLIM_FACE } from '../../figures/face';
import { ball, type Drawing, dot, egg, flip, limb, pair, put, solid, stroke } from '../../figures/marks';
import {
  BONE,
  FLAME,
  GLINT,
  GOLD,
  IRON,
  LEAF,
  MAW,
  NIGHT,
  PINK,
  RED,
  STEEL,
  WATER,
  WHITE,
  WOOD,
} from '../../figures/palette';
import { flame, hoop, plume, skullBadge, sparkle } from '../../figures/props';
import { CRUST, GLASS, KRAFT, LEMON, LIME, NAVY, PEACH, PLUM, ROSE, RUST, SKY, SOOT, STONE } from '../colours';
import {
  bands,
  block,
  bolt,
  fanned,
  horns,
  puff,
  rod,
  type Sketches,
  speckles,
  starburst,
  teacup,
  twin,
  uprights,
  visage,
  wasp,
  wisps,
} from '../shapes';
import { openHand } from './curses';

const bottle = (colour: string, ...details: Drawing[]): Drawing => [
  block(-8, -52, 16, 14, KRAFT),
  twin('M0 -42 L11 -42 11 -22 C48 -6 38 42 0 42', colour, details, stroke('M-24 14 Q-26 0 -16 -8', 4, GLINT)),
];
const tin = (colour: string, ...details: Drawing[]): Drawing => [
  block(-30, -24, 60, 64, STEEL, bands(colour, 44, 9), details),
  egg(0, -24, 30, 8, STEEL, dot(0, -24, 24, SOOT, 5)),
];

export const bicep = (): Drawing => [
  solid(
    'M-40 34 L-40 4 Q-18 -22 8 2 L12 -18 Q-6 -16 -4 -32 Q8 -50 28 -36 Q46 4 38 30 Q0 42 -40 34',
    PEACH,
    stroke('M-16 18 Q0 20 8 2', 2),
  ),
  block(-46, 0, 14, 38, RED),
];

export const SHOTS: Sketches = {
  'bottled-sneeze': () => [
    puff(28, -38, 22, 16, LIME),
    bottle(GLASS, puff(0, 14, 30, 26, LIME), visage('hurt', 0, 4, 0.6), nose(12, 6, RED)),
  ],
  'custard-grenade': () => [
    hoop(-20, -38, 10, 10, 3, STEEL),
    block(-10, -42, 20, 18, IRON),
    egg(0, 8, 32, 37, LEMON, bands(CRUST, 2.5, -6, 12, 30), uprights(CRUST, 2.5, -12, 12), puff(0, -26, 30, 15, RUST)),
    rod('M8 -38 Q38 -34 40 4', 7, STEEL),
    ball(0, -48, 8, RED),
  ],
  'jar-of-wasps': () => [
    block(-34, -30, 68, 76, GLASS),
    block(-31, -44, 62, 16, RED, uprights(WHITE, 6, -20, 0, 20)),
    wasp(-10, -4, 1.4),
    flip(wasp(-12, 18, 1.4)),
    wasp(-14, 34, 1.1),
    wasp(46, -36, 1.2),
  ],
  'instant-muscles': () => [
    put(bicep(), 4, -28, 0.85),
    put(tin(PLUM, put(bolt(), 0, 9, 0.7)), 0, 26, 0.85),
    put(droplet(SKY), -34, -52, 1.3),
  ],
  'pocket-sand': () => [
    solid('M-20 10 Q-10 -40 44 -44 Q58 -14 40 16', LEMON, speckles(22, -14, 30, 22, 1.8, RUST)),
    put(twin('M0 -22 L28 -22 26 16 0 28', SKY, bands(NAVY, 6, -16)), -16, 20, 1, 25),
    starburst(30, -22, 12, ROSE),
  ],
  'canned-applause': () => [
    pair(put(openHand(), 17, -30, 0.7, 12)),
    put(tin(RED, starburst(0, 10, 17)), 0, 20, 0.9),
    pair(starburst(44, -44, 9, LEMON, 4)),
  ],
  'extra-hot-sauce': () => [
    put(flame(), 0, -36, 0.8),
    twin('M0 -38 L8 -38 9 -18 23 -4 23 48 0 48', RED, bands(LEAF, 9, -32), bands(BONE, 32, 20)),
    limb('M-8 14 Q0 32 14 22', 12, 3, FLAME),
    rod('M-10 11 L-13 6', 4, LEAF),
  ],
  'bag-of-marbles': () => [
    twin('M0 -42 L22 -46 12 -26 C54 0 40 34 0 34', PLUM, sparkle(0, 0, 13)),
    rod('M-14 -26 L14 -26', 6, GOLD),
    [RED, SKY, LIME, GOLD].map((colour, index) =>
      put(ball(0, 0, 12, colour, stroke('M-8 6 Q2 2 6 -9', 3.5, WHITE)), index * 25 - 36, 32 + (index % 2) * 8),
    ),
  ],
  'thunder-in-a-teacup': () => [
    put(teacup(ROSE), 0, 18),
    put(bolt(), 2, -6, 0.9),
    puff(0, -36, 40, 21, IRON),
    eyes('fierce', -36, 0.6, { gap: 10 }),
  ],
  'rousing-speech': () => [
    put(
      [
        block(-22, 6, 12, 26, SOOT),
        solid('M-40 -9 L20 -32 20 32 -40 9', RED, uprights(WHITE, 9, -8)),
        egg(20, 0, 10, 32, GOLD, dot(22, 0, 5, MAW, 24)),
        fanned(rod('M40 0 L58 0', 6, LEMON), -28, 0, 28),
      ],
      0,
      0,
      1,
      -20,
    ),
  ],
  'inflatable-knight': () => [
    put(plume(RED), 0, -44, 0.5),
    pair(egg(14, 42, 11, 14, SKY), put(egg(0, 0, 18, 10, SKY), 34, 2, 1, -30)),
    ball(0, 14, 27, WATER, block(4, 14, 14, 12, ROSE), stroke('M-18 12 Q-16 0 -8 -2', 4, WHITE)),
    ball(0, -26, 22, STEEL, bands(NIGHT, 8, -28), pair(dot(7, -28, 2.5, WHITE))),
    ball(-10, 24, 4, RED),
  ],
  'loose-building-brick': () => [
    put(bareFoot(PEACH), -8, -26, 1.9, -12),
    starburst(30, -22, 15, LEMON, 8),
    [-26, 0, 26].map((x) => block(x - 9, -12, 18, 14, RED)),
    block(-42, -2, 84, 38, RED, stroke('M-34 8 L-8 8', 4, GLINT)),
  ],
  'week-old-kipper': () => [
    wisps(0, -20, LIME),
    solid('M24 10 L52 -10 46 10 52 30', RUST),
    solid(
      'M-50 10 Q-10 -32 34 10 Q-10 48 -50 10',
      CRUST,
      bands(RUST, 14, -6),
      stroke('M-22 -6 Q-14 10 -22 26', 2),
      speckles(4, 14, 12, 5, 2.5, LEAF),
    ),
    stroke('M-37 2 L-28 11', 3),
    stroke('M-28 2 L-37 11', 3),
  ],
  'fireball-for-beginners': () => [
    put(flame(), 0, 36, 1.8),
    visage('calm', 0, 2, 0.7),
    put(block(-14, -14, 28, 28, WHITE, stroke('M-5 -8 L-5 7 7 7', 5, RED)), 34, 28, 1, 12),
  ],
  'goat-on-a-spring': () => [
    block(-26, 46, 52, 22, PLUM, sparkle(0, 57, 8)),
    rod('M0 46 L18 38 -18 30 18 22 -18 14 0 6', 5, STEEL),
    put(
      [
        horns(CRUST),
        pointedEars(28, 0, 0.8, WHITE, 45),
        twin('M0 36 L10 36 0 62', STONE),
        solid(SLIM_FACE, WHITE),
        visage('hurt', 0, -2),
        egg(0, 13, 6, 4, PINK),
      ],
      0,
      -22,
      0.78,
    ),
  ],
  'ominous-drumroll': () => [
    block(-40, -8, 80, 50, PLUM, stroke('M-40 0 L-26 36 -13 0 0 36 13 0 26 36 40 0', 3, LEMON), bands(GOLD, 8, 39)),
    egg(0, -8, 41, 13, BONE),
    put(skullBadge(), 0, 20, 1.3),
    pair(rod('M44 -48 L14 -20', 6, WOOD), ball(13, -19, 8, RED)),
  ],
};
