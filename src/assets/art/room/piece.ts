import type { Brush, Motion } from '../paint/picture';
import { spread, times } from './jitter';
import type { Bounds } from './paths';

export interface Mark {
  kind: 'mark';
  bounds(): Bounds;
  draw(brush: Brush): void;
  /** The outline of the shadow that it throws on a wall. */
  silhouette?: string;
}

export interface Group {
  kind: 'group';
  x: number;
  y: number;
  scale: number;
  angle: number;
  flipped: boolean;
  content: Piece;
}

export interface Light {
  kind: 'light';
  radius: number;
  colour: string;
}

/** Becomes a sprite above the backdrop, turning about its own origin. Movers do not nest. */
export interface Mover {
  kind: 'mover';
  motion: Motion;
  glows: boolean;
  content: Piece;
}

/** A prop, or a part of one. Later pieces lie on top. */
export type Piece = Mark | Group | Light | Mover | readonly Piece[];

export const at = (x: number, y: number, content: Piece, scale = 1, angle = 0): Group => ({
  kind: 'group',
  x,
  y,
  scale,
  angle,
  flipped: false,
  content,
});

export const flip = (content: Piece): Piece => ({ ...at(0, 0, content), flipped: true });

/** A piece and its mirror image. */
export const both = (...content: Piece[]): Piece => [content, flip(content)];

/** Pieces side by side, centred on the origin. */
export const row = (count: number, step: number, make: (index: number) => Piece): Piece =>
  times(count, (index) => at((index - (Math.ceil(count) - 1) / 2) * step, 0, make(index)));

/** Pieces turned evenly about the origin. */
export const around = (count: number, make: (index: number) => Piece): Piece =>
  times(count, (index) => at(0, 0, make(index), 1, (index * 360) / count));

/** Pieces strewn over a box centred on the origin. */
export const strewn = (count: number, reachX: number, reachY: number, make: (index: number) => Piece): Piece =>
  times(count, (index) => at(spread(reachX, index, count), spread(reachY, index, reachX + 1), make(index)));

export const light = (x: number, y: number, radius: number, colour: string): Piece =>
  at(x, y, { kind: 'light', radius, colour });

export const moving = (motion: Motion, ...content: Piece[]): Mover => ({
  kind: 'mover',
  motion,
  glows: false,
  content,
});

export const glowing = (motion: Motion, ...content: Piece[]): Mover => ({ ...moving(motion, content), glows: true });
