import { ROUND_FACE, SLIM_FACE } from '../../figures/face';
import { ball, dot, egg, limb, put, solid, stroke } from '../../figures/marks';
import { BONE, GOLD, LEAF, LEATHER, RED } from '../../figures/palette';
import { shaft } from '../../figures/props';
import { GLASS, KRAFT, LEMON, LIME, SOOT, TEAL } from '../colours';
import { bands, block, fanned, quaver, rod, twin, uprights, visage } from '../shapes';
import { type Anatomy, floating, folk, lump, waving } from './anatomy';

const TARTAN = [bands('#ffe46699', 4, -34, -16, 2, 20), uprights('#1c101655', 6, -26, -9, 9, 26)];
const WRAPPINGS = [-52, -38, -24, -10, 4, 18, 32].map((y, turn) =>
  stroke(`M-50 ${y} L50 ${y + (turn % 2 ? 12 : -10)}`, 1.8, KRAFT),
);

export const RELICS: Record<string, Anatomy> = {
  'overdue-mummy': (mood) =>
    folk(mood, {
      skin: BONE,
      cloth: BONE,
      front: [WRAPPINGS, dot(0, -54, 26, TEAL), dot(0, -54, 18, GOLD)],
      cape: limb('M-20 -10 C-50 -20 -40 24 -70 14', 9, 9, BONE),
      head: [
        solid(ROUND_FACE, BONE, WRAPPINGS, bands(SOOT, 24, 0)),
        visage(mood, 0, 1, 1, { white: LEMON, iris: TEAL }),
        rod('M-34 -26 L30 -14', 11, BONE),
        limb('M34 -26 Q58 -30 52 -2', 9, 7, BONE),
      ],
      weapon: put(
        [
          twin('M0 -26 L14 -26 3 0 14 26 0 26', GLASS, bands(GOLD, 16, 20)),
          [-27, 27].map((y) => rod(`M-16 ${y} L16 ${y}`, 7, RED)),
        ],
        4,
        -36,
      ),
    }),
  'bagpipe-banshee': (mood) =>
    lump(
      mood,
      [
        solid('M-26 -96 L26 -96 Q50 -30 10 -14 Q-14 -4 -40 -6 Q-20 -20 -32 -44', GLASS),
        put(
          [
            solid(SLIM_FACE, GLASS),
            visage(mood, 0, 0, 1, { iris: TEAL, lashes: true }),
            egg(-4, -34, 38, 13, LEAF, TARTAN),
            ball(-4, -50, 7, RED),
          ],
          -4,
          -124,
        ),
        put(
          [
            fanned([shaft(-76, 0, LEATHER, 7), block(-7, -82, 14, 12, BONE)], 14, 34, 54),
            rod('M-6 10 L-14 46', 7, LEATHER),
            egg(0, 0, 30, 22, RED, TARTAN),
          ],
          26,
          -62,
        ),
        rod('M-28 -82 Q-34 -54 6 -54', 11, GLASS),
      ],
      {
        behind: [
          waving(
            'hair',
            solid('M30 -30 Q-10 -66 -74 -40 L-56 -24 -82 -6 -56 2 -72 30 -44 28 -44 52 30 30', '#b8a4ec'),
            -4,
            -124,
          ),
        ],
        before: [floating('note', quaver(0, 0, LIME), 72, -150)],
      },
    ),
};
