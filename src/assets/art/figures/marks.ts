import { hashText } from '../../../rules/shared/random';
import { INK } from '../paint/colour';
import { ellipse, type Outline, type Point, type Shape, thicken, trace } from './outline';

export interface Mark {
  /** A solid is shaded and inked, a patch is flat colour, a line is open. */
  kind: 'solid' | 'patch' | 'line';
  outline: Outline;
  colour: string;
  width: number;
  /** Painted over the mark and cut to its outline. */
  details: readonly Mark[];
}

/** Marks from back to front, nested freely. */
export type Drawing = Mark | readonly Drawing[];

export function marksOf(drawing: Drawing): Mark[] {
  return 'kind' in drawing ? [drawing] : drawing.flatMap(marksOf);
}

/** Two hashes side by side, since one of 32 bits would now and then give two drawings one name. */
function digest({ kind, outline, colour, width, details }: Mark, lanes: Int32Array): void {
  const mix = (value: number): void => {
    lanes[0] = Math.imul((lanes[0] as number) ^ value, 0x01000193);
    lanes[1] = Math.imul((lanes[1] as number) + value, 0x5bd1e995) ^ ((lanes[1] as number) >>> 15);
  };
  mix(hashText(`${kind}${colour}:${width}:${outline.length}:${details.length}`));
  for (const point of outline) {
    mix(Math.round(point[0] * 64));
    mix(Math.round(point[1] * 64));
  }
  for (const detail of details) digest(detail, lanes);
}

/** A short name that equal drawings share. */
export function fingerprint(drawing: Drawing): string {
  const lanes = Int32Array.of(1, 1);
  for (const mark of marksOf(drawing)) digest(mark, lanes);
  return lanes.join();
}

export function solid(shape: Shape, colour: string, ...details: Drawing[]): Mark {
  return { kind: 'solid', outline: trace(shape), colour, width: 0, details: marksOf(details) };
}

export function patch(shape: Shape, colour: string, ...details: Drawing[]): Mark {
  return { ...solid(shape, colour, details), kind: 'patch' };
}

export function stroke(shape: Shape, width = 2, colour = INK): Mark {
  return { ...solid(shape, colour), kind: 'line', width };
}

export function ball(x: number, y: number, radius: number, colour: string, ...details: Drawing[]): Mark {
  return solid(ellipse(x, y, radius), colour, details);
}

export function egg(
  x: number,
  y: number,
  radiusX: number,
  radiusY: number,
  colour: string,
  ...details: Drawing[]
): Mark {
  return solid(ellipse(x, y, radiusX, radiusY), colour, details);
}

export function dot(x: number, y: number, radius: number, colour = INK, radiusY = radius): Mark {
  return patch(ellipse(x, y, radius, radiusY), colour);
}

/** An arm, a horn, a tail or a shaft: a line that has a body. */
export function limb(spine: Shape, start: number, end: number, colour: string, ...details: Drawing[]): Mark {
  return solid(thicken(spine, start, end), colour, details);
}

function warp(drawing: Drawing, move: (point: Point) => Point, scale: number): Mark[] {
  return marksOf(drawing).map((mark) => ({
    ...mark,
    outline: mark.outline.map(move),
    width: mark.width * scale,
    details: warp(mark.details, move, scale),
  }));
}

/** Scales a drawing, turns it clockwise, then moves its origin to x, y. */
export function put(drawing: Drawing, x: number, y: number, scale = 1, degrees = 0): Mark[] {
  const cos = Math.cos((degrees * Math.PI) / 180) * scale;
  const sin = Math.sin((degrees * Math.PI) / 180) * scale;
  return warp(drawing, ([across, down]) => [x + across * cos - down * sin, y + across * sin + down * cos], scale);
}

export const stretch = (drawing: Drawing, across: number, down: number): Mark[] =>
  warp(drawing, ([x, y]) => [x * across, y * down], 1);

export function flip(...drawing: Drawing[]): Mark[] {
  return warp(drawing, ([x, y]) => [-x, y], 1);
}

/** A drawing and its reflection. */
export function pair(...drawing: Drawing[]): Drawing {
  return [flip(drawing), drawing];
}
