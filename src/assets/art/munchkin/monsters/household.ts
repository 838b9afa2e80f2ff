import { boot } from '../../figures/body';
import { droplet, eyes } from '../../figures/face';
import { ball, type Drawing, dot, egg, limb, pair, put, solid, stroke } from '../../figures/marks';
import { FLAME, GLINT, GOLD, MAW, PINK, RED, STEEL, WATER, WHITE, WOOD } from '../../figures/palette';
import { hoop } from '../../figures/props';
import { part } from '../../figures/render';
import { INK } from '../../paint/colour';
import { breathe } from '../../paint/motion';
import { CRUST, GLASS, KRAFT, LEMON, LIME, NAVY, PLUM, ROSE, RUST, SKY, TEAL } from '../colours';
import { bands, block, crown, moustache, puff, rod, speckles, twin, uprights, visage, wisps } from '../shapes';
import { type Anatomy, flapping, floating, lump, paws, waving } from './anatomy';

const stubbyArm = (colour: string, width = 13): Drawing => [
  rod('M0 0 Q24 6 28 -18', width, colour),
  ball(28, -22, width * 0.8, colour),
];
const tentacle = (height: number): Drawing =>
  limb(
    `M0 0 C44 -10 4 ${-height * 0.8} 36 ${-height}`,
    22,
    7,
    PLUM,
    stroke(`M8 0 C50 -10 10 ${-height * 0.8} 40 ${-height}`, 5, PINK),
  );

export const HOUSEHOLD: Record<string, Anatomy> = {
  'wet-blanket': (mood) =>
    lump(
      mood,
      [
        egg(0, -6, 52, 8, WATER),
        twin(
          'M0 -140 Q40 -140 42 -88 Q56 -86 66 -102 Q76 -72 48 -58 L58 -22 Q40 -38 30 -20 Q16 -36 0 -18',
          SKY,
          bands('#ffffff70', 9, -122, -46),
          uprights('#3a4a9455', 9, -36, 0, 36),
          block(18, -56, 18, 16, ROSE),
        ),
        visage(mood, 0, -98, 1.1, { lid: NAVY }),
        block(-5, -154, 10, 24, CRUST, uprights(INK, 1.4, 0)),
      ],
      { before: [-62, 64].map((x) => floating(`drip${x}`, droplet(), x, -36)) },
    ),
  'angry-cheese': (mood) =>
    lump(
      mood,
      [
        pair(rod('M22 -26 L24 -8', 9, CRUST), put(boot(RED), 24, 0, 0.8)),
        solid('M-52 -92 L24 -126 Q46 -116 52 -98', LEMON, dot(16, -108, 9, CRUST, 4)),
        solid(
          'M-52 -92 L52 -98 52 -26 -52 -20',
          GOLD,
          pair(dot(44, -40, 9, RUST), dot(42, -82, 5, RUST)),
          speckles(-30, -26, 14, 6, 3, TEAL),
        ),
        visage(mood, 0, -68, 1.1, { browWidth: 7 }),
      ],
      {
        behind: flapping('fist', stubbyArm(CRUST, 11), 46, -56, 14, 0.6),
        before: [floating('pong', wisps(0, 0, LIME), -28, -116)],
      },
    ),
  'jelly-baron': (mood) => [
    part('plate', egg(0, -8, 70, 10, STEEL), 0, 0),
    part(
      'jelly',
      [
        twin(
          'M0 -112 Q16 -122 24 -110 Q42 -114 42 -80 Q54 -74 54 -44 Q66 -30 60 0 Q30 8 0 4',
          '#ec4068',
          bands(FLAME, 22, -8),
          pair(stroke('M40 -70 L46 -4', 2, MAW)),
          stroke('M-32 -98 L-35 -80', 5, GLINT),
        ),
        visage(mood, 0, -72, 1.1),
        hoop(16, -72, 14, 14, 2.5, GOLD),
        put(moustache(WHITE), 0, -54, 0.7),
        puff(0, -114, 26, 10, WHITE),
        put(crown(), 2, -118, 1, 10),
      ],
      0,
      -12,
      breathe(0.07, 0.8),
    ),
  ],
  'mimic-wardrobe': (mood) =>
    lump(
      mood,
      [
        paws(WOOD, 28),
        block(-46, -146, 92, 134, WOOD),
        twin('M0 -166 Q20 -152 54 -154 L50 -140 0 -140', RUST),
        eyes(mood, -116, 1.15, { white: LEMON, iris: RED, gap: 19 }),
        block(
          -37,
          -96,
          74,
          72,
          MAW,
          [-27, -9, 9, 27].map((x) =>
            put([twin('M0 -78 L9 -97 0 -97', WHITE), twin('M0 -40 L9 -23 0 -23', WHITE)], x, 0),
          ),
        ),
      ],
      {
        behind: flapping(
          'door',
          solid(
            'M0 -44 L32 -56 32 50 0 38',
            CRUST,
            stroke('M8 -32 L24 -38 24 34 8 28 8 -32', 2, WOOD),
            dot(27, 0, 3, RED),
          ),
          44,
          -62,
          5,
        ),
        before: [waving('scarf', limb('M0 0 Q20 14 8 48', 22, 17, ROSE, bands(WHITE, 5, 8, 22, 36)), 0, -58)],
      },
    ),
  'porridge-golem': (mood) =>
    lump(
      mood,
      [
        rod('M22 -126 L44 -166', 7, STEEL),
        egg(46, -168, 10, 13, STEEL),
        twin(
          'M0 -144 Q36 -146 38 -112 Q66 -100 54 -50 L0 -40',
          '#ecd8a8',
          speckles(0, -90, 58, 26, 2.4, KRAFT),
          puff(-6, -142, 26, 13, RED),
        ),
        visage(mood, 0, -104, 1.1, { browWidth: 7, brow: WOOD }),
        twin('M0 -56 L64 -56 Q62 -16 30 -8 L32 0 0 0', SKY, bands(WHITE, 7, -36, -22)),
        [-40, -8, 30].map((x) => limb(`M${x} -58 L${x} ${-44 + x / 6}`, 18, 11, '#ecd8a8')),
      ],
      {
        behind: flapping('fist', stubbyArm('#ecd8a8', 23), 48, -82),
        before: [floating('steam', wisps(0, 0), -30, -146)],
      },
    ),
  'bathtub-kraken': (mood) =>
    lump(
      mood,
      [
        twin('M0 -164 C60 -164 50 -100 36 -50 L0 -50', PLUM),
        visage(mood, 0, -106, 1.1, { white: LEMON }, true),
        puff(0, -150, 44, 22, PINK, speckles(0, -150, 36, 10, 3, WHITE)),
        paws(GOLD, 40),
        twin('M0 -54 L72 -54 Q68 -10 36 -10 L0 -10', WHITE, bands(SKY, 6, -34)),
        rod('M-74 -54 L74 -54', 10, STEEL),
        pair(puff(46, -62, 22, 11, GLASS)),
        put(
          [egg(0, 0, 13, 9, LEMON), solid('M10 -15 L22 -11 10 -8', FLAME), ball(6, -12, 8, LEMON, dot(8, -14, 1.6))],
          -50,
          -76,
        ),
      ],
      {
        behind: [
          ...flapping('arm', tentacle(84), 44, -56),
          ...flapping('feeler', put(tentacle(50), 0, 0, 0.8, 35), 56, -54, 10, 2),
        ],
      },
    ),
};
