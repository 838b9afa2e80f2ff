import * as v from 'valibot';
import { unseal } from '../platform/storage/formats';
import { safeStorage } from '../platform/storage/safe-storage';
import { PLACES } from '../quests/adventure';
import { adventure } from './adventure';
import { recordsOf } from './records';
import { SAVE, saveNames } from './saves';

const DATED = v.pick(SAVE, ['savedAt']);
/** By the save's name. The title screen asks at every redraw, and a save is slow to open. */
const times = new Map<string, { text: string; time: string }>();

/** Empty for a save that has no date. A damaged one is left as it is, to be dealt with when it is opened. */
function timeOf(name: string): string {
  const text = safeStorage.get(name) ?? '';
  const known = times.get(name);
  if (known?.text === text) return known.time;
  const opened = unseal(name, text);
  const time = (opened.kind === 'sound' && v.is(DATED, opened.data) && opened.data.savedAt) || '';
  times.set(name, { text, time });
  return time;
}

/** The title whose game in progress was played last, unless a quest has been played since. */
export function gameToContinue(games: readonly string[]): string | undefined {
  const saves = games.flatMap((game) => saveNames(game).map((name) => ({ game, time: timeOf(name) })));
  const [latest] = saves.sort((first, second) => second.time.localeCompare(first.time));
  return latest && latest.time >= (adventure().playedAt ?? '') ? latest.game : undefined;
}

export const isNewcomer = (games: readonly string[]): boolean =>
  PLACES.every(({ id }) => !adventure().quests[id]) &&
  games.every((game) => saveNames(game).length === 0 && recordsOf(game).read().played === 0);
