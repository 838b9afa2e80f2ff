import * as v from 'valibot';
import { mergeRecords, sum } from '../lib/lists';
import { Stored } from '../platform/storage';
import { FLOOR_COUNT, PLACES, type Place } from '../quests/adventure';
import type { Verdict } from '../quests/judge';

/** So many wins on a floor open the next one, as its showdown does. */
export const WINS_TO_PASS = Math.round((0.7 * PLACES.length) / FLOOR_COUNT);

const COUNT = v.pipe(v.number(), v.integer(), v.minValue(0));
export const ADVENTURE = v.object({
  quests: v.record(v.string(), v.object({ stars: v.pipe(COUNT, v.maxValue(3)), best: COUNT, tries: COUNT })),
  /** The endless mix's best score. */
  endless: COUNT,
  playedAt: v.nullable(v.pipe(v.string(), v.isoTimestamp())),
});
export type Adventure = v.InferOutput<typeof ADVENTURE>;
type QuestRecord = Adventure['quests'][string];

const stored = new Stored<Adventure>('adventure', ADVENTURE, { quests: {}, endless: 0, playedAt: null });

export const adventure = (): Adventure => stored.read();
export const recordOf = (id: string): QuestRecord => adventure().quests[id] ?? { stars: 0, best: 0, tries: 0 };
export const isWon = ({ id }: Place): boolean => recordOf(id).stars > 0;
export const starCount = (): number => sum(PLACES.map(({ id }) => recordOf(id).stars));

const greater = (mine: QuestRecord, theirs: QuestRecord): QuestRecord => ({
  stars: Math.max(mine.stars, theirs.stars),
  best: Math.max(mine.best, theirs.best),
  tries: Math.max(mine.tries, theirs.tries),
});

export const mergeAdventures = (mine: Adventure, theirs: Adventure): Adventure => ({
  quests: mergeRecords(mine.quests, theirs.quests, greater),
  endless: Math.max(mine.endless, theirs.endless),
  playedAt: (mine.playedAt ?? '') > (theirs.playedAt ?? '') ? mine.playedAt : theirs.playedAt,
});

export function enterQuest(id: string, { stars, score }: Verdict, now: Date): void {
  const record = greater(recordOf(id), { stars, best: score, tries: recordOf(id).tries + 1 });
  stored.update((old) => ({ ...old, quests: { ...old.quests, [id]: record }, playedAt: now.toISOString() }));
}

export const enterEndless = (score: number): void =>
  stored.update((old) => ({ ...old, endless: Math.max(old.endless, score) }));

export function isFloorOpen(floor: number): boolean {
  const won = PLACES.filter((place) => place.floor === floor - 1 && isWon(place));
  return floor === 1 || won.length >= WINS_TO_PASS || won.some(({ isShowdown }) => isShowdown);
}

export function isOpen(place: Place): boolean {
  if (isWon(place)) return true;
  if (place.row === 0) return isFloorOpen(place.floor);
  return PLACES.some((other) => other.floor === place.floor && other.row === place.row - 1 && isWon(other));
}

/** The next open quest that is not won, from `after` on and round again; failing that, one with stars left to earn. */
export function nextPlace(after?: Place): Place | undefined {
  const start = after ? PLACES.indexOf(after) + 1 : PLACES.findLastIndex(isWon) + 1;
  const ahead = [...PLACES.slice(start), ...PLACES.slice(0, start)].filter((place) => place !== after && isOpen(place));
  return ahead.find((place) => !isWon(place)) ?? ahead.find(({ id }) => recordOf(id).stars < 3);
}
