import { clamp } from '../../lib/lists';
import type { Table } from '../../rules/party/state';
import { foeOf, playersIn } from '../../rules/party/table';
import { centred, centreOf, type Frame, grid, type Point, type Rect, wholeOf } from '../stage/node';

export const PLATE = 60;
const TOP_BAR = 62;
const CODE = 122;

/** Where a player stands on the big screen. */
export interface Spot {
  /** Their column, down to the foot of their plate. */
  cell: Rect;
  feet: Point;
  size: number;
}

/** What everybody looks at. */
export interface Arena {
  floorY: number;
  foe: { feet: Point; height: number };
  /** For the foe's life, or the act's name. */
  bar: Rect;
  clock: Point;
}

/** A big screen has an arena and spots, a phone one hand, and a shared touch screen an arena between its hands. */
export interface Layout {
  arena?: Arena;
  /** A big screen's corner for the code that newcomers scan. */
  invitation?: Rect;
  spots: Map<number, Spot>;
  hands: Map<number, Rect>;
}

/** Side by side along the foot of an area, in two rows where it is narrow. */
export function spotsIn(
  area: Rect,
  count: number,
  tallest: number,
  mostAbreast = area.width < 500 ? 3 : count,
): Spot[] {
  const columns = Math.max(1, count > mostAbreast ? Math.ceil(count / 2) : count);
  const wide = Math.min(area.width - 6, columns * 200);
  return grid(centred(centreOf(area), wide, area.height), count, columns, 2).map((cell) => ({
    cell,
    feet: { x: centreOf(cell).x, y: cell.y + cell.height - PLATE + 4 },
    size: Math.round(Math.min(tallest, cell.width * 1.05, cell.height - PLATE)),
  }));
}

function bigScreen({ width, height, portrait }: Frame, table: Table): Layout {
  const players = playersIn(table);
  const top = foeOf(table) && portrait ? height * 0.4 : TOP_BAR;
  // With no foe, the players' columns reach the top, and leave the corner free only where there is room.
  const left = foeOf(table) || portrait ? 0 : Math.max(0, Math.min(CODE + 6, 2 * CODE + players.length * 200 - width));
  const area = { x: left, y: top, width: width - left, height: height - top - 2 };
  const invitation =
    portrait && !foeOf(table) ? undefined : { x: 4, y: portrait ? TOP_BAR : 4, width: CODE, height: CODE + 24 };
  // A second row needs room for its shouts under the first one's plates.
  const spots = spotsIn(area, players.length, table.showdown || (portrait && table.fight) ? 100 : 124);
  const feetY = portrait ? top + 10 : height - 176;
  const arena = {
    floorY: feetY - 40,
    foe: { feet: { x: width / 2, y: feetY }, height: Math.round(feetY - TOP_BAR) },
    bar: { x: portrait ? 8 : width / 2 - 260, y: 8, width: portrait ? width - 90 : 520, height: 48 },
    clock: { x: width - 42, y: 34 },
  };
  return {
    arena,
    invitation,
    spots: new Map(players.map(({ seat }, place) => [seat, spots[place] as Spot])),
    hands: new Map(),
  };
}

/** Two players have a side each. In portrait the sides are the top and the bottom. */
function corners({ width, height, portrait }: Frame, seats: readonly number[], hasFoe: boolean): Layout {
  const depth = Math.round((portrait ? height : width) * (hasFoe ? 0.37 : 0.45));
  const sides = [seats.filter((_, place) => place % 2 === 0), seats.filter((_, place) => place % 2 === 1)];
  const hands = sides.flatMap((side, index) => {
    const area = portrait
      ? { x: 0, y: (1 - index) * (height - depth), width, height: depth }
      : { x: index * (width - depth), y: 0, width: depth, height };
    const cells = grid(area, side.length, portrait ? side.length : 1, 2);
    return side.map((seat, place) => [seat, cells[portrait ? place : side.length - 1 - place] as Rect] as const);
  });
  const middle = centred(
    { x: width / 2, y: height / 2 },
    portrait ? width : width - 2 * depth,
    portrait ? height - 2 * depth : height,
  );
  const feet = { x: width / 2, y: portrait ? middle.y + middle.height - 6 : height * 0.74 };
  const arena = {
    floorY: feet.y - 40,
    foe: { feet, height: Math.round(clamp(portrait ? middle.height - 62 : middle.width * 0.9, 100, 260)) },
    bar: portrait
      ? { x: 80, y: middle.y + 6, width: width - 160, height: 44 }
      : { x: middle.x + 6, y: 76, width: middle.width - 12, height: 44 },
    clock: portrait ? { x: width - 42, y: middle.y + 34 } : { x: width / 2, y: 38 },
  };
  return { arena, spots: new Map(), hands: new Map(hands) };
}

/** `held` are the seats that this screen plays. */
export function layOut(frame: Frame, table: Table, held: readonly number[]): Layout {
  if (held.length === 0) return bigScreen(frame, table);
  if (held.length > 1) return corners(frame, held, foeOf(table) !== undefined);
  return { spots: new Map(), hands: new Map(held.map((seat) => [seat, wholeOf(frame)])) };
}

/** Cuts an area into rows, by their shares. */
export function rowsOf<const Shares extends readonly number[]>(
  area: Rect,
  shares: Shares,
  gap = 4,
): { [Place in keyof Shares]: Rect } {
  const unit = (area.height - gap * (shares.length - 1)) / shares.reduce((total, share) => total + share);
  let y = area.y;
  return shares.map((share) => {
    const row = { ...area, y, height: Math.floor(share * unit) };
    y += share * unit + gap;
    return row;
  }) as { [Place in keyof Shares]: Rect };
}

/** Cells of one shape, as large as a single row of them can be in an area. */
export function rowIn(area: Rect, count: number, aspect: number, widest = Infinity): Rect[] {
  const width = Math.floor(Math.min(widest, area.height * aspect, (area.width - 4 * (count - 1)) / count));
  return grid(centred(centreOf(area), count * (width + 4) - 4, Math.floor(width / aspect)), count, count, 4);
}
