import { box, cel, flat, line, oval, polygon, star } from '../../paint/cel';
import { darker, faded, INK, lighter } from '../../paint/colour';
import { type Brush, type Picture, picture } from '../../paint/picture';
import { FATE_COLOURS } from '../fate-tiles';

export const WOOD = '#b0703a';
export const GOLD = '#f2c14e';
export const CREAM = '#fff6dc';
export const SAFE = '#62c84a';
export const RISKY = '#f2b632';
export const DANGER = '#e2493f';
const BOX_RED = '#c5343f';

/** A wooden board with a little grain. */
export function plank(brush: Brush, x: number, y: number, width: number, height: number, colour = WOOD): void {
  cel(brush, box(x, y, width, height, 3), colour, { depth: Math.min(4, width / 4, height / 4) });
  const grain = faded(darker(colour, 0.6), 0.45);
  for (let along = 12; along < Math.max(width, height) - 30; along += 37) {
    const across = along % 2 === 0 ? 0.4 : 0.6;
    const streak =
      width > height ? `M${x + along} ${y + height * across} h20` : `M${x + width * across} ${y + along} v18`;
    line(brush, streak, 1.2, grain);
  }
}

/** Seen from the side. The picture's top edge is the table top, and its bottom edge the floor. */
export function table(width: number, height: number): Picture {
  return picture('toy:table', width, height, (brush) => {
    for (const x of [38, width - 52]) plank(brush, x, 12, 14, height - 22, darker(WOOD, 0.5));
    plank(brush, 18, 12, width - 36, 20, darker(WOOD, 0.3));
    for (const x of [14, width - 34]) {
      plank(brush, x, 12, 20, height - 14, darker(WOOD, 0.12));
      cel(brush, oval(x + 10, 25, 2.6), '#aab0c0', { ink: 1.5, depth: 0 });
    }
    plank(brush, 1.5, 1.5, width - 3, 16);
  });
}

/** Seen from the side, facing right. The seat's top is half way up the picture. */
export function chair(width: number, height: number): Picture {
  return picture('toy:chair', width, height, (brush) => {
    const seat = height / 2;
    plank(brush, 8, height * 0.78, width - 18, 7, darker(WOOD, 0.35));
    plank(brush, width - 17, seat + 4, 12, seat - 6, darker(WOOD, 0.12));
    plank(brush, 3, 10, 12, height - 12, darker(WOOD, 0.12));
    cel(brush, oval(9, 9, 7), GOLD, { depth: 2 });
    plank(brush, 2, seat + 4, width - 4, 10);
    cel(brush, box(13, seat, width - 16, 8, 4), BOX_RED, { ink: 2.5, depth: 2 });
  });
}

/** The front of the open game box. Draw it over whatever lies inside, and `gameBoxInside` behind. */
export function gameBox(width: number, height: number): Picture {
  return picture('toy:box', width, height, (brush) => {
    cel(brush, box(1.5, 1.5, width - 3, height - 3, 3), BOX_RED, { depth: Math.min(5, height / 6) });
    line(brush, box(7, 6.5, width - 14, height - 13, 2), 1.4, GOLD);
    const radius = Math.min(height * 0.36, 15);
    cel(brush, star(width / 2, height / 2, radius, radius * 0.42, 4), GOLD, { ink: 1.6, depth: 1 });
    for (const side of [-1, 1])
      flat(brush, star(width * (0.5 + side * 0.24), height / 2, radius / 2, radius / 5, 4), GOLD);
  });
}

export function gameBoxInside(width: number, height: number): Picture {
  return picture('toy:box-inside', width, height, (brush) => {
    cel(brush, box(1.5, 1.5, width - 3, height - 3, 3), darker(BOX_RED, 0.6), { depth: 0 });
    flat(brush, box(3, 3, width - 6, 3), darker(BOX_RED, 0.2));
  });
}

/** A Fate tile seen edge-on, lying flat. The picture is 3 units larger than the tile each way, for the ink. */
export function tileEdge(pair: number, length: number, thickness: number): Picture {
  return picture(`toy:tile-edge:${pair}`, length + 3, thickness + 3, (brush) => {
    const colour = FATE_COLOURS[pair % FATE_COLOURS.length] ?? GOLD;
    const middle = 1.5 + thickness / 2;
    cel(brush, box(1.5, 1.5, length, thickness, 2.5), colour, { ink: 2.4, depth: thickness / 4 });
    line(brush, `M8 ${middle} H${length - 5}`, thickness / 7, lighter(colour, 0.55));
    cel(brush, star(1.5 + length / 2, middle, thickness * 0.55, thickness * 0.25, 4), CREAM, { ink: 1, depth: 0 });
  });
}

export function groundShadow(width: number): Picture {
  return picture('toy:shadow', width, width / 5, (brush) => {
    flat(brush, oval(width / 2, width / 10, width / 2, width / 10), faded(INK, 0.22));
    flat(brush, oval(width / 2, width / 10, width * 0.4, width * 0.075), faded(INK, 0.25));
  });
}

/** A brass-rimmed bar. Each zone runs between two shares of the width less 12, centred; later zones lie on top. */
export function gauge(
  width: number,
  height: number,
  zones: readonly (readonly [from: number, to: number, colour: string])[],
): Picture {
  return picture(`toy:gauge:${zones.join()}`, width, height, (brush) => {
    const glass = box(6, 6, width - 12, height - 12, height);
    cel(brush, box(1.5, 1.5, width - 3, height - 3, height), GOLD, { depth: 2 });
    flat(brush, glass, '#33203f');
    brush.save();
    brush.clip(glass);
    for (const [from, to, colour] of zones) {
      cel(brush, box(6 + from * (width - 12), 0, (to - from) * (width - 12), height), colour, { ink: 1.2, depth: 0 });
    }
    flat(brush, box(0, 6, width, (height - 12) / 3), faded(CREAM, 0.25));
    brush.restore();
    line(brush, glass, 2);
  });
}

/** The marker that slides along a `gauge`. */
export function gaugeNeedle(height: number): Picture {
  return picture('toy:needle', 14, height, (brush) => {
    const shape = polygon([
      [2, 2],
      [12, 2],
      [9.5, height / 2],
      [12, height - 2],
      [2, height - 2],
      [4.5, height / 2],
    ]);
    cel(brush, shape, CREAM, { ink: 2.4, depth: 1.5 });
  });
}
