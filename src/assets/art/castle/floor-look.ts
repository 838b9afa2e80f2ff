import { darker } from '../paint/colour';
import type { RoomLook } from '../room';
import { nth, times } from '../room/jitter';
import { block, dot, faced, gradient, solid, tint } from '../room/marks';
import { CREAM, GOLD } from '../room/palette';
import { rect } from '../room/paths';
import { at, both, type Piece, strewn } from '../room/piece';
import { battlement, bush, driftingCloud, moon, pine } from '../room/props/outdoors';
import { masonry, sky } from '../room/surfaces';
import { type FloorPlan, OUTER_WALL, SHOWDOWN_ROW, type Storey } from './plan';
import { lightning } from './props';
import { type Theme, themeOf } from './themes';

const STONE = masonry('#9c8cb8', 40, 24);
const SET_PIECE = { width: 112, height: 172 };

interface Size {
  width: number;
  height: number;
}

/** Where the showdown's set pieces and its keeper stand, from the middle, and how large they are. */
export function besideShowdown({ half, pitch, storeys, isWide }: FloorPlan): { x: number; scale: number } {
  const { height } = nth(storeys, SHOWDOWN_ROW);
  return {
    x: isWide ? pitch * 0.72 : half - pitch / 2,
    scale: Math.min(pitch / SET_PIECE.width, height / SET_PIECE.height),
  };
}

function outdoors(floor: number, { middle }: FloorPlan, { width, height }: Size): Piece {
  const { sky: colours } = themeOf(floor);
  const star = (index: number): Piece => dot(0, 0, index % 4 ? 1.2 : 2, CREAM);
  return [
    gradient(rect(-middle, 0, width, height), ...colours),
    at(width / 2 - middle, height / 2, strewn((floor - 1) * 22, width / 2, height / 2, star)),
  ];
}

/** Behind the galleries: the wall, and what stands and hangs between the doors. */
function storeyBack(theme: Theme, { pitch, isWide }: FloorPlan, { height }: Storey, row: number): Piece {
  const scale = Math.min(1, height / 105);
  const furniture = (x: number, index: number): Piece => at(x, 0, nth(theme.furniture, index + row * 2), scale * 0.9);
  const ornament = (x: number, y: number, size: number, index: number): Piece =>
    at(x, y, nth(theme.ornaments, index + row * 2), size);
  const outer = pitch * 1.345;
  if (row === SHOWDOWN_ROW) return isWide ? [furniture(-outer + 14, 0), furniture(outer - 14, 1)] : [];
  const headroom = Math.min(0.85, (height - 110) / 60);
  if (!isWide)
    return headroom < 0.4
      ? []
      : times(3, (door) => ornament((door - 1) * pitch, 34 * headroom - height, headroom, door));
  return [
    furniture(-outer, 0),
    furniture(outer, 1),
    [-1, 1].map((side, index) => ornament(side * pitch * (row % 2 ? 0.3 : 0.7), -height * 0.56, scale * 0.9, index)),
  ];
}

function gallery(theme: Theme, { half, beam }: FloorPlan): Piece {
  return [
    gradient(rect(-half, beam, half * 2, 20), '#1c0c3080', '#1c0c3000'),
    block(-half - 4, 0, half * 2 + 8, beam, theme.beam, 0),
    block(-half - 4, -3, half * 2 + 8, 6, theme.colour, 0),
  ];
}

/** The top floor's showdown is fought in the open. */
function roof({ half, storeys }: FloorPlan): Piece {
  const { y, height } = nth(storeys, SHOWDOWN_ROW);
  const scale = Math.min(1.6, height / 120);
  return [
    at(-half * 0.62, y - height * 0.72, moon(), scale * 0.75),
    at(-half * 0.3, y - height - 20, lightning(4.3), scale),
    at(half * 0.9, y - height - 10, lightning(3.1), scale * 0.8),
    at(0, y, battlement(half + OUTER_WALL, 44, STONE)),
  ];
}

function grounds({ half, beam, storeys, middle }: FloorPlan, { width, height }: Size): Piece {
  const top = nth(storeys, 0).y + beam;
  return [
    both(at(half + 52, top, pine('#2f8468'), 0.8)),
    solid(
      `M${-middle - 9} ${top - 14}Q${-half} ${top - 22} ${-half} ${top}H${half}Q${half} ${top - 22} ${width} ${top - 14}V${height + 9}H${-middle - 9}Z`,
      '#4c9c58',
    ),
    both(at(half + 26, top + 4, bush('#3f9c64', GOLD), 0.6)),
  ];
}

/** A floor in cutaway, from the top of the frame and the middle of the castle. */
function cutaway(floor: number, isTop: boolean, plan: FloorPlan, size: Size): Piece {
  const theme = themeOf(floor);
  const { half, beam, storeys } = plan;
  const showdown = nth(storeys, SHOWDOWN_ROW);
  const [ceiling, foot] = [isTop ? showdown.y : showdown.y - showdown.height, nth(storeys, 0).y + beam];
  const top = isTop ? ceiling : -4;
  const beside = besideShowdown(plan);
  const indoors = storeys.slice(0, isTop ? SHOWDOWN_ROW : undefined);
  const cloud = darker('#fff0f8', 0.1 + floor * 0.08);
  const outer = half + OUTER_WALL;
  return [
    outdoors(floor, plan, size),
    [0.14, 0.5, 0.84].map((share, index) =>
      at((index % 2 ? 1 : -1) * (outer + 76), size.height * share, driftingCloud(cloud), 0.8),
    ),
    isTop ? roof(plan) : faced(rect(-outer, top, outer * 2, ceiling - top), STONE),
    faced(rect(-half, ceiling, half * 2, foot - ceiling), theme.wall),
    indoors.map(({ y, height }, row) => at(0, y, theme.backing(half, height, row))),
    theme.setPieces.map((piece, index) => at(index ? beside.x : -beside.x, showdown.y, piece, beside.scale)),
    storeys.map((storey, row) => at(0, storey.y, [storeyBack(theme, plan, storey, row), gallery(theme, plan)])),
    both(
      faced(rect(half, ceiling, OUTER_WALL, foot - ceiling), STONE),
      tint(rect(half - 7, ceiling, 7, foot - ceiling), '#1c0c3040'),
    ),
    floor === 1 ? grounds(plan, size) : faced(rect(-outer, foot, outer * 2, size.height - foot + 4), STONE),
  ];
}

/** A room that fills the frame; its `floorY` must be the one given here. */
export const floorLook = (floor: number, isTop: boolean, plan: FloorPlan, size: Size, floorY: number): RoomLook => ({
  name: `castle:${floor}`,
  wall: sky(themeOf(floor).sky[0]),
  floor: sky(themeOf(floor).sky[1]),
  ambient: '#d8cce8',
  // The plan is in the frame's units, and a stage has its own.
  props: [
    ({ unit }) => at(0, 0, at(plan.middle - size.width / 2, -floorY, cutaway(floor, isTop, plan, size)), 1 / unit),
  ],
});
