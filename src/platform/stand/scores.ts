import * as v from 'valibot';
import { Stored } from '../storage';

export const PLACES = 5;
export const INITIALS = 3;

const ENTRY = v.object({ initials: v.pipe(v.string(), v.length(INITIALS)), score: v.number() });
export type Entry = v.InferOutput<typeof ENTRY>;

const stored = new Stored('stand:scores', v.object({ day: v.string(), boards: v.record(v.string(), v.array(ENTRY)) }), {
  day: '',
  boards: {},
});

const today = (): string => new Date().toDateString();

function boards(): Record<string, Entry[]> {
  const kept = stored.read();
  return kept.day === today() ? kept.boards : {};
}

/** Today's best for a round, highest first. */
export const boardOf = (round: string): Entry[] => boards()[round] ?? [];

/** Where a score would stand, from 0; whoever came first keeps a tie. Undefined when it misses the board. */
export function placeOf(round: string, score: number): number | undefined {
  const place = boardOf(round).filter((entry) => entry.score >= score).length;
  return score > 0 && place < PLACES ? place : undefined;
}

export function enterScore(round: string, entry: Entry): void {
  const board = [...boardOf(round), entry].sort((first, second) => second.score - first.score).slice(0, PLACES);
  stored.update(() => ({ day: today(), boards: { ...boards(), [round]: board } }));
}

export const clearScores = (): void => stored.clear();
