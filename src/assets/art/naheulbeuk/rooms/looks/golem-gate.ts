import { darker, faded } from '../../../paint/colour';
import { bob, spin } from '../../../paint/motion';
import { nth, times } from '../../../room/jitter';
import type { RoomLook } from '../../../room/look';
import { ball, block, faced, haze, solid, stroke } from '../../../room/marks';
import { shimmer } from '../../../room/motions';
import { burst } from '../../../room/paths';
import { around, at, glowing, light, moving, type Piece } from '../../../room/piece';
import { aloft, centred, pair, standing } from '../../../room/place';
import { boulder } from '../../../room/props/clutter';
import { masonry } from '../../../room/surfaces';

const RUNE_LIGHT = '#50ffe0';
const SANDSTONE = '#c0905c';
const RUNES = [
  'M-12 0Q0-14 12 0Q0 14-12 0ZM0-1v2',
  'M0-13L10 0L0 13L-10 0ZM0-1v2',
  'M-11-5q5-8 11 0q6 8 11 0M-11 6q5-8 11 0q6 8 11 0',
  'M-10 11V-11H10V11H-2V-2H2',
  'M6-12C-14-12-14 12 6 12Q-6 0 6-12ZM9-1v2',
  'M-11 10L0-11L11 10ZM0 2v1',
];

const rune = (index: number): Piece => [
  stroke(nth(RUNES, index), 9, faded(RUNE_LIGHT, 0.3)),
  stroke(nth(RUNES, index), 3.2, '#d0fff4'),
];

const GATE: Piece = [
  faced('M-222 0L-186-310H186L222 0Z', masonry(darker(SANDSTONE, 0.15), 110, 62)),
  solid('M-176 0L-150-268H150L176 0Z', '#48687c'),
  stroke('M0 0V-268', 9),
  stroke('M0 0V-268M-158-14L-136-252H136L158-14Z', 3, RUNE_LIGHT),
  at(0, -136, [
    ball(0, 0, 116, '#385468'),
    ball(0, 0, 72, '#58808c'),
    solid(burst(58, 26, 4), RUNE_LIGHT),
    moving(
      spin(40),
      around(12, (index) => at(0, -94, rune(index))),
    ),
    glowing(shimmer(3), haze(130, 130, RUNE_LIGHT, 0.35)),
    light(0, 0, 300, RUNE_LIGHT),
  ]),
];

const obelisk = (first: number): Piece => [
  solid('M-36-16L-25-206L0-240L25-206L36-16Z', '#48687c'),
  block(-46, -20, 92, 20, SANDSTONE),
  times(4, (index) => at(0, -52 - index * 42, moving(shimmer(2.6, 0.25), rune(first + index)))),
  light(0, -120, 170, RUNE_LIGHT),
];

export const GOLEM_GATE_LOOK: RoomLook = {
  name: 'golem-gate',
  wall: masonry(SANDSTONE, 140, 76),
  floor: masonry('#a07c58', 150, 84),
  ambient: '#b0a0c4',
  props: [
    centred(GATE),
    standing(-295, 40, obelisk(0)),
    standing(295, 40, obelisk(3)),
    standing(pair(420), 62, boulder(SANDSTONE), 1.1),
    aloft(pair(410), 140, moving(bob(10, 4), at(0, 20, boulder('#58808c'), 0.8), rune(1))),
  ],
};
