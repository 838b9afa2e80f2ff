import { eyes, mouth, pointedEars, ROUND_FACE } from '../../figures/face';
import { dot, egg, limb, pair, put, solid } from '../../figures/marks';
import { BLUSH, FLAME, GOLD, RED } from '../../figures/palette';
import { flame } from '../../figures/props';
import { part } from '../../figures/render';
import { pulse } from '../../paint/motion';
import type { Motion } from '../../paint/picture';
import { CRUST, LEMON } from '../colours';
import { bands, batWing, horns, pointer, twin } from '../shapes';
import { type Anatomy, flapping, lump, paws, waving } from './anatomy';

const SCALES = '#34b078';

export const dragon: Anatomy = (mood) => {
  const head = [
    horns(GOLD),
    twin('M0 -58 L11 -36 0 -36', FLAME),
    pointedEars(34, -2, 0.8, FLAME),
    solid(ROUND_FACE, SCALES),
    eyes(mood, -9, 1.05, { white: LEMON, iris: RED }),
    egg(0, 26, 44, 25, '#7cd890', pair(dot(12, 12, 3.5), dot(34, 24, 9, BLUSH))),
    mouth(mood, 30, 1.25, true),
  ];
  const body = [
    twin(
      'M0 -116 C36 -116 76 -4 30 -4 L0 -4',
      SCALES,
      egg(0, -42, 29, 44, LEMON, bands(CRUST, 2.5, -64, -48, -32, -16)),
    ),
    pair(egg(42, -24, 19, 22, SCALES), limb('M32 -84 Q54 -70 30 -58', 17, 14, SCALES)),
    paws(SCALES, 42),
  ];
  const hiccup: Motion = (seconds) => ({ y: -9 * Math.max(0, Math.sin(seconds * 3)) ** 14 });
  return lump(mood, body, {
    behind: [
      ...flapping('wing', batWing(FLAME), 26, -100),
      waving('tail', [put(pointer(FLAME), -52, -42, 0.6), limb('M0 0 Q-56 10 -52 -32', 24, 8, SCALES)], -38, -18),
    ],
    before: [
      part('head', head, 0, -138, hiccup),
      part('flame', put(flame(), 0, 0, 0.8, 105), 40, -104, pulse(0.2, 0.5)),
    ],
  });
};
