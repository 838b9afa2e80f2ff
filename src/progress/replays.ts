import * as v from 'valibot';
import { isShipped } from '../lib/only-game';
import { REPLAY } from '../match/replay';
import { Stored } from '../platform/storage';
import { isReplayName, replayName } from '../platform/storage/names';
import { safeStorage } from '../platform/storage/safe-storage';

/** Of the games finished here. An imported one is never dropped. */
export const KEPT_REPLAYS = 20;

export const STORED_REPLAY = v.object({ ...REPLAY.entries, isImported: v.optional(v.boolean()) });
type StoredReplay = v.InferOutput<typeof STORED_REPLAY>;

const storedAs = (name: string): Stored<StoredReplay | null> => new Stored(name, STORED_REPLAY, null);

const nameOf = ({ finishedAt, ending }: StoredReplay): string =>
  replayName(`${finishedAt}${ending}`.replace(/\W/g, ''));

/** The latest first. A build of one title neither lists nor drops the others'. */
export const replays = (): StoredReplay[] =>
  safeStorage
    .names()
    .filter(isReplayName)
    .flatMap((name) => storedAs(name).read() ?? [])
    .filter(({ game }) => isShipped(game))
    .sort((first, second) => second.finishedAt.localeCompare(first.finishedAt));

/** Returns its name. One that is here already stays as it is. */
export function addReplay(replay: StoredReplay): string {
  const stored = storedAs(nameOf(replay));
  if (!stored.read()) stored.update(() => replay);
  return stored.name;
}

/** Adds a game that has just been finished, and drops the oldest past the limit. */
export function keepReplay(replay: StoredReplay): void {
  const played = replays().filter(({ isImported }) => !isImported);
  for (const old of played.slice(KEPT_REPLAYS - 1)) storedAs(nameOf(old)).clear();
  addReplay(replay);
}
