import { belt, boot, slipper } from '../../figures/body';
import {
  type Expression,
  JOWLY_FACE,
  nose,
  pointedEars,
  ROUND_FACE,
  roundEars,
  SLIM_FACE,
  SQUARE_FACE,
} from '../../figures/face';
import { ball, type Drawing, dot, egg, limb, pair, patch, put, solid, stroke } from '../../figures/marks';
import { cloud } from '../../figures/outline';
import { BONE, FLAME, GOLD, LEAF, LEATHER, MAW, NIGHT, PINK, RED, STEEL, WHITE, WOOD } from '../../figures/palette';
import { flame, shaft, sword } from '../../figures/props';
import { CRUST, GLASS, KRAFT, LEMON, LIME, NAVY, PEACH, PLUM, ROSE, RUST, SKY, SOOT, STONE, TEAL } from '../colours';
import {
  bands,
  batWing,
  block,
  bowTie,
  coin,
  crown,
  hoop,
  horns,
  moustache,
  plunger,
  puff,
  rod,
  sock,
  speckles,
  stretch,
  teacup,
  twin,
  uprights,
  visage,
  wisps,
} from '../shapes';
import { type Anatomy, folk } from './anatomy';

function crewman(mood: Expression, scarf: string): Drawing {
  return [
    twin('M0 -38 C48 -38 44 18 24 22 L22 42 0 44', BONE),
    pair(dot(15, 0, 14, NIGHT)),
    visage(mood, 0, 0, 1, { iris: TEAL }),
    twin('M0 -44 Q36 -44 39 -16 L0 -22', scarf, speckles(0, -32, 32, 12, 2.5, WHITE)),
  ];
}

const tusks = (y: number): Drawing => pair(limb(`M18 ${y} L21 ${y - 15}`, 9, 3, BONE));

