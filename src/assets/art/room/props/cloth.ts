import { darker } from '../../paint/colour';
import type { Icon } from '../../paint/icon';
import { sway } from '../../paint/motion';
import { nth, times } from '../jitter';
import { ball, disc, emblem, inside, rod, solid, stroke } from '../marks';
import { flutter, together } from '../motions';
import { DARK_WOOD, GOLD, PALE_WOOD } from '../palette';
import { ellipse } from '../paths';
import { at, both, moving, type Piece } from '../piece';
import { frieze, type Placement } from '../place';

/** Hangs from the origin. */
export const banner = (colour: string, device: Icon): Piece => [
  inside(
    'M-30 0H30V140L0 114L-30 140Z',
    solid('M-30 0H30V140L0 114L-30 140Z', colour),
    stroke('M-23 0V125L0 105L23 125V0', 1.6, GOLD),
  ),
  at(0, 54, emblem(device, GOLD, 38)),
  rod('M-38 0H38', 5, DARK_WOOD),
];

export const flag = (colour: string, height: number): Piece => [
  rod(`M0 0V${-height}`, 4, PALE_WOOD),
  ball(0, -height - 4, 6, GOLD),
  at(
    3,
    22 - height,
    moving(
      together(flutter(0.16, 0.9), sway(3, 1.3)),
      solid('M0-19Q18-27 34-18Q50-10 68-16L52 2L68 18Q50 26 34 18Q18 11 0 19Z', colour),
      stroke('M3 0Q18-8 34 0Q42 4 49 2', 5, GOLD),
    ),
  ),
];

export const bunting = (colours: readonly string[]): Placement =>
  frieze('top', 190, (swag) =>
    at(0, 22, [
      stroke('M-95 0Q0 56 95 0'),
      times(6, (index) => {
        const x = index * 30 - 75;
        return at(x, 28 * (1 - (x / 95) ** 2), solid('M-13 0H13L0 30Z', nth(colours, index + swag * 6)), 1, -x / 3);
      }),
    ]),
  );

export const rug = (colour: string, border = GOLD): Piece => [
  disc(0, 0, 190, 34, colour),
  stroke(ellipse(0, -1, 168, 27), 3, border),
  stroke(ellipse(0, -1, 120, 18), 2, border),
];

/** A carpet from the middle of the wall to the front edge. */
export const runner =
  (colour: string): Placement =>
  ({ bottom }) => {
    const strip = (half: number): string => `M${-half} 2H${half}L${half * 2.6} ${bottom + 20}H${-half * 2.6}Z`;
    return [solid(strip(80), colour), stroke(strip(69), 4, GOLD)];
  };

/** Tied-back curtains at both edges, under a scalloped valance. */
export const curtains =
  (colour: string): Placement =>
  (stage) => {
    const { half, top, narrow } = stage;
    const drape = [
      solid(`M5 ${-top}H-125Q-112-160-42-105Q-70-40-72 34Q-30 46 5 40Z`, colour),
      stroke(
        `M-88 ${-top}Q-80-170-30-108Q-48-40-46 34M-46 ${-top}Q-44-170-16-108Q-22-40-20 36`,
        4,
        darker(colour, 0.4),
      ),
      rod('M-44-108Q-20-94 4-104', 7, GOLD),
    ];
    const valance = frieze('top', 110, () => [
      solid('M-58-4H58V10Q0 58-58 10Z', colour),
      stroke('M-52 10Q0 48 52 10', 3, GOLD),
    ]);
    return [both(at(half + (narrow ? 45 : 0), 0, drape)), valance(stage)];
  };
