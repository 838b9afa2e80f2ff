import type { Drawing } from '../../figures/marks';
import { emblem } from '../../figures/render';
import type { Picture } from '../../paint/picture';
import { FOOD } from './food';
import { GEAR } from './gear';
import { INSTRUMENTS } from './instruments';
import { LOOT, statuette } from './loot';
import { TRAPS } from './traps';

const DRAWINGS: Record<string, () => Drawing> = { ...TRAPS, ...FOOD, ...GEAR, ...LOOT, ...INSTRUMENTS };

export const SEARCH_PICTURE_IDS: string[] = Object.keys(DRAWINGS);

export function searchPicture(id: string, size: number): Picture {
  const draw = DRAWINGS[id];
  if (!draw) throw new Error(`No picture is drawn for the card "${id}".`);
  return emblem(`search:${id}`, size, draw);
}

export function statuettePicture(size: number): Picture {
  return emblem('statuette', size, statuette);
}
