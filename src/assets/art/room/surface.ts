import { lighter } from '../paint/colour';
import type { Brush } from '../paint/picture';
import { nth } from './jitter';
import { boundsOf, type Point } from './paths';

export interface Tile {
  points: readonly Point[];
  colour: string;
  /** Stones are outlined and bevelled, lines are open strokes, and the rest is flat colour. */
  finish?: 'stone' | 'line';
}

/** A pattern for a wall or a floor. Its second axis runs up a wall, or forward over a floor. */
export interface Surface {
  /** The ground colour, blended from the start of the second axis to its end. */
  ground: readonly string[];
  tiles(width: number, length: number, seed: number): Tile[];
}

export type Projection = (point: Point) => Point;

function trace(brush: Brush, points: readonly Point[]): void {
  brush.beginPath();
  for (const [x, y] of points) brush.lineTo(x, y);
}

function paintTile(brush: Brush, { points, colour, finish }: Tile, project: Projection): void {
  const corners = points.map(project);
  trace(brush, corners);
  brush.lineWidth = 1.8;
  if (finish === 'line') {
    brush.strokeStyle = colour;
    brush.stroke();
    return;
  }
  brush.fillStyle = finish ? lighter(colour, 0.2) : colour;
  brush.fill();
  if (!finish) return;
  // The face is the stone squeezed away from the light, which leaves a bright bevel.
  const { left, top, right, bottom } = boundsOf(corners);
  trace(
    brush,
    corners.map(([x, y]) => [x + (1.5 * (right - x)) / (right - left), y + (3 * (bottom - y)) / (bottom - top)]),
  );
  brush.fillStyle = colour;
  brush.fill();
}

export function paintSurface(
  brush: Brush,
  surface: Surface,
  [width, length]: Point,
  project: Projection,
  seed: number,
): void {
  const blend = brush.createLinearGradient(...project([width / 2, 0]), ...project([width / 2, length]));
  surface.ground.forEach((colour, index) => {
    blend.addColorStop(index / Math.max(1, surface.ground.length - 1), colour);
  });
  trace(brush, [project([0, 0]), project([width, 0]), project([width, length]), project([0, length])]);
  brush.fillStyle = surface.ground.length > 1 ? blend : nth(surface.ground, 0);
  brush.fill();
  surface.tiles(width, length, seed).forEach((tile) => {
    paintTile(brush, tile, project);
  });
}
