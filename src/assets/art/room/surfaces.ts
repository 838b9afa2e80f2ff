import { darker, INK, lighter, mix } from '../paint/colour';
import { jitter, spread, times } from './jitter';
import { type Point, polar } from './paths';
import type { Surface, Tile } from './surface';

type Cell = (u: number, v: number, salt: number, column: number, course: number) => Tile[];

function grid(ground: readonly string[], across: number, along: number, cell: Cell, stagger = 0): Surface {
  return {
    ground,
    tiles: (width, length, seed) =>
      times(length / along + 0.5, (course) =>
        times(width / across + 1.5, (column) => {
          const u = (column - 0.3 - ((course * stagger) % 1)) * across;
          return cell(u, course * along, seed + column * 7 + course * 131, column, course);
        }),
      ).flat(2),
  };
}

function weathered(colour: string, salt: number, amount = 0.17): string {
  const shift = spread(amount, salt, 3);
  return shift < 0 ? darker(colour, -shift) : lighter(colour, shift * 0.7);
}

function slab(u: number, v: number, width: number, length: number, gap: number, chip: number, salt = 0): Point[] {
  const [left, right, near, far] = [u + gap, u + width - gap, v + gap, v + length - gap];
  const cut = (corner: number): number => chip * (0.3 + jitter(salt, corner));
  return [
    [left + cut(0), near],
    [right - cut(1), near],
    [right, near + cut(1)],
    [right, far - cut(2)],
    [right - cut(2), far],
    [left + cut(3), far],
    [left, far - cut(3)],
    [left, near + cut(0)],
  ];
}

function blemish(u: number, v: number, length: number, colour: string, salt: number): Tile[] {
  const luck = jitter(salt, 9);
  if (luck > 0.4) return [];
  if (luck > 0.1)
    return [{ points: slab(u, v + length * luck * 1.6, 6 + luck * 20, 4, 0, 1.5), colour: darker(colour, 0.22) }];
  const points = times(4, (step): Point => [u + (step % 2) * 6, v + length * (0.95 - step * 0.2)]);
  return [{ points, colour: darker(colour, 0.65), finish: 'line' }];
}

/** Staggered blocks: big ones are stonework, small ones bricks and long ones boards. */
export const masonry = (colour: string, width = 76, height = 38, mortar = mix(colour, INK, 0.8)): Surface =>
  grid(
    [mortar],
    width,
    height,
    (u, v, salt) => {
      const start = u + spread(width * 0.14, salt);
      const end = u + width + spread(width * 0.14, salt + 7);
      return [
        {
          points: slab(start, v, end - start, height, 1.3, height / 11, salt),
          colour: weathered(colour, salt),
          finish: 'stone',
        },
        ...blemish(u + width * (0.25 + jitter(salt, 5) * 0.3), v, height, colour, salt),
      ];
    },
    0.5,
  );

export const planks = (colour: string, width = 40): Surface =>
  grid([mix(colour, INK, 0.8)], width, 170, (u, v, salt, column) => {
    const start = v - jitter(column) * 80;
    const grain = (index: number): Tile => {
      const [x, y] = [u + width * (0.2 + 0.6 * jitter(salt, index)), start + jitter(salt, index + 4) * 110];
      return {
        points: [
          [x, y],
          [x + 1.5, y + 24],
          [x, y + 50],
        ],
        colour: darker(colour, 0.3),
        finish: 'line',
      };
    };
    return [
      { points: slab(u, start, width, 170, 1.1, 1), colour: weathered(colour, salt), finish: 'stone' },
      ...times(2, grain),
    ];
  });

export const chequer = (first: string, second: string, size = 44): Surface =>
  grid([darker(mix(first, second, 0.5), 0.5)], size, size, (u, v, salt, column, course) => [
    {
      points: slab(u, v, size, size, 0.9, 2),
      colour: weathered((column + course) % 2 ? first : second, salt, 0.07),
      finish: 'stone',
    },
  ]);

/** Interlocking rough stones: big ones are cave or ice, small ones cobbles. */
export const rubble = (colour: string, size = 70, joint = mix(colour, INK, 0.7)): Surface =>
  grid(
    [joint],
    size,
    size * 0.7,
    (u, v, salt) => {
      const corner = (du: number, dv: number): Point => {
        const [x, y] = [u + du * size, v + dv * size * 0.7];
        const key = Math.round((x / size + 0.3) * 2) + Math.round((y / size / 0.7) * 3) * 61;
        return [x + spread(size * 0.16, key) + (0.5 - du) * 3, y + spread(size * 0.13, key, 1) + (0.2 - dv) * 2.4];
      };
      const points = [
        corner(0, 0),
        corner(0.5, -1 / 3),
        corner(1, 0),
        corner(1, 2 / 3),
        corner(0.5, 1),
        corner(0, 2 / 3),
      ];
      return [{ points, colour: weathered(colour, salt, 0.22), finish: 'stone' }];
    },
    0.5,
  );

export const stripes = (ground: string, band: string, width = 26): Surface =>
  grid([ground], width * 2, 100, (u, v) => [
    { points: slab(u, v - 1, width, 102, 0, 0), colour: band },
    { points: slab(u + width * 1.5 - 1, v - 1, 2, 102, 0, 0), colour: band },
  ]);

/** Wallpaper with a repeated star; two spikes make a lozenge and many a rosette. */
export const wallpaper = (ground: string, motif: string, spikes = 4, size = 11): Surface =>
  grid(
    [ground],
    size * 4.6,
    size * 3,
    (u, v) => {
      const points = times(spikes * 2, (index): Point => {
        const [x, y] = polar(index % 2 ? size * (spikes > 5 ? 0.75 : 0.48) : size, index / spikes / 2);
        return [u + x, v - y];
      });
      return [{ points, colour: motif }];
    },
    0.5,
  );

export const panels = (colour: string, width = 62, height = 84): Surface =>
  grid([colour], width, height, (u, v, salt) => [
    { points: slab(u, v, width, height, 7, 2), colour: darker(colour, 0.55) },
    { points: slab(u, v, width, height, 9.5, 2), colour: weathered(darker(colour, 0.12), salt, 0.08), finish: 'stone' },
  ]);

/** Flecks on a plain ground: sand, plaster, snow or, with long flecks, water. */
export const mottled = (ground: string, fleck: string, length = 16): Surface =>
  grid(
    [ground],
    44 + length,
    30,
    (u, v, salt) => [
      {
        points: slab(u + jitter(salt) * 44, v + jitter(salt, 1) * 22, length * (0.5 + jitter(salt, 2)), 7, 0, 3, salt),
        colour: salt % 3 < 1 ? darker(ground, 0.14) : fleck,
      },
    ],
    0.5,
  );

/** Colours from the horizon upwards. */
export const sky = (...ground: string[]): Surface => ({ ground, tiles: () => [] });
