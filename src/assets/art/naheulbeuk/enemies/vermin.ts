import { type Expression, eyes, mouth } from '../../figures/face';
import { ball, type Drawing, dot, egg, flip, limb, pair, patch, put, solid, stroke } from '../../figures/marks';
import { type Monster, upright } from '../../figures/monster';
import { cloud, slab, symmetric, times } from '../../figures/outline';
import { BONE, GLINT, GOLD, NIGHT, PINK, RED, SHADE, STEEL, WHITE } from '../../figures/palette';
import { shaft } from '../../figures/props';
import { part } from '../../figures/render';
import { cheese, wing } from '../../figures/things';
import { bob, breathe, sway } from '../../paint/motion';

const GREY = '#968ca4';

export const rat = upright({
  head: (temper) => [
    pair(ball(37, -32, 22, GREY, dot(37, -31, 14, PINK))),
    solid(symmetric('M0 -44 L6 -36 Q34 -34 38 2 L47 12 38 15 42 23 Q20 46 0 46'), GREY, dot(0, 28, 25, '#d0c6d0', 20)),
    eyes(temper, -5, 1, { white: '#fff0a0', iris: RED }),
    mouth(temper, 27, 1),
    pair(
      solid(slab(0, 24, 7, 16, 2), '#ffe9a0'),
      stroke('M16 16 Q38 8 58 11', 1.3),
      stroke('M17 20 Q40 19 56 27', 1.3),
    ),
    egg(0, 15, 9, 7, PINK, dot(-3, 13, 2, GLINT)),
  ],
  headHeight: 84,
  cape: limb('M0 0 C-60 36 -84 -6 -70 -8', 11, 3, PINK),
  torso: solid(symmetric('M0 -60 C28 -60 56 14 0 14'), GREY, dot(0, -12, 21, '#d0c6d0', 24)),
  shoulder: [23, -38],
  arm: { length: 40, width: 13, sleeve: GREY, hand: PINK },
  leg: {
    length: 26,
    width: 20,
    gap: 18,
    colour: GREY,
    foot: solid('M-9 0 Q-8 -12 6 -10 Q26 -9 28 0', PINK, stroke('M14 -5 L16 0', 1.3), stroke('M20 -6 L23 0', 1.3)),
  },
  weapon: put(
    [
      shaft(-40, 30, STEEL),
      [-8, 0, 8].map((x) => limb(`M${x} -44 L${x} -68`, 5, 2, STEEL)),
      solid('M-10 -48 L10 -48 Q10 -34 0 -34 Q-10 -34 -10 -48', STEEL),
    ],
    0,
    0,
    1,
    6,
  ),
  spare: put(cheese(), 6, -16, 0.42),
});

const PLUM = '#8460b0';

function batHead(temper: Expression): Drawing {
  return [
    pair(solid('M8 -30 Q20 -62 44 -72 Q52 -36 34 -12', PLUM, patch('M19 -30 Q26 -50 39 -60 Q42 -38 32 -22', PINK))),
    solid(cloud(0, 2, 44, 42, 18), PLUM, dot(0, 22, 28, '#b698d4', 19)),
    eyes(temper, -6, 1.1, { white: '#fff0a0', iris: RED, gap: 17 }),
    mouth(temper, 23, 1.1, true),
    pair(solid('M7 23 L11 38 15 22', WHITE)),
    solid(symmetric('M0 5 Q12 12 6 16 L0 16'), PINK, pair(dot(3, 13, 1.5))),
  ];
}

/** A leathery wing that opens to the right of its shoulder. */

const batWing = wing('#c0508c', PLUM);

export const bat: Monster = {
  head: (temper) => [pair(put(batWing, 24, 14, 0.5)), batHead(temper)],
  parts: (temper) => [
    part('left', flip(batWing), -20, -76, sway(14, 0.6)),
    part('right', batWing, 20, -76, sway(-14, 0.6)),
    part(
      'body',
      [
        pair(
          limb('M10 60 L14 80', 7, 5, PLUM),
          [9, 14, 19].map((x) => limb(`M14 80 L${x} 88`, 4, 2, BONE)),
        ),
        egg(0, 48, 24, 26, PLUM, dot(0, 54, 14, '#b698d4', 16)),
        batHead(temper),
        pair(solid('M0 46 L15 39 15 53', RED)),
        ball(0, 46, 4, RED),
      ],
      0,
      -106,
      bob(4, 0.6),
    ),
  ],
};

const BRISTLE = '#8a70c0';

function spiderHead(temper: Expression): Drawing {
  return [
    solid(cloud(0, 0, 46, 41, 20), BRISTLE),
    pair(ball(9, -28, 5.5, '#c8f060', dot(8, -27, 2.4)), ball(24, -24, 4.5, '#c8f060', dot(23, -23, 2))),
    eyes(temper, -2, 1.1, { white: '#e4fa98', iris: RED, gap: 16 }),
    mouth(temper, 21, 1.05, true),
    pair(limb('M20 27 Q26 42 12 50', 10, 1, BONE)),
  ];
}

const SOCKS = [RED, GOLD, '#38b8d8', WHITE];
const spiderLegs = times(4, (leg) => {
  const [kneeX, kneeY, footX] = [78 - leg * 13, leg * 19 - 62, 88 - leg * 17];
  return [
    limb(`M8 ${leg * 4} Q${kneeX - 22} ${kneeY} ${kneeX} ${kneeY}`, 10, 8, BRISTLE),
    limb(`M${kneeX} ${kneeY} Q${footX + 4} ${kneeY + 24} ${footX} 46`, 8, 6, BRISTLE),
    ball(kneeX, kneeY, 5.5, '#f08a38'),
    put(
      solid(
        'M-5 -22 L5 -22 5 -9 Q15 -8 13 0 L-5 0',
        SOCKS[leg] ?? RED,
        stroke('M-6 -18 L6 -18', 3, SHADE),
        stroke('M-6 -12 L6 -12', 3, SHADE),
      ),
      footX,
      56,
    ),
  ];
});

export const spider: Monster = {
  head: (temper) => [
    pair(times(4, (leg) => limb(`M30 ${leg * 12 - 18} Q62 ${leg * 22 - 56} 62 ${leg * 22 - 22}`, 9, 5, BRISTLE))),
    spiderHead(temper),
  ],
  parts: (temper) => [
    part(
      'abdomen',
      egg(
        0,
        -50,
        52,
        50,
        '#644ca0',
        patch(symmetric('M0 -92 L16 -90 4 -72 16 -54 0 -52'), '#f08a38'),
        pair(dot(30, -70, 5, '#f08a38')),
        dot(0, -8, 46, NIGHT, 22),
      ),
      0,
      -72,
      breathe(0.04, 2),
    ),
    part('left', flip(spiderLegs), -6, -56, sway(2, 1)),
    part('right', spiderLegs, 6, -56, sway(2, 1, 0.3)),
    part('head', spiderHead(temper), 0, -68, bob(3, 2)),
  ],
};
