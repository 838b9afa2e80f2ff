import type { RoomFrame } from './look';

/** A frame in room units, whose origin is the middle of the foot of the back wall; up is negative. */
export interface Stage {
  /** Frame units to one room unit. */
  unit: number;
  /** Half the width: about 485 in landscape and 290 in portrait. */
  half: number;
  /** The wall's height, never under `WALL_HEIGHT`. */
  top: number;
  /** How far the floor comes forward. */
  bottom: number;
  narrow: boolean;
}

export const WALL_HEIGHT = 300;

export function stageOf({ width, height, floorY }: RoomFrame): Stage {
  const narrow = width < height;
  const unit = Math.min(floorY / WALL_HEIGHT, width / (narrow ? 580 : 920));
  return { unit, half: width / 2 / unit, top: floorY / unit, bottom: (height - floorY) / unit, narrow };
}
