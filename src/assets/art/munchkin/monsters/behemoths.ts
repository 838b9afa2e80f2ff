import { type Expression, eyes, JOWLY_FACE, nose, pointedEars, roundEars, SLIM_FACE } from '../../figures/face';
import { ball, type Drawing, dot, egg, limb, pair, put, solid } from '../../figures/marks';
import { cloud } from '../../figures/outline';
import { BLUSH, BONE, FLAME, GOLD, LEAF, LEATHER, PINK, RED, WHITE, WOOD } from '../../figures/palette';
import { flame, plume, shaft } from '../../figures/props';
import { part } from '../../figures/render';
import { darker } from '../../paint/colour';
import { pulse } from '../../paint/motion';
import { CRUST, LEMON, NAVY, PEACH, PLUM, ROSE, RUST, SKY, SOOT, STONE, TEAL } from '../colours';
import {
  bands,
  block,
  bowTie,
  puff,
  query,
  rod,
  sheet,
  speckles,
  spectacles,
  starburst,
  teacup,
  twin,
  visage,
} from '../shapes';
import { type Anatomy, flapping, floating, folk, lump, paws, waving } from './anatomy';

function delegate(mood: Expression, colour: string, lean: number, tie: string): Drawing {
  const head = [
    twin('M0 -54 L12 -32 0 -32', GOLD),
    pointedEars(30, -6, 0.6, GOLD),
    egg(0, 4, 38, 38, colour),
    visage(mood, 0, -4, 1.1, { white: LEMON }, true),
    twin('M0 42 L6 44 11 76 0 86', tie),
    pair(solid('M0 44 L20 36 16 54', WHITE)),
  ];
  return [rod(`M0 0 Q${lean} -10 ${lean} -60`, 21, colour), put(head, lean, -74, 0.7)];
}

const FUR = '#b0643c';

export const BEHEMOTHS: Record<string, Anatomy> = {
  'hydra-committee': (mood) =>
    lump(
      mood,
      [
        egg(0, -44, 50, 36, TEAL, dot(0, -40, 26, LEMON)),
        paws(TEAL, 26),
        pair(block(54, -36, 9, 36, LEATHER)),
        block(-70, -44, 140, 13, WOOD),
        put(sheet(), 0, -30, 0.42, 8),
        pair(put(teacup(RED), 48, -55, 0.34)),
      ],
      {
        behind: [
          waving('left', delegate(mood, LEAF, -42, RED), -20, -52, 2.1),
          waving('right', delegate(mood, SKY, 42, ROSE), 20, -52, 1.6),
          waving('chair', put(delegate(mood, TEAL, 0, PLUM), 0, 0, 1.12), 0, -72, 2.7),
        ],
      },
    ),
  'giant-toddler': (mood) =>
    folk(mood, {
      skin: PEACH,
      cloth: SKY,
      girth: 40,
      front: [bands(WHITE, 30, 0), ball(0, -58, 28, LEMON, starburst(0, -43, 9, RED))],
      head: put(
        [
          roundEars(44, PEACH),
          solid(JOWLY_FACE, PEACH, pair(dot(32, 20, 11, BLUSH))),
          limb('M0 -40 C-16 -60 18 -64 10 -50', 8, 4, FLAME),
          visage(mood, 0, -2, 1.1, { iris: SKY, brow: RUST }),
          nose(12, 5, PINK),
        ],
        0,
        -6,
        1.15,
      ),
      weapon: [shaft(-36, 14, LEMON, 8), ball(0, -52, 21, ROSE, bands(WHITE, 8, -52))],
      spare: [
        block(-11, -52, 24, 48, STONE, bands(SOOT, 1.4, -38, -26, -14), dot(1, -38, 4, LEMON, 6)),
        put(twin('M0 -76 L18 -52 0 -52', RED), 1, 0),
      ],
    }),
  'forgetful-sphinx': (mood) =>
    lump(
      mood,
      [
        pair(egg(42, -26, 24, 25, CRUST)),
        egg(0, -50, 42, 46, CRUST),
        pair(rod('M20 -54 L22 -12', 21, CRUST)),
        paws(CRUST, 20),
        put(bowTie(RED), 22, -26, 0.9),
        put(
          [
            twin('M0 -54 Q42 -54 48 -20 L62 34 34 56 0 40', GOLD, bands(NAVY, 7, -38, -22, -6, 10, 26, 42)),
            solid(SLIM_FACE, CRUST),
            rod('M-32 -24 Q0 -34 32 -24', 9, TEAL),
            visage(mood, 0, 2, 1, { lashes: true, iris: TEAL }),
            put(spectacles(0, RED), 0, -42, 0.8),
          ],
          0,
          -112,
        ),
      ],
      {
        behind: flapping('wing', put(plume(TEAL), 0, 0, 1.5, 18), 36, -46, 4),
        before: [floating('doubt', query(ROSE), 66, -158)],
      },
    ),
  'volcano-crab': (mood) =>
    lump(
      mood,
      [
        [0, 1, 2].map((leg) => pair(limb(`M36 -34 Q${84 - leg * 14} -44 ${80 - leg * 18} -2`, 13, 5, RUST))),
        twin(
          'M0 -126 L18 -128 Q28 -84 56 -56 L0 -50',
          SOOT,
          solid('M-22 -132 L22 -132 24 -104 14 -112 8 -88 -2 -110 -14 -96 -24 -112', FLAME),
        ),
        egg(0, -46, 58, 31, RED, dot(0, -16, 44, PEACH, 12)),
        visage(mood, 0, -58, 1.05, { white: LEMON }),
      ],
      {
        behind: [
          part(
            'eruption',
            [puff(-16, -38, 24, 16, STONE), flame(), ball(30, -30, 6, FLAME), ball(-34, -10, 5, GOLD)],
            0,
            -120,
            pulse(0.12, 0.7),
          ),
          ...flapping(
            'claw',
            [
              rod('M0 0 Q26 0 28 -24', 13, RUST),
              solid('M28 -18 C-2 -26 6 -62 22 -68 L28 -42 42 -66 C60 -50 54 -22 28 -18', RED),
            ],
            46,
            -50,
          ),
        ],
      },
    ),
  'mammoth-in-the-room': (mood) =>
    lump(
      mood,
      [
        pair(
          block(
            14,
            -44,
            34,
            44,
            FUR,
            [21, 31, 41].map((x) => egg(x, -2, 4.5, 6, BONE)),
          ),
        ),
        solid(cloud(0, -78, 68, 58, 18), darker(FUR, 0.15)),
        pair(puff(52, -116, 26, 32, FUR, dot(56, -114, 13, PINK, 18))),
        egg(0, -112, 43, 45, FUR),
        eyes(mood, -118, 1, { gap: 19 }),
        pair(limb('M22 -86 C40 -46 80 -56 74 -92', 15, 4, BONE)),
        twin('M0 -188 L20 -188 36 -148 0 -146', LEMON, speckles(0, -166, 30, 9, 3.5, ROSE)),
        solid(cloud(0, -147, 39, 6, 14), ROSE),
      ],
      {
        before: [
          waving('trunk', limb('M0 0 C-4 34 -8 70 20 60', 27, 14, FUR, bands(LEATHER, 1.8, 14, 26, 38)), 0, -96),
        ],
      },
    ),
};
