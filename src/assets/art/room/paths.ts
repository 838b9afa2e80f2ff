import { jitter, times } from './jitter';

export type Point = readonly [x: number, y: number];

export interface Bounds {
  left: number;
  top: number;
  right: number;
  bottom: number;
}

// Outlines are SVG path text, without arcs, so that looks load without a DOM and can be measured.

export function rect(x: number, y: number, width: number, height: number, radius = 0): string {
  const r = Math.min(radius, width / 2, height / 2);
  const [w, h] = [width - 2 * r, height - 2 * r];
  return `M${x + r} ${y}h${w}q${r} 0 ${r} ${r}v${h}q0 ${r} ${-r} ${r}h${-w}q${-r} 0 ${-r} ${-r}v${-h}q0 ${-r} ${r} ${-r}Z`;
}

const ROUNDNESS = 0.5523;

function upperHalf(x: number, y: number, rx: number, ry: number): string {
  const [kx, ky] = [rx * ROUNDNESS, ry * ROUNDNESS];
  return `C${x - rx} ${y - ky} ${x - kx} ${y - ry} ${x} ${y - ry}C${x + kx} ${y - ry} ${x + rx} ${y - ky} ${x + rx} ${y}`;
}

export const ellipse = (x: number, y: number, rx: number, ry = rx): string =>
  `M${x - rx} ${y}${upperHalf(x, y, rx, ry)}${upperHalf(x, y, -rx, -ry)}Z`;

/** A round-headed opening that stands on the origin. */
export const arch = (half: number, height: number): string =>
  `M${-half} 0V${half - height}${upperHalf(0, half - height, half, half)}V0Z`;

/** A pointed opening that stands on the origin. */
export function lancet(half: number, height: number): string {
  const [spring, shoulder] = [half * 1.5 - height, half * 0.45 - height];
  return `M${-half} 0V${spring}Q${-half} ${shoulder} 0 ${-height}Q${half} ${shoulder} ${half} ${spring}V0Z`;
}

export const through = (points: readonly Point[]): string => `M${points.map((point) => point.join(' ')).join('L')}Z`;

export const polar = (radius: number, turns: number): Point => [
  Math.sin(turns * Math.PI * 2) * radius,
  -Math.cos(turns * Math.PI * 2) * radius,
];

export const burst = (outer: number, inner: number, spikes: number): string =>
  through(times(spikes * 2, (index) => polar(index % 2 ? inner : outer, index / spikes / 2)));

/** A scalloped oval round the origin, for clouds, foam and foliage. */
export function puff(rx: number, ry: number, lobes = 9): string {
  const rim = (step: number, reach: number): string => {
    const [x, y] = polar(reach, step / lobes);
    return `${x * rx} ${y * ry}`;
  };
  const lobe = (index: number): string => {
    const bulge = 1.25 + jitter(index, rx) * 0.15;
    return `C${rim(index + 0.1, bulge)} ${rim(index + 0.9, bulge)} ${rim(index + 1, 0.86)}`;
  };
  return `M${rim(0, 0.86)}${times(lobes, lobe).join('')}Z`;
}

export function boundsOf(points: readonly Point[], margin = 0): Bounds {
  const [xs, ys] = [points.map(([x]) => x), points.map(([, y]) => y)];
  return {
    left: Math.min(...xs) - margin,
    top: Math.min(...ys) - margin,
    right: Math.max(...xs) + margin,
    bottom: Math.max(...ys) + margin,
  };
}

const POINTS_PER_CURVE: Readonly<Record<string, number>> = { Q: 2, C: 3 };

/** A box that holds a path's points and control points. It reads M, L, H, V, Q, C and Z, in either case. */
export function pathBounds(path: string, margin = 0): Bounds {
  const points: Point[] = [];
  let pen: Point = [0, 0];
  let start = pen;
  for (const [, letter = '', text = ''] of path.matchAll(/([MLHVQCZ])([^MLHVQCZ]*)/gi)) {
    const command = letter.toUpperCase();
    const numbers = (text.match(/-?\d*\.?\d+(?:e-?\d+)?/g) ?? []).map(Number);
    const next = (from: number): number => (numbers.shift() ?? 0) + (letter === command ? 0 : from);
    if (command === 'Z') pen = start;
    for (let segment = 0; numbers.length > 0; segment++) {
      const [x, y]: Point = pen;
      for (let count = POINTS_PER_CURVE[command] ?? 1; count > 0; count--) {
        pen = [command === 'V' ? x : next(x), command === 'H' ? y : next(y)];
        points.push(pen);
      }
      if (command === 'M' && segment === 0) start = pen;
    }
  }
  return boundsOf(points, margin);
}