export const STAFF: Record<string, Anatomy> = {
  'trainee-goblin': (mood) =>
    folk(mood, {
      skin: LIME,
      cloth: FLAME,
      girth: 22,
      front: [bands(LEMON, 6, -4), block(-12, -38, 24, 26, WHITE, stroke('M-4 -32 L-4 -18 6 -18', 4.5, RED))],
      head: [
        pointedEars(34, 0, 1.3, LIME),
        solid(ROUND_FACE, LIME),
        visage(mood, 0, 2, 1, { white: LEMON }, true),
        nose(15, 7, LEAF),
        put(
          [twin('M0 -46 L6 -46 22 0 0 0', FLAME, bands(WHITE, 9, -22)), rod('M-28 0 L28 0', 7, FLAME)],
          4,
          -32,
          1,
          10,
        ),
      ],
      weapon: [sword(58, 8, CRUST), ball(0, -58, 8, RED)],
    }),
  'sock-thief': (mood) =>
    folk(mood, {
      skin: STONE,
      cloth: TEAL,
      girth: 22,
      front: bands(WHITE, 6, -36, -22, -8),
      foot: sock(LEMON, RED),
      cape: [put(sock(SKY), -54, -58, 1, -150), egg(-40, -34, 28, 30, KRAFT)],
      head: [
        pair(ball(32, -30, 15, STONE, dot(32, -30, 8, PINK))),
        egg(0, 6, 42, 36, STONE, bands(SOOT, 24, 0), dot(0, 32, 22, WHITE, 16)),
        visage(mood, 0, 2),
        egg(0, 16, 6, 4, NIGHT),
        put(stretch(sock(ROSE), 2.4, -1.2), 0, -62),
      ],
      weapon: put(sock(RED), 4, 40, 1.4),
    }),
  'skeleton-crew': (mood) =>
    folk(mood, {
      skin: BONE,
      cloth: NAVY,
      front: [
        uprights(BONE, 5, 0),
        [-38, -28, -18].map((y) => stroke(`M-16 ${y} Q0 ${y - 6} 16 ${y}`, 5, BONE)),
        belt(-3, GOLD, RED),
      ],
      head: crewman(mood, RED),
      spare: put(crewman(mood, TEAL), 6, -26, 0.52),
      weapon: [shaft(-50, 30), limb('M0 -50 L0 -84', 14, 24, CRUST, bands(RED, 6, -78))],
    }),
  'toll-gnome': (mood) =>
    folk(mood, {
      skin: PEACH,
      cloth: SKY,
      front: belt(-4),
      foot: boot(LEATHER),
      spare: [coin(2, -18, 12)],
      head: [
        roundEars(38, PEACH),
        solid(ROUND_FACE, PEACH),
        twin('M0 16 Q24 18 39 4 Q44 50 0 68', WHITE),
        visage(mood, 0, 2, 1, { brow: WHITE, browWidth: 7 }),
        nose(14, 9, PINK),
        solid('M-41 -18 Q-24 -70 14 -90 Q16 -56 41 -18 Q0 -30 -41 -18', RED),
      ],
      weapon: [
        limb('M0 30 L0 -70', 9, 9, WHITE, bands(RED, 9, -50, -32, -14, 22)),
        ball(0, -78, 20, RED, stroke('M-11 -78 L11 -78', 7, WHITE)),
      ],
    }),
  'tooth-ogre': (mood) =>
    folk(mood, {
      skin: '#c4b45c',
      cloth: PINK,
      girth: 38,
      over: solid(cloud(0, 2, 56, 15, 14), ROSE),
      cape: pair(put(egg(34, 0, 30, 15, GLASS), 24, -66, 1, -40)),
      head: [
        roundEars(42, '#c4b45c'),
        solid(JOWLY_FACE, '#c4b45c'),
        visage(mood, 0, -2, 1.1),
        tusks(32),
        nose(11, 9, CRUST),
        put(crown(), 0, -38, 0.7),
      ],
      weapon: [
        pair(rod('M6 18 L-4 -28 Q-22 -44 -10 -58', 6, STEEL)),
        twin('M0 -80 Q24 -92 15 -62 L9 -46 0 -60', WHITE),
      ],
    }),
  'zombie-butler': (mood) =>
    folk(mood, {
      skin: '#94c8a0',
      cloth: SOOT,
      foot: slipper(NIGHT),
      front: patch('M-16 -62 L16 -62 0 4', WHITE),
      over: put(bowTie(RED), 0, -40, 0.9),
      head: [
        roundEars(37, '#94c8a0'),
        solid(
          SQUARE_FACE,
          '#94c8a0',
          stroke('M-4 -28 L24 -24', 1.8),
          [2, 10, 18].map((x) => stroke(`M${x} -32 L${x} -21`, 1.6)),
        ),
        pair(puff(34, -20, 9, 13, STEEL)),
        visage(mood, 0, 2, 1, { white: LEMON, iris: STONE }),
        put(moustache(SOOT), 0, 19, 0.45),
      ],
      weapon: put(
        [
          puff(0, -26, 20, 15, PINK, stroke('M-12 -26 Q-4 -36 0 -26 Q6 -18 12 -28', 2, ROSE)),
          rod('M-26 -12 L26 -12', 6, STEEL),
        ],
        6,
        0,
        1,
        -10,
      ),
    }),
  'troll-plumber': (mood) =>
    folk(mood, {
      skin: '#78a8c8',
      cloth: KRAFT,
      girth: 38,
      front: [
        block(-24, -40, 48, 60, TEAL),
        uprights(TEAL, 8, -19, 19),
        bands(TEAL, 24, 2),
        pair(dot(18, -34, 4, GOLD)),
      ],
      foot: boot(LEMON),
      head: [
        pointedEars(38, 4, 0.9, '#78a8c8', 25),
        solid(JOWLY_FACE, '#78a8c8'),
        visage(mood, 0, -2, 1.1),
        tusks(34),
        nose(12, 12, SKY),
        twin('M0 -54 Q38 -54 38 -28 L0 -30', FLAME),
        rod('M-46 -27 L30 -28', 8, RUST),
      ],
      weapon: [shaft(-50, 18, RED, 11), solid('M-8 -44 Q-30 -66 -8 -82 L-7 -64 7 -64 8 -82 Q30 -66 8 -44', STEEL)],
      spare: put(plunger(), 0, 0, 0.8),
    }),
  'headless-hairdresser': (mood) =>
    folk(mood, {
      skin: GLASS,
      cloth: ROSE,
      girth: 30,
      front: [block(-18, -46, 36, 60, WHITE), block(-11, -20, 22, 14, TEAL)],
      foot: slipper(PLUM),
      head: [
        puff(0, 32, 32, 11, WHITE),
        egg(0, 29, 13, 5, NIGHT),
        put(
          [
            puff(0, -34, 50, 34, FLAME),
            solid(SLIM_FACE, GLASS),
            puff(8, -34, 34, 16, FLAME),
            visage(mood, 0, 0),
            put(moustache(RUST), 0, 17, 0.55),
          ],
          -14,
          -30,
          0.85,
          -18,
        ),
      ],
      weapon: pair(limb('M-8 -4 L17 -68', 11, 2, STEEL), hoop(10, 8, 8, 9, 4, GOLD)),
      spare: block(
        -2,
        -50,
        16,
        52,
        LEMON,
        [-42, -35, -28, -21, -14].map((y) => stroke(`M5 ${y} L16 ${y}`, 2)),
      ),
    }),
  'pastry-witch': (mood) =>
    folk(mood, {
      skin: LIME,
      cloth: PLUM,
      foot: slipper(RED),
      over: twin('M0 -20 L24 -20 38 20 0 24', PLUM, dot(0, -4, 19, WHITE, 23)),
      head: [
        twin('M0 -36 L38 -30 54 40 0 30', FLAME),
        solid(SLIM_FACE, LIME),
        visage(mood, 0, 3, 1, { lashes: true }),
        limb('M0 10 Q14 12 20 22', 11, 4, LEAF),
        twin('M0 -92 L30 -30 0 -30', CRUST, bands(WOOD, 2, -72, -58, -44)),
        solid(cloud(0, -29, 56, 12, 14), PINK, speckles(0, -29, 46, 30, 2, WHITE)),
        ball(0, -92, 7, RED),
      ],
      weapon: [shaft(-80, 14), block(-10, -66, 20, 54, CRUST)],
      spare: [twin('M0 -22 L14 -22 10 -6 0 -6', SKY), puff(0, -28, 16, 11, WHITE), ball(0, -40, 4, RED)],
    }),
  'monday-demon': (mood) =>
    folk(mood, {
      skin: RED,
      cloth: WHITE,
      girth: 34,
      front: bands(NAVY, 20, 4),
      over: twin('M0 -54 L5 -52 9 -16 0 -6', SKY, bands(LEMON, 4, -36, -24)),
      foot: boot(SOOT),
      cape: pair(put(batWing(MAW), 22, -70, 0.95)),
      head: [
        horns(SOOT),
        pointedEars(35, 4, 0.8, RED),
        solid(SQUARE_FACE, RED, pair(dot(15, 9, 12, '#56122a66'))),
        visage(mood, 0, 0, 1.05, { white: LEMON, iris: FLAME }, true),
        put(flame(), 0, -34, 0.6),
      ],
      weapon: [
        pair(ball(14, -46, 8, GOLD)),
        ball(0, -28, 21, TEAL, dot(0, -28, 15, WHITE), stroke('M0 -40 L0 -28 -6 -19', 2.5)),
      ],
      spare: put([wisps(0, -14), teacup(SOOT)], 2, -22, 0.5),
    }),
};
