import { box, sunburst } from '../paint/cel';
import { drawStill, type Picture, picture, type Sprite } from '../paint/picture';
import { enemyFigure } from './enemies';
import { fateTile } from './fate-tiles';
import { heroFigure } from './heroes';
import { letterCard } from './pieces/letters';
import { table, tileEdge } from './toys/props';

/** Sprites stand in a square of this side, from the middle of its foot. */
const SIDE = 160;

const cover =
  (name: string, colour: string, sprites: () => Omit<Sprite, 'key'>[]) =>
  (width: number, height: number): Picture =>
    picture(`cover:${name}`, width, height, (brush) => {
      const scale = Math.min(width, height) / SIDE;
      const children = sprites().map((sprite, index) => ({ ...sprite, key: String(index) }));
      sunburst(brush, box(0, 0, width, height), width / 2, height / 2, Math.max(width, height) * 0.75, colour);
      drawStill(brush, [{ key: name, x: width / 2, y: height - (height - SIDE * scale) * 0.3, scale, children }]);
    });

export const fightCover = cover('fight', '#e8762c', () => [
  { x: 36, y: -36, children: enemyFigure('goblin', 108).parts },
  { x: -36, y: -24, children: heroFigure('barbarian', 140, 'cheer').parts },
  ...[...'BAM'].map((letter, index) => ({
    x: (index - 1) * 38,
    y: -27 - (index % 2) * 4,
    angle: (index - 1) * 11,
    picture: letterCard({ letter, hit: false }, 38, 50),
  })),
]);

export const speedCover = cover('speed', '#3fa66a', () => [
  { x: -22, y: -4, children: heroFigure('elf', 160, 'cheer').parts },
  { x: 52, y: -46, angle: 50, alpha: 0.45, picture: fateTile(1, 30) },
  { x: 54, y: -84, angle: 15, alpha: 0.7, picture: fateTile(1, 36) },
  { x: 42, y: -128, angle: -18, picture: fateTile(1, 46) },
]);

/** Each tile of the house: its middle and its angle. */
export const HOUSE = [
  [-10, -51, -68],
  [10, -51, 68],
  [34, -51, -68],
  [54, -51, 68],
  [22, -78, 0],
  [12, -105, -68],
  [32, -105, 68],
] as const;

export const houseCover = cover('house', '#8a5ad0', () => [
  { x: -44, y: -16, children: heroFigure('dwarf', 150).parts },
  ...HOUSE.map(([x, y, angle], pair) => ({ x, y, angle, picture: tileEdge(pair, angle === 0 ? 58 : 50, 8) })),
  { x: 0, y: -28, origin: [0.5, 0] as const, picture: table(156, 60) },
]);
