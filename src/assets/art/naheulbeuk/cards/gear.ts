import { belt } from '../../figures/body';
import { droplet } from '../../figures/face';
import { ball, type Drawing, dot, limb, pair, patch, put, solid, stroke } from '../../figures/marks';
import { cloud, slab, spiky, symmetric } from '../../figures/outline';
import { GLINT, GOLD, IRON, LEAF, LEATHER, STEEL, WATER, WHITE, WOOD } from '../../figures/palette';
import { arrow, axe, bow, club, flame, mailRings, roundShield, shaft, sparkle, sword } from '../../figures/props';
import { bomb, flask } from '../../figures/things';

const RUST = '#b8622c';
const GLUE = '#b0ec58';
const HEART = symmetric('M0 -30 C20 -50 40 -20 0 0');

const aslant = (...drawing: Drawing[]): Drawing => put(drawing, 0, 0, 1, 42);

const glove: Drawing = [
  limb('M-12 10 L-27 -4', 13, 11, '#e09040'),
  [-12, -2, 8, 17].map((x, finger) =>
    limb(`M${x * 0.8} 0 L${x * 1.2} ${finger % 3 === 0 ? -27 : -34}`, 10, 10, '#e09040', dot(x * 1.2, -34, 11, GLUE)),
  ),
  solid(slab(-17, -8, 37, 34, 10), '#e09040', patch(cloud(2, 6, 11, 10, 6), GLUE)),
  solid(slab(-17, 22, 37, 13), LEATHER),
];

export const GEAR: Record<string, () => Drawing> = {
  'rusty-sword': () =>
    aslant(
      sword(
        90,
        10,
        '#a8a4a8',
        patch(cloud(8, -36, 11, 13, 6), RUST),
        patch(cloud(-7, -62, 9, 11, 6), RUST),
        stroke('M10 -58 L3 -54 9 -50', 1.6),
      ),
    ),
  'sharp-dagger': () => [aslant(sword(62, 9)), sparkle(26, -42, 12, WHITE)],
  'battle-axe': () => aslant(axe()),
  'spiked-club': () => aslant(club()),
  'frying-pan': () =>
    aslant(
      shaft(20, 62, WOOD, 11),
      dot(0, 60, 2.4),
      ball(0, -8, 35, IRON),
      ball(0, -8, 28, '#443c58'),
      solid(cloud(0, -8, 20, 18, 7), WHITE),
      ball(1, -9, 8, GOLD),
    ),
  'long-bow': () => put([bow(), put(arrow(), 10, 0, 0.9, 90)], 0, 0, 1, -45),
  'sparky-wand': () => [
    aslant(
      limb('M0 54 L0 -16', 9, 6, '#7a3fc0', stroke('M-6 42 L6 42', 4, GOLD)),
      solid(spiky(0, -26, 25, 12, 5), GOLD, dot(0, -26, 6, WHITE)),
    ),
    sparkle(-18, -34, 10, WATER),
    sparkle(38, 16, 9, WATER),
    sparkle(44, -44, 7),
  ],
  'flaming-sword': () => [
    [18, 36, 54].map((reach) => put(flame(), reach, 12 - reach * 1.1, 1, -6)),
    aslant(sword(92, 9, '#ffe498')),
  ],
  'saucepan-helmet': () =>
    put(
      [
        limb('M28 8 L62 2', 8, 10, LEATHER),
        limb('M-28 20 Q0 62 28 20', 5, 5, WOOD),
        solid(
          'M-34 18 L-31 -20 Q0 -32 31 -20 L34 18',
          '#e08848',
          stroke('M-22 -14 L-23 8', 4, GLINT),
          stroke('M10 -12 Q18 -6 12 2', 1.6),
        ),
        solid(slab(-39, 14, 78, 9), STEEL),
      ],
      0,
      0,
      1,
      -14,
    ),
  'wooden-shield': () => put(roundShield(), 0, 0, 1.4, 12),
  'chain-mail': () => [
    solid(
      symmetric('M0 -38 Q12 -38 14 -50 L30 -47 48 -20 34 -10 27 -20 30 30 0 33'),
      STEEL,
      mailRings(),
      put(mailRings(), 0, 64),
      belt(10),
    ),
    limb('M-15 -49 Q0 -26 15 -49', 6, 6, GOLD),
  ],
  'big-backpack': () => [
    pair(solid(slab(26, 6, 20, 30, 6), LEATHER)),
    solid(slab(-34, -28, 68, 72, 14), WOOD),
    solid(slab(-18, 18, 36, 20, 5), '#c88c4c', dot(0, 24, 2.4)),
    solid('M-35 -26 L35 -26 33 2 Q0 16 -33 2', '#c88c4c'),
    limb('M-32 -36 L32 -36', 22, 22, '#4c9e5c'),
    pair(limb('M18 -46 L18 10', 6, 6, LEATHER), solid(slab(13, -4, 10, 9, 2), GOLD)),
  ],
  'lucky-clover': () => [
    limb('M0 0 Q0 38 16 50', 5, 7, '#3c8c38'),
    [45, 135, 225, 315].map((turn) =>
      put(solid(HEART, LEAF, stroke('M0 -4 L0 -22', 2, '#b0ec88')), 0, 0, 1.15, turn + 8),
    ),
    sparkle(38, -38, 11),
  ],
  'sticky-gloves': () => [
    put(glove, -18, -6, 0.9, -22),
    put(glove, 18, 8, 1, 14),
    put(droplet(GLUE), 48, 12),
    put(droplet(GLUE), -34, 34),
  ],
  'healing-potion': () => [
    flask(symmetric('M0 -36 L11 -36 11 -20 C48 -6 42 46 0 46'), '#f0405c'),
    put(patch(HEART, WHITE), 0, 32, 0.6),
  ],
  antidote: () => [
    flask(symmetric('M0 -36 L11 -36 11 -16 36 32 Q40 46 24 46'), '#38c880'),
    stroke('M0 14 L0 34', 7, WHITE),
    stroke('M-10 24 L10 24', 7, WHITE),
  ],
  'smoke-bomb': () => [
    solid(cloud(-18, -14, 32, 28, 9), '#d8d4e4'),
    bomb('#544870'),
    solid(cloud(-28, 34, 22, 14, 7), '#d8d4e4'),
    solid(cloud(28, 36, 19, 12, 7), '#d8d4e4'),
  ],
};
