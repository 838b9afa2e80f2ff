import { range, sum } from '../shared/lists';
import type { Need } from './cards';

function hasShape(shape: Need['shape'], values: readonly number[]): boolean {
  if (!shape) return true;
  const kinds = values.filter((value, index) => values.indexOf(value) === index).length;
  if (shape === 'alike') return kinds === 1;
  if (shape === 'run') return kinds === values.length && Math.max(...values) - Math.min(...values) === kinds - 1;
  return kinds === values.length;
}

export function fits({ count, faces, shape, total }: Need, values: readonly number[]): boolean {
  const isWithin = (value: number, [min, max]: readonly [number, number]): boolean => value >= min && value <= max;
  return (
    isWithin(values.length, count) &&
    values.every((value) => faces.includes(value)) &&
    hasShape(shape, values) &&
    (!total || isWithin(sum(values), total))
  );
}

/** One bit for each face that is among the values. */
export function facesIn(values: readonly number[]): number {
  let faces = 0;
  for (const value of values) faces |= 1 << value;
  return faces;
}

function handsOf(size: number, faces: readonly number[]): number[][] {
  if (size === 0) return [[]];
  return faces.flatMap((face, index) => handsOf(size - 1, faces.slice(index)).map((rest) => [face, ...rest]));
}

const known = new WeakMap<Need, number[][]>();

/** Every set of values that meets a need, the fewest dice first, each in rising order. */
export function waysToMeet(need: Need): readonly (readonly number[])[] {
  let ways = known.get(need);
  if (!ways) {
    const [min, max] = need.count;
    ways = range(max - min + 1).flatMap((more) => handsOf(min + more, need.faces).filter((hand) => fits(need, hand)));
    known.set(need, ways);
  }
  return ways;
}
