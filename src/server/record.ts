import * as v from 'valibot';
import { CHECKPOINT } from '../match/checkpoint';
import { TABLE_GAMES } from '../protocol/messages';

const MEMBER = v.object({
  id: v.number(),
  name: v.string(),
  tokenHash: v.string(),
  /** Gets a seat as soon as the lobby has one. */
  wantsSeat: v.boolean(),
  /** Their countdown has run out. */
  isAbsent: v.boolean(),
  serial: v.number(),
});
export type MemberRecord = v.InferOutput<typeof MEMBER>;

const PARTY = v.object({
  game: v.picklist(TABLE_GAMES),
  /** With neither seed nor seats. */
  options: v.record(v.string(), v.unknown()),
  seats: v.array(v.object({ member: v.nullable(v.number()), character: v.string() })),
  members: v.array(MEMBER),
  nextId: v.number(),
  host: v.number(),
  /** The hashes of their tokens. */
  removed: v.array(v.string()),
});
export type PartyRecord = v.InferOutput<typeof PARTY>;

const MATCH = v.object({
  id: v.string(),
  game: v.picklist(TABLE_GAMES),
  cosmeticSeed: v.string(),
  botSeed: v.string(),
  pauseScale: v.number(),
  step: v.number(),
  /** By seat, who held it at the end. */
  finishers: v.nullable(v.array(v.nullable(v.number()))),
  checkpoint: CHECKPOINT,
});
export type MatchRecord = v.InferOutput<typeof MATCH>;

const TABLE = v.object({
  format: v.literal(1),
  party: PARTY,
  isInLobby: v.boolean(),
  hasFailed: v.boolean(),
  /** A finished one stays through the lobby, for whoever has yet to enter it in their records. */
  match: v.nullable(MATCH),
});
/** A table as it is stored. */
export type TableRecord = v.InferOutput<typeof TABLE>;

/** Undefined for one that is damaged, or of another format. */
export function readRecord(text: string | undefined): TableRecord | undefined {
  const parsed = v.safeParse(v.pipe(v.string(), v.parseJson(), TABLE), text);
  return parsed.success ? parsed.output : undefined;
}

export const newRecord = (party: PartyRecord): TableRecord => ({
  format: 1,
  party,
  isInLobby: true,
  hasFailed: false,
  match: null,
});
