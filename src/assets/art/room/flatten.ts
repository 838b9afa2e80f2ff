import type { Brush } from '../paint/picture';
import { type Bounds, boundsOf, type Point } from './paths';
import type { Group, Light, Mark, Mover, Piece } from './piece';

/** Where a piece ends up once all its groups are applied: flipped, then scaled, turned and moved. */
export type Spot = Omit<Group, 'kind' | 'content'>;

export interface Placed<Item> {
  item: Item;
  spot: Spot;
}

export interface Layers {
  marks: Placed<Mark>[];
  lights: Placed<Light>[];
  movers: Placed<Mover>[];
}

const ORIGIN: Spot = { x: 0, y: 0, scale: 1, angle: 0, flipped: false };

function locate(spot: Spot, x: number, y: number): Point {
  const turn = (spot.angle * Math.PI) / 180;
  const [dx, dy] = [x * spot.scale * (spot.flipped ? -1 : 1), y * spot.scale];
  return [spot.x + dx * Math.cos(turn) - dy * Math.sin(turn), spot.y + dx * Math.sin(turn) + dy * Math.cos(turn)];
}

function nested(outer: Spot, inner: Spot): Spot {
  const [x, y] = locate(outer, inner.x, inner.y);
  const angle = outer.angle + (outer.flipped ? -inner.angle : inner.angle);
  return { x, y, angle, scale: outer.scale * inner.scale, flipped: outer.flipped !== inner.flipped };
}

export function flatten(root: Piece): Layers {
  const layers: Layers = { marks: [], lights: [], movers: [] };
  const visit = (piece: Piece, spot: Spot): void => {
    if (!('kind' in piece)) for (const child of piece) visit(child, spot);
    else if (piece.kind === 'group') visit(piece.content, nested(spot, piece));
    else if (piece.kind === 'mark') layers.marks.push({ item: piece, spot });
    else if (piece.kind === 'light') layers.lights.push({ item: piece, spot });
    else layers.movers.push({ item: piece, spot });
  };
  visit(root, ORIGIN);
  return layers;
}

/** The box round a piece's still marks. */
export function measure(piece: Piece): Bounds {
  return boundsOf(
    flatten(piece).marks.flatMap(({ item, spot }) => {
      const { left, top, right, bottom } = item.bounds();
      return [left, right].flatMap((x) => [locate(spot, x, top), locate(spot, x, bottom)]);
    }),
  );
}

export function drawMarks(brush: Brush, marks: readonly Placed<Mark>[]): void {
  for (const { item, spot } of marks) {
    brush.save();
    brush.translate(spot.x, spot.y);
    brush.rotate((spot.angle * Math.PI) / 180);
    brush.scale(spot.scale * (spot.flipped ? -1 : 1), spot.scale);
    item.draw(brush);
    brush.restore();
  }
}
