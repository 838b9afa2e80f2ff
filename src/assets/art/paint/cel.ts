import { darker, INK, lighter } from './colour';
import type { Brush } from './picture';

export interface CelStyle {
  /** Width of the ink outline; 0 leaves it out. */
  ink?: number;
  /** Thickness of the shadow crescent; the highlight is a third of it. 0 fills flat. */
  depth?: number;
}

function shifted(shape: Path2D, x: number, y: number): Path2D {
  const moved = new Path2D();
  moved.addPath(shape, { e: x, f: y });
  return moved;
}

/** The one way shapes are painted: fill, shadow crescent, highlight crescent, ink outline. */
export function cel(brush: Brush, outline: Path2D | string, colour: string, style: CelStyle = {}): void {
  const { ink = 3, depth = 4 } = style;
  const shape = typeof outline === 'string' ? new Path2D(outline) : outline;
  brush.save();
  brush.fillStyle = depth > 0 ? darker(colour) : colour;
  brush.fill(shape);
  if (depth > 0) {
    brush.clip(shape);
    brush.clip(shifted(shape, -depth * 0.7, -depth));
    brush.fillStyle = lighter(colour);
    brush.fill(shape);
    brush.fillStyle = colour;
    brush.fill(shifted(shape, ink / 3 + depth / 4, ink / 2 + depth / 3));
  }
  brush.restore();
  if (ink > 0) line(brush, shape, ink);
}

export function line(brush: Brush, outline: Path2D | string, width: number, colour = INK): void {
  brush.lineJoin = 'round';
  brush.lineCap = 'round';
  brush.lineWidth = width;
  brush.strokeStyle = colour;
  brush.stroke(typeof outline === 'string' ? new Path2D(outline) : outline);
}

export function flat(brush: Brush, outline: Path2D | string, colour: string | CanvasGradient): void {
  brush.fillStyle = colour;
  brush.fill(typeof outline === 'string' ? new Path2D(outline) : outline);
}

export function box(x: number, y: number, width: number, height: number, radius = 0): Path2D {
  const shape = new Path2D();
  shape.roundRect(x, y, width, height, Math.max(0, radius));
  return shape;
}

export function oval(x: number, y: number, radiusX: number, radiusY = radiusX): Path2D {
  const shape = new Path2D();
  shape.ellipse(x, y, Math.max(0, radiusX), Math.max(0, radiusY), 0, 0, Math.PI * 2);
  return shape;
}

export function polygon(points: readonly (readonly [number, number])[]): Path2D {
  const shape = new Path2D();
  for (const [x, y] of points) shape.lineTo(x, y);
  shape.closePath();
  return shape;
}

export function star(x: number, y: number, outer: number, inner: number, spikes: number): Path2D {
  return polygon(
    Array.from({ length: spikes * 2 }, (_, index) => {
      const angle = (index * Math.PI) / spikes - Math.PI / 2;
      const radius = index % 2 === 0 ? outer : inner;
      return [x + Math.cos(angle) * radius, y + Math.sin(angle) * radius] as const;
    }),
  );
}

/** Fills a shape with rays that spread from a point. */
export function sunburst(brush: Brush, shape: Path2D, x: number, y: number, reach: number, colour: string): void {
  const rays = 12;
  brush.save();
  brush.clip(shape);
  const wash = brush.createRadialGradient(x, y, 0, x, y, reach);
  wash.addColorStop(0, lighter(colour, 0.35));
  wash.addColorStop(1, darker(colour, 0.25));
  flat(brush, shape, wash);
  for (let ray = 0; ray < rays; ray++) {
    const edge = (turn: number): [number, number] => {
      const angle = ((ray + turn) / rays) * Math.PI * 2;
      return [x + Math.cos(angle) * reach * 2, y + Math.sin(angle) * reach * 2];
    };
    flat(brush, polygon([[x, y], edge(0), edge(0.5)]), 'rgba(255,246,220,0.16)');
  }
  brush.restore();
}
