import { roomLook } from '../../src/assets/art/naheulbeuk/rooms';
import { CAMP_LOOK, DEFEAT_LOOK, HALL_LOOK, VICTORY_LOOK } from '../../src/assets/art/naheulbeuk/rooms/places';
import { INK } from '../../src/assets/art/paint/colour';
import { type Brush, bake, blankCanvas, drawStill } from '../../src/assets/art/paint/picture';
import { paintRoom, type RoomFrame, type RoomLook } from '../../src/assets/art/room';
import { TITLE_LOOK } from '../../src/assets/art/room/title-look';

export interface Sheet {
  /** Base64. */
  png: string;
  costs: { name: string; bakeMs: number }[];
}

const LANDSCAPE: RoomFrame = { width: 800, height: 450, floorY: 248 };
const PORTRAIT: RoomFrame = { width: 450, height: 800, floorY: 340 };
const SHEET_WIDTH = 2000;
const GAP = 6;
const INSTANT = 1.3;
const PLACES = new Map([
  ['title', TITLE_LOOK],
  ['camp', CAMP_LOOK],
  ['hall', HALL_LOOK],
  ['victory', VICTORY_LOOK],
  ['defeat', DEFEAT_LOOK],
]);
const EVERY_ROOM = Array.from({ length: 56 }, (_, index) => String(index + 1));

function lookNamed(name: string): RoomLook {
  const place = PLACES.get(name);
  if (place) return place;
  if (EVERY_ROOM.includes(name)) return roomLook(Number(name));
  throw new Error(`"${name}" is neither a room from 1 to 56 nor one of ${[...PLACES.keys()].join(', ')}.`);
}

function timeBake(look: RoomLook): number {
  const start = performance.now();
  const backdrop = paintRoom(look, LANDSCAPE)[0]?.picture;
  const baked = backdrop && bake(backdrop, 1280 / LANDSCAPE.width);
  // Reading a pixel makes the browser finish its deferred drawing.
  baked?.getContext('2d')?.getImageData(0, 0, 1, 1);
  return Math.round(performance.now() - start);
}

function label(brush: Brush, text: string): void {
  brush.font = 'bold 22px sans-serif';
  brush.fillStyle = INK;
  brush.fillRect(0, 0, brush.measureText(text).width + 12, 28);
  brush.fillStyle = '#fff6dc';
  brush.fillText(text, 6, 22);
}

export function drawSheet(portrait: boolean, names: readonly string[] = EVERY_ROOM): Sheet {
  const frame = portrait ? PORTRAIT : LANDSCAPE;
  const columns = Math.ceil(Math.sqrt((names.length * frame.height) / frame.width));
  const scale = Math.min(1.6, (SHEET_WIDTH / columns - GAP) / frame.width);
  const [width, height] = [Math.floor(frame.width * scale), Math.floor(frame.height * scale)];
  const sheet = blankCanvas(columns * (width + GAP), Math.ceil(names.length / columns) * (height + GAP));
  sheet.fillStyle = INK;
  sheet.fillRect(0, 0, sheet.canvas.width, sheet.canvas.height);
  const costs = names.map((name, index) => {
    const look = lookNamed(name);
    const cell = blankCanvas(width, height);
    cell.scale(scale, scale);
    drawStill(cell, paintRoom(look, frame), INSTANT);
    cell.resetTransform();
    label(cell, name);
    const [column, row] = [index % columns, Math.floor(index / columns)];
    sheet.drawImage(cell.canvas, column * (width + GAP) + GAP / 2, row * (height + GAP) + GAP / 2);
    return { name, bakeMs: Math.min(timeBake(look), timeBake(look), timeBake(look)) };
  });
  return { png: sheet.canvas.toDataURL('image/png').replace(/^.*,/, ''), costs };
}
