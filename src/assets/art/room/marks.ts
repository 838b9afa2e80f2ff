import { cel, flat, line } from '../paint/cel';
import { faded, INK, lighter } from '../paint/colour';
import { flatIcon, type Icon, paintIcon, type Seed } from '../paint/icon';
import type { Brush } from '../paint/picture';
import { drawMarks, flatten } from './flatten';
import { ellipse, pathBounds, rect } from './paths';
import { at, type Mark, type Piece } from './piece';
import { paintSurface, type Surface } from './surface';

const INK_WIDTH = 2.6;
/** Below this size, shading is too fine to be worth its cost. */
const SHADED_SIZE = 13;

const pathMark = (path: string, margin: number, draw: (brush: Brush) => void): Mark => ({
  kind: 'mark',
  bounds: () => pathBounds(path, margin),
  draw,
});

/** A cel-shaded, outlined shape. */
export function solid(path: string, colour: string): Mark {
  const draw = (brush: Brush): void => {
    const { left, top, right, bottom } = pathBounds(path);
    const size = Math.min(right - left, bottom - top);
    const style = size < SHADED_SIZE ? { ink: 2, depth: 0 } : { ink: INK_WIDTH, depth: Math.min(8, 1.5 + size / 11) };
    cel(brush, path, colour, style);
  };
  return { ...pathMark(path, INK_WIDTH, draw), silhouette: path };
}

export const block = (x: number, y: number, width: number, height: number, colour: string, radius = 3): Mark =>
  solid(rect(x, y, width, height, radius), colour);

export const ball = (x: number, y: number, radius: number, colour: string): Mark =>
  solid(ellipse(x, y, radius), colour);

export const disc = (x: number, y: number, rx: number, ry: number, colour: string): Mark =>
  solid(ellipse(x, y, rx, ry), colour);

/** A flat colour with no outline. */
export const tint = (path: string, colour: string): Mark => pathMark(path, 1, (brush) => flat(brush, path, colour));

export const dot = (x: number, y: number, radius: number, colour = INK): Mark => tint(ellipse(x, y, radius), colour);

export const stroke = (path: string, width = 2, colour = INK): Mark =>
  pathMark(path, width, (brush) => line(brush, path, width, colour));

/** An outlined stroke: a pole, a pipe or a rope. */
export function rod(path: string, width: number, colour: string): Piece {
  const body = [stroke(path, width + 4), stroke(path, width, colour)];
  return width < 7 ? body : [body, at(-width / 6, -width / 6, stroke(path, width / 4, lighter(colour)))];
}

/** Colours that blend from the top of a shape to its foot. */
export const gradient = (path: string, ...colours: string[]): Mark =>
  pathMark(path, 1, (brush) => {
    const { top, bottom } = pathBounds(path);
    const blend = brush.createLinearGradient(0, top, 0, bottom);
    for (const [index, colour] of colours.entries()) blend.addColorStop(index / (colours.length - 1), colour);
    flat(brush, path, blend);
  });

/** A soft oval of colour that fades to nothing. */
export const haze = (rx: number, ry: number, colour: string, alpha: number): Mark =>
  pathMark(ellipse(0, 0, rx, ry), 0, (brush) => {
    brush.scale(1, ry / rx);
    const fade = brush.createRadialGradient(0, 0, 0, 0, 0, rx);
    fade.addColorStop(0, faded(colour, alpha));
    fade.addColorStop(0.45, faded(colour, alpha * 0.5));
    fade.addColorStop(1, faded(colour, 0));
    flat(brush, ellipse(0, 0, rx), fade);
  });

/** Still marks seen through an outlined opening. */
export const inside = (path: string, ...content: Piece[]): Mark => ({
  ...pathMark(path, INK_WIDTH, (brush) => {
    brush.save();
    brush.clip(new Path2D(path));
    drawMarks(brush, flatten(content).marks);
    brush.restore();
    line(brush, path, INK_WIDTH);
  }),
  silhouette: path,
});

/** A shape faced with stone, planks or any other surface. */
export const faced = (path: string, surface: Surface): Mark =>
  inside(
    path,
    pathMark(path, 0, (brush) => {
      const { left, top, right, bottom } = pathBounds(path);
      paintSurface(brush, surface, [right - left, bottom - top], ([u, v]) => [left + u, bottom - v], left);
    }),
  );

export const glyph = (source: Icon, colours: string | readonly Seed[], size: number): Mark =>
  pathMark(ellipse(0, 0, size / 2), 2, (brush) => paintIcon(brush, source, colours, 0, 0, size));

export const emblem = (source: Icon, colour: string, size: number): Mark =>
  pathMark(ellipse(0, 0, size / 2), 1, (brush) => flatIcon(brush, source, colour, 0, 0, size));

/** A piece with the shadow that it throws on the wall behind it. */
export function shadowed(piece: Piece): Piece {
  const shadows = flatten(piece).marks.map(({ item, spot }): Piece => {
    if (!item.silhouette) return [];
    return { ...spot, kind: 'group', content: tint(item.silhouette, '#1c0c2c38') };
  });
  return [at(5, 6, shadows), piece];
}
