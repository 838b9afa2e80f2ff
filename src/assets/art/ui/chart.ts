import { flat, line, oval } from '../paint/cel';
import { faded, INK } from '../paint/colour';
import type { Brush } from '../paint/picture';
import { write } from './lettering';
import { SEPIA } from './palette';

export interface Series {
  colour: string;
  points: readonly number[];
}

const AXIS = { font: 'prose', size: 15, colour: SEPIA, align: 'right' } as const;
const AXIS_WIDTH = 34;
/** Lines differ by more than their colour. The first is the player's own. */
export const DASHES = [[], [7, 5], [1, 5], [10, 4, 1, 4], [3, 5], [14, 5]];

/** Lines over a scale from zero to their highest point, in a box whose corner is the origin. */
export function drawChart(brush: Brush, series: readonly Series[], width: number, height: number): void {
  const top = Math.max(1, ...series.flatMap(({ points }) => points));
  const last = Math.max(1, ...series.map(({ points }) => points.length - 1));
  const xOf = (index: number): number => AXIS_WIDTH + 6 + (index / last) * (width - AXIS_WIDTH - 12);
  const yOf = (value: number): number => 9 + (1 - Math.max(0, value) / top) * (height - 18);
  for (const share of [0, 0.5, 1]) line(brush, `M${xOf(0)} ${yOf(top * share)}H${xOf(last)}`, 1, faded(INK, 0.25));
  for (const value of [0, top]) write(brush, String(Math.round(value)), AXIS, 0, yOf(value) - 9, AXIS_WIDTH, 18);
  for (const [index, { colour, points }] of [...series.entries()].reverse()) {
    const path = points.map((value, at) => `${at === 0 ? 'M' : 'L'}${xOf(at)} ${yOf(value)}`).join('');
    if (index === 0) {
      flat(brush, `${path}V${yOf(0)}H${xOf(0)}Z`, faded(colour, 0.16));
      line(brush, path, 6);
    }
    brush.setLineDash(DASHES[index % DASHES.length] ?? []);
    line(brush, path, index === 0 ? 3.4 : 2.4, colour);
    brush.setLineDash([]);
    flat(brush, oval(xOf(points.length - 1), yOf(points.at(-1) ?? 0), 4), colour);
  }
}
