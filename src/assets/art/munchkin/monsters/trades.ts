import { boot, slipper } from '../../figures/body';
import { JOWLY_FACE, nose, pointedEars, roundEars, SLIM_FACE } from '../../figures/face';
import { ball, type Drawing, dot, egg, limb, pair, put, solid, stroke } from '../../figures/marks';
import { cloud } from '../../figures/outline';
import { BONE, FLAME, GOLD, LEAF, NIGHT, PINK, RED, STEEL, WHITE, WOOD } from '../../figures/palette';
import { hoop, shaft } from '../../figures/props';
import { CRUST, GLASS, KRAFT, LEMON, LIME, PLUM, ROSE, RUST, SKY, TEAL } from '../colours';
import { bands, block, crown, moustache, plunger, puff, rod, speckles, twin, uprights, visage } from '../shapes';
import { type Anatomy, folk } from './anatomy';

const tusks = (y: number): Drawing => pair(limb(`M18 ${y} L21 ${y - 15}`, 9, 3, BONE));

export const TRADES: Record<string, Anatomy> = {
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
};
