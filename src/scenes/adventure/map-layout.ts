import { type FloorPlan, floorPlan, SHOWDOWN_ROW } from '../../assets/art/castle/plan';
import { required } from '../../lib/lists';
import { PLACES, type Place } from '../../quests/adventure';
import { centred, type Frame, type Point, type Rect } from '../stage/node';

export interface MapLayout {
  plan: FloorPlan;
  heading: Rect;
  /** The small castle, with a button above and below. */
  picker: Rect;
  stars: Rect;
  reward: Rect;
  /** Says what opens a locked floor. */
  notice: Rect;
  quick: Rect;
  wardrobe: Rect;
}

const WIDEST_CASTLE = 720;
const GAP = 4;

function uprightLayout({ width, height }: Frame): MapLayout {
  const [side, top, bar] = [64, 44, 62];
  const across = Math.min(width - side, WIDEST_CASTLE);
  const plan = floorPlan({ x: (width + side - across) / 2, y: top, width: across, height: height - top - bar - 6 });
  const inBar = (from: number, to: number): Rect => ({
    x: GAP + from * (width - GAP),
    y: height - bar,
    width: (to - from) * (width - GAP) - GAP,
    height: bar - 2,
  });
  return {
    plan,
    heading: centred({ x: plan.middle, y: 24 }, Math.min(across - 12, 420), 44),
    picker: centred({ x: side / 2, y: height * 0.52 }, side - 4, Math.min(height * 0.56, 460)),
    stars: { x: 3, y: 52, width: side - 6, height: 62 },
    reward: inBar(0, 0.43),
    notice: centred({ x: plan.middle, y: top + 24 }, across - 28, 48),
    quick: inBar(0.43, 0.7),
    wardrobe: inBar(0.7, 1),
  };
}

function wideLayout({ width, height }: Frame): MapLayout {
  const [left, right, top] = [76, 132, 26];
  const across = Math.min(width - left - right, WIDEST_CASTLE);
  const x = (width + left - right - across) / 2;
  const plan = floorPlan({ x, y: top, width: across, height: height - top - 6 });
  const inColumn = (y: number, tall: number): Rect => ({
    x: (x + across + width - right) / 2 + GAP,
    y,
    width: right - 2 * GAP,
    height: tall,
  });
  return {
    plan,
    heading: centred({ x: plan.middle, y: 18 }, 380, 36),
    picker: centred({ x: x / 2, y: height / 2 + 24 }, Math.min(x - 8, 84), Math.min(height - 58, 460)),
    stars: inColumn(GAP, 44),
    reward: inColumn(52, 128),
    notice: inColumn(184, 150),
    quick: inColumn(height - 112, 52),
    wardrobe: inColumn(height - 56, 52),
  };
}

export const mapLayout = (frame: Frame): MapLayout => (frame.portrait ? uprightLayout(frame) : wideLayout(frame));

export const placesOn = (floor: number): Place[] => PLACES.filter((place) => place.floor === floor);

/** A quest's door: its size, and the middle of its foot. */
export function doorOf(place: Place, { middle, pitch, storeys, isWide }: FloorPlan): Rect {
  const { y, height: room } = required(storeys[place.row], 'a storey');
  const inRow = placesOn(place.floor).filter(({ row }) => row === place.row);
  // From -1 to 1, so that two doors leave the middle free.
  const side = inRow.length > 1 ? (2 * inRow.indexOf(place)) / (inRow.length - 1) - 1 : 0;
  if (place.row === SHOWDOWN_ROW) {
    const height = Math.min(room - (isWide ? 20 : 62), 150);
    return { x: middle, y, width: Math.min(Math.round(height * 1.1), 124), height };
  }
  const height = Math.min(room - 10, 90);
  return { x: middle + side * pitch, y, width: Math.min(height + 4, isWide ? 82 : 76), height };
}

/** Where the hero stands at a quest: on the left of its door. */
export function standAt(place: Place, plan: FloorPlan): Point {
  const { x, y, width } = doorOf(place, plan);
  return { x: Math.max(x - width / 2 - (plan.isWide ? 16 : 12), plan.middle - plan.half + 14), y };
}

/** Along the galleries, and by the nearer ladder from one to another. From another floor, it starts at the bottom. */
export function routeBetween(from: Place | undefined, to: Place, plan: FloorPlan): Point[] {
  const { middle, pitch, half, storeys } = plan;
  const entrance = { x: middle - half, y: required(storeys[0], 'a storey').y };
  const [start, end] = [from?.floor === to.floor ? standAt(from, plan) : entrance, standAt(to, plan)];
  if (start.y === end.y) return [start, end];
  const x = middle + ((start.x + end.x) / 2 > middle ? pitch : -pitch) / 2;
  return [start, { x, y: start.y }, { x, y: end.y }, end];
}
