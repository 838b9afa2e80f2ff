import * as v from 'valibot';
import { isRude } from '../../lib/rude';
import { Stored } from '../storage';
import { KEPT_DAYS } from './days';

export const PLACES = 5;
/** More than are shown: for the export, and so that whoever was pushed off comes back when a score is removed. */
export const KEPT_PLACES = 20;
export const INITIALS = 3;
export const LONGEST_NAME = 10;
/** The boards that belong to no one title's round. */
export const GROUP_BOARDS = ['party', 'corners'];

const NAME = v.pipe(
  v.string(),
  v.check((name) => name !== '' && [...name].length <= LONGEST_NAME),
);
/** `initials` is players' text: three letters, or a name in any script. */
const ENTRY = v.object({ initials: NAME, score: v.number() });
export type Entry = v.InferOutput<typeof ENTRY>;

const DAY = v.object({ day: v.string(), boards: v.record(v.string(), v.array(ENTRY)) });
/** `day` is as `Date.toDateString` gives it. */
export type ScoreDay = v.InferOutput<typeof DAY>;

const stored = new Stored('stand:scores', v.object({ ...DAY.entries, earlier: v.optional(v.array(DAY)) }), {
  day: '',
  boards: {},
});

const today = (): string => new Date().toDateString();

/** Every day that has a score, oldest first. */
export function scoreDays(): ScoreDay[] {
  const { earlier = [], ...latest } = stored.read();
  return [...earlier, latest].filter(({ boards }) => Object.values(boards).some((board) => board.length > 0));
}

/** All that is kept of today, by round, highest first. */
export const todaysBoards = (): ScoreDay['boards'] => scoreDays().find(({ day }) => day === today())?.boards ?? {};

function saveToday(boards: ScoreDay['boards']): void {
  const day = today();
  const earlier = scoreDays().filter((other) => other.day !== day);
  stored.update(() => ({ day, boards, earlier: earlier.slice(1 - KEPT_DAYS) }));
}

/** Today's best for a round, highest first. */
export const boardOf = (round: string): Entry[] => (todaysBoards()[round] ?? []).slice(0, PLACES);

/** Where a score would stand, from 0; whoever came first keeps a tie. Undefined when it misses the board. */
export function placeOf(round: string, score: number): number | undefined {
  const place = boardOf(round).filter((entry) => entry.score >= score).length;
  return score > 0 && place < PLACES ? place : undefined;
}

function changeBoard(round: string, removed: Entry | undefined, added: Entry | undefined): void {
  const boards = todaysBoards();
  const board = boards[round] ?? [];
  const gone = board.findLastIndex(({ initials, score }) => initials === removed?.initials && score === removed.score);
  const ranked = [...board.filter((_, place) => place !== gone), ...(added ? [added] : [])].sort(
    (first, second) => second.score - first.score,
  );
  saveToday({ ...boards, [round]: ranked.slice(0, KEPT_PLACES) });
}

/** Keeps one score on the board under the letters typed so far, so that it outlasts a visitor who never presses OK. */
export function signatureFor(round: string, score: number): (letters: string) => void {
  let own: Entry | undefined;
  return (letters) => {
    const signed = letters && !isRude(letters) ? { initials: letters.padEnd(INITIALS, '-'), score } : undefined;
    changeBoard(round, own, signed);
    own = signed;
  };
}

/** A longer name is cut. A blank or rude one, or a score of nothing, is left off the board. */
export function addScore(round: string, name: string, score: number): void {
  const initials = [...name.trim()].slice(0, LONGEST_NAME).join('').trim();
  if (initials && score > 0 && !isRude(name) && !isRude(initials)) changeBoard(round, undefined, { initials, score });
}

export const removeScore = (round: string, entry: Entry): void => changeBoard(round, entry, undefined);

/** Earlier days stay. */
export const clearScores = (): void => saveToday({});
