import { required } from '../lib/lists';
import { type Entry, FLOORS } from './floors';

/** A quest's place in the castle. The quest itself comes with its game's code. */
export interface Place extends Entry {
  /** From 1. */
  floor: number;
  /** From 0. A win in one row opens the next, and a floor's last row is its showdown. */
  row: number;
  isShowdown: boolean;
}

/** In the order in which the quests are offered. */
export const PLACES: readonly Place[] = FLOORS.flatMap((rows, floor) =>
  rows.flatMap((entries, row) =>
    entries.map((entry) => ({ ...entry, floor: floor + 1, row, isShowdown: row === rows.length - 1 })),
  ),
);

export const FLOOR_COUNT = FLOORS.length;
export const FIRST_PLACE = required(PLACES[0], 'a quest');

export const placeOf = (id: string): Place | undefined => PLACES.find((place) => place.id === id);
