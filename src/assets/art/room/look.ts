import type { Placement } from './place';
import type { Surface } from './surface';

export interface RoomFrame {
  width: number;
  height: number;
  /** Where the back wall meets the floor. */
  floorY: number;
}

/** A room as data. */
export interface RoomLook {
  /** Unique among all looks: it seeds the jitter and keys the pictures. */
  name: string;
  wall: Surface;
  /** A second surface along the foot of the wall. */
  dado?: Surface;
  floor: Surface;
  /** The colour of the corner posts and rails. Without it the room is open: it has no side walls. */
  trim?: string;
  /** Multiplied into whatever no light reaches. */
  ambient?: string;
  /** Every game comes back to it, so its pictures are worth keeping. */
  recurs?: boolean;
  /** From back to front. Props carry their own lights and moving parts. */
  props: readonly Placement[];
}
