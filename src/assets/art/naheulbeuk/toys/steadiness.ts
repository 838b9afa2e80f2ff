import { cel, flat, line, oval } from '../../paint/cel';
import { faded, INK } from '../../paint/colour';
import { type Picture, picture } from '../../paint/picture';
import { CREAM, DANGER, gauge, RISKY, SAFE } from './props';

/** Green in the middle and red at both ends; the two widths are shares of the half length. */
export function centredGauge(width: number, height: number, safe: number, risky: number): Picture {
  return gauge(width, height, [
    [0, 1, DANGER],
    [0.5 - risky / 2, 0.5 + risky / 2, RISKY],
    [0.5 - safe / 2, 0.5 + safe / 2, SAFE],
  ]);
}

/** The ring that a finger pushes the stick within. */
export function stickBase(reach: number): Picture {
  const middle = reach + 4;
  return picture('toy:stick-base', middle * 2, middle * 2, (brush) => {
    flat(brush, oval(middle, middle, reach), faded(INK, 0.16));
    line(brush, oval(middle, middle, reach), 2.5, faded(CREAM, 0.4));
    line(brush, `M${middle - 9} ${middle}h18M${middle} ${middle - 9}v18`, 2.5, faded(CREAM, 0.6));
  });
}

export function sweatDrop(): Picture {
  return picture('toy:sweat', 14, 20, (brush) => {
    cel(brush, 'M7 2Q13 11 12 14Q11 18 7 18Q3 18 2 14Q1 11 7 2Z', '#8fdcff', { ink: 2, depth: 2 });
  });
}
