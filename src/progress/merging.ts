import * as v from 'valibot';
import { mergeRecords, unique } from '../lib/lists';
import { REPLAY } from '../match/replay';
import { freshSeed } from '../platform/parameters';
import { mergeSettings, SETTINGS } from '../platform/settings';
import { Stored } from '../platform/storage';
import { gameOfSave, isReplayName } from '../platform/storage/names';
import { ADVENTURE, mergeAdventures } from './adventure';
import { mergeGameRecords, RECORDS } from './records';
import { addReplay, STORED_REPLAY } from './replays';
import { addSave, SAVE } from './saves';

/** Returns the names that now hold the data, or undefined when it is not what its name promises. */
type Merger = (name: string, data: unknown) => string[] | undefined;

const checked =
  <Data>(schema: v.GenericSchema<unknown, Data>, add: (name: string, data: Data) => string[]): Merger =>
  (name, data) => {
    const theirs = v.safeParse(schema, data);
    return theirs.success ? add(name, theirs.output) : undefined;
  };

const joined = <Data>(schema: v.GenericSchema<unknown, Data>, join: (mine: Data, theirs: Data) => Data): Merger =>
  checked(schema, (name, theirs) => {
    new Stored<Data | undefined>(name, schema, undefined).update((mine) =>
      mine === undefined ? theirs : join(mine, theirs),
    );
    return [name];
  });

const byKey =
  <Value>(join: (mine: Value, theirs: Value) => Value) =>
  (mine: Record<string, Value>, theirs: Record<string, Value>): Record<string, Value> =>
    mergeRecords(mine, theirs, join);

/** Gains the entries that it lacks. */
function union<Entry>(mine: Entry[], theirs: Entry[]): Entry[] {
  const known = new Set(mine.map((entry) => JSON.stringify(entry)));
  return [...mine, ...theirs.filter((entry) => !known.has(JSON.stringify(entry)))];
}

const DRAFTS = v.array(v.looseObject({ id: v.string() }));
type Drafts = v.InferOutput<typeof DRAFTS>;

/** One route may have been edited differently in two browsers, so an added one gets an id of its own. */
function mergeDrafts(mine: Drafts, theirs: Drafts): Drafts {
  const contentOf = (draft: Drafts[number]): string => JSON.stringify({ ...draft, id: undefined });
  const known = new Set(mine.map(contentOf));
  const added = theirs.filter((draft) => !known.has(contentOf(draft)));
  return [...mine, ...added.map((draft) => ({ ...draft, id: freshSeed() }))];
}

const DAY = v.object({
  day: v.string(),
  boards: v.record(v.string(), v.array(v.looseObject({ score: v.number() }))),
});
const BOARDS = v.object({ ...DAY.entries, earlier: v.optional(v.array(DAY)) });
type Boards = v.InferOutput<typeof BOARDS>;

/** A stand's scores, day by day. */
function mergeBoards(mine: Boards, theirs: Boards): Boards {
  const join = byKey<Boards['boards'][string]>((own, other) =>
    union(own, other).sort((first, second) => second.score - first.score),
  );
  const byDay = ({ earlier = [], ...latest }: Boards) =>
    Object.fromEntries([...earlier, latest].map(({ day, boards }) => [day, boards]));
  const days = Object.entries(mergeRecords(byDay(mine), byDay(theirs), join))
    .map(([day, boards]) => ({ day, boards }))
    .sort((first, second) => Date.parse(first.day) - Date.parse(second.day));
  return { ...mine, ...days.pop(), earlier: days };
}

const MERGERS: readonly [matches: (name: string) => unknown, Merger][] = [
  [gameOfSave, checked(SAVE, (name, save) => [addSave(gameOfSave(name) ?? '', save, name)])],
  [isReplayName, checked(STORED_REPLAY, (_, replay) => [addReplay({ ...replay, isImported: true })])],
  // Version 1 had one game for each title, and one list of replays.
  [(name) => /^[\w-]+:save$/.test(name), checked(SAVE, (name, save) => [addSave(name.replace(':save', ''), save)])],
  [
    (name) => name === 'replays',
    checked(v.array(REPLAY), (_, all) => all.map((replay) => addReplay({ ...replay, isImported: true }))),
  ],
  [(name) => name.endsWith(':career'), joined(RECORDS, mergeGameRecords)],
  [(name) => name.endsWith(':best-scores'), joined(v.record(v.string(), v.number()), byKey<number>(Math.max))],
  [(name) => name.endsWith(':dungeons'), joined(v.array(v.unknown()), union)],
  [
    (name) => name === 'lessons',
    joined(
      v.record(v.string(), v.array(v.string())),
      byKey<string[]>((mine, theirs) => unique([...mine, ...theirs])),
    ),
  ],
  [(name) => name.endsWith(':draft'), joined(DRAFTS, mergeDrafts)],
  [(name) => name === 'adventure', joined(ADVENTURE, mergeAdventures)],
  [(name) => name === 'settings', joined(SETTINGS, mergeSettings)],
  [(name) => name === 'stand:scores', joined(BOARDS, mergeBoards)],
];

/** For a single choice, such as the last set-up. */
const keepMine = joined(v.unknown(), (mine) => mine);

/** Adds one item from elsewhere to what is stored. Doing so twice changes nothing more. */
export const mergeItem: Merger = (name, data) =>
  (MERGERS.find(([matches]) => matches(name))?.[1] ?? keepMine)(name, data);
