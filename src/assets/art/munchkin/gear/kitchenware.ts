import { ball, type Drawing, dot, limb, pair, patch, stroke } from '../../figures/marks';
import { cloud } from '../../figures/outline';
import { BONE, GOLD, IRON, LEAF, NIGHT, RED, STEEL, WHITE } from '../../figures/palette';
import { hoop, shaft } from '../../figures/props';
import { CRUST, SOOT } from '../colours';
import { block, rod, speckles, twin } from '../shapes';

// The cover draws these, so they live apart from the rest of the gear.

export const colander = (): Drawing => [
  pair(hoop(48, -27, 9, 6, 3, RED)),
  block(-15, -74, 30, 12, RED),
  twin('M0 -66 Q40 -66 42 -25 L0 -25', STEEL, speckles(0, -40, 36, 26, 2.4, NIGHT)),
  rod('M-43 -25 L43 -25', 7, IRON),
];

export const fryingPan = (): Drawing => [
  shaft(-30, 16, RED, 9),
  ball(0, -52, 28, IRON, dot(0, -52, 22, SOOT), patch(cloud(0, -52, 17, 15, 6), WHITE)),
  ball(2, -53, 7, GOLD),
];

export const baguette = (): Drawing =>
  limb(
    'M0 18 L0 -72',
    19,
    23,
    CRUST,
    [-70, -54, -38, -22].map((y) => stroke(`M-6 ${y + 5} L6 ${y - 3}`, 4.5, BONE)),
    speckles(6, -8, 7, 4, 2.4, LEAF),
  );
