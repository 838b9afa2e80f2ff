export type Point = readonly [x: number, y: number];

/** Curves flattened to points, so that they can be mirrored, tapered and measured without a canvas. */
export type Outline = readonly Point[];

/** An outline, or one SVG subpath made of the absolute commands M, L, Q and C. */
export type Shape = Outline | string;

const CURVE_STEPS = 12;
const POINTS_PER_COMMAND: Record<string, number> = { M: 1, L: 1, Q: 2, C: 3 };

export function times<Item>(count: number, make: (index: number) => Item): Item[] {
  const items: Item[] = [];
  for (let index = 0; index + 1 <= count; index++) items.push(make(index));
  return items;
}

/** A point of a Bézier curve of any degree. */
function alongCurve(controls: Outline, share: number): Point {
  const degree = controls.length - 1;
  let x = 0;
  let y = 0;
  let ways = 1;
  controls.forEach((control, index) => {
    const weight = ways * share ** index * (1 - share) ** (degree - index);
    x += control[0] * weight;
    y += control[1] * weight;
    ways *= (degree - index) / (index + 1);
  });
  return [x, y];
}

/** A Bézier curve, from its first control to its last. */
export const curve = (...controls: Point[]): Outline =>
  times(CURVE_STEPS + 1, (step) => alongCurve(controls, step / CURVE_STEPS));

export function trace(shape: Shape): Outline {
  if (typeof shape !== 'string') return shape;
  const points: Point[] = [];
  for (const [, command = '', text = ''] of shape.matchAll(/([A-Z])([^A-Z]*)/g)) {
    const numbers = text.trim().split(/\s+/).map(Number);
    const stride = POINTS_PER_COMMAND[command];
    if (!stride || numbers.length % (stride * 2) !== 0) throw new Error(`Cannot trace "${command}${text}".`);
    for (let start = 0; start < numbers.length; start += stride * 2) {
      const controls = times(stride, (n): Point => [numbers[start + n * 2] ?? 0, numbers[start + n * 2 + 1] ?? 0]);
      const from = points.at(-1);
      points.push(...(from && stride > 1 ? curve(from, ...controls).slice(1) : controls));
    }
  }
  return points;
}

/** Completes the right half of a shape with its reflection. */
export function symmetric(half: Shape): Outline {
  const right = trace(half);
  return right.concat(right.map((point): Point => [-point[0], point[1]]).reverse());
}

export function ellipse(x: number, y: number, radiusX: number, radiusY = radiusX): Outline {
  const steps = Math.max(radiusX, radiusY) > 12 ? 48 : 20;
  return times(steps, (step): Point => {
    const angle = (step / steps) * Math.PI * 2;
    return [x + Math.cos(angle) * radiusX, y + Math.sin(angle) * radiusY];
  });
}

/** Ends a line where it began. */
export const looped = (outline: Outline): Outline => outline.concat(outline.slice(0, 1));

export function spiky(x: number, y: number, outer: number, inner: number, spikes: number): Outline {
  return times(spikes * 2, (index): Point => {
    const angle = (index * Math.PI) / spikes;
    const radius = index % 2 === 0 ? outer : inner;
    return [x + Math.sin(angle) * radius, y - Math.cos(angle) * radius];
  });
}

/** Clockwise from the top: each corner of a box, in shares of its size, and the way that the side before it runs. */
const CORNERS = [
  { across: 1, down: 0, dx: 1, dy: 0 },
  { across: 1, down: 1, dx: 0, dy: 1 },
  { across: 0, down: 1, dx: -1, dy: 0 },
  { across: 0, down: 0, dx: 0, dy: -1 },
];

export function slab(left: number, top: number, width: number, height: number, round = 3): Outline {
  let points: Point[] = [[left + round, top]];
  for (const { across, down, dx, dy } of CORNERS) {
    const x = left + across * width;
    const y = top + down * height;
    points = points.concat(curve([x - dx * round, y - dy * round], [x, y], [x - dy * round, y + dx * round]));
  }
  return points;
}

/** An ellipse with a scalloped edge: fur, smoke, curls. */
export function cloud(x: number, y: number, radiusX: number, radiusY: number, puffs: number): Outline {
  return times(puffs * 8, (step): Point => {
    const angle = (step / (puffs * 8)) * Math.PI * 2;
    const swell = 1 - (1.7 / puffs) * (1 - Math.abs(Math.sin((step / 8) * Math.PI)));
    return [x + Math.cos(angle) * radiusX * swell, y + Math.sin(angle) * radiusY * swell];
  });
}

/** Thickens a line into a round-ended shape whose width goes from `start` to `end`. */
export function thicken(spine: Shape, start: number, end: number): Outline {
  const points = trace(spine);
  const last = points.length - 1;
  const rim = (index: number, turn: number): Point => {
    const [x, y] = points[index] ?? [0, 0];
    const [beforeX, beforeY] = points[index - 1] ?? [x, y];
    const [afterX, afterY] = points[index + 1] ?? [x, y];
    const angle = Math.atan2(afterY - beforeY, afterX - beforeX) + turn * Math.PI;
    const radius = (start + ((end - start) * index) / last) / 2;
    return [x + Math.cos(angle) * radius, y + Math.sin(angle) * radius];
  };
  return [
    ...times(last, (index) => rim(index, -0.5)),
    ...times(8, (step) => rim(last, step / 8 - 0.5)),
    ...times(last, (index) => rim(last - index, 0.5)),
    ...times(8, (step) => rim(0, step / 8 + 0.5)),
  ];
}

export interface Bounds {
  left: number;
  top: number;
  width: number;
  height: number;
}

export function boundsOf(points: Outline, margin = 0): Bounds {
  let [left, top, right, bottom] = [Infinity, Infinity, -Infinity, -Infinity];
  for (const [x, y] of points) {
    left = Math.min(left, x);
    right = Math.max(right, x);
    top = Math.min(top, y);
    bottom = Math.max(bottom, y);
  }
  return {
    left: left - margin,
    top: top - margin,
    width: right - left + margin * 2,
    height: bottom - top + margin * 2,
  };
}
