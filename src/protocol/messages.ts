/**
 * What a client and the server of online tables say to each other.
 *
 * 1. The client POSTs an `Entry`, and keeps the `token` of the `Admission`.
 * 2. It hands the `reservation` to Colyseus's `consumeSeatReservation`, and turns Colyseus's own reconnection off.
 * 3. On `CHANNEL` it hears `Notice`s, of which the first is `table`, and sends `Request`s, each of which has a `Reply`.
 *    A reply follows the notices that its request caused, and both follow the storing of the table.
 * 4. When the connection closes with none of `CLOSE_CODES`, it starts again from 1, with its code and token.
 */
import * as v from 'valibot';
import { version } from '../../package.json';
import type { GameTypes } from '../machines/game';
import type { Update } from '../match/seat';
import { COUNT, ID, SEAT } from '../rules/move-schema';

/** A release may change the rules, so both sides must have the same one. The number counts changes to this file. */
export const VERSION = `${version}/2`;
export const CHANNEL = 'table';

export const LIMITS = {
  nameLength: 20,
  /** A larger message closes the connection with 1009, and a larger entry is refused. */
  messageBytes: 16_384,
  messagesPerSecond: 40,
  inputsPerRelay: 64,
  watchers: 20,
};

export const GAME_IDS = ['naheulbeuk', 'dobbelaars', 'munchkin'] as const;
export type GameId = (typeof GAME_IDS)[number];
/** A table of party rounds stays one. Its host is the big screen that opened it, and it keeps a queue. */
export const TABLE_GAMES = [...GAME_IDS, 'party'] as const;
export type TableGame = (typeof TABLE_GAMES)[number];

export const PHRASES = [
  'hello',
  'well-played',
  'thanks',
  'sorry',
  'help',
  'wait',
  'your-turn',
  'again',
  'laugh',
  'cheer',
  'gasp',
  'cry',
] as const;
export type Phrase = (typeof PHRASES)[number];

/** Drops control characters, and those that would turn the text round it backwards. */
export const cleanName = (text: string): string =>
  text
    .replace(/\s+/g, ' ')
    .replace(/[\p{Cc}\p{Cs}\p{Bidi_Control}]/gu, '')
    .trim();

export const NAME = v.pipe(
  v.string(),
  v.transform(cleanName),
  v.check((name) => name !== '' && [...name].length <= LIMITS.nameLength),
);

/** `options` are what the game's set-up screen or link gives. The server ignores their seed and their `person`s. */
const SETUP = { game: v.picklist(TABLE_GAMES), options: v.optional(v.unknown()) };

export const ENTRY = v.object({
  version: v.string(),
  name: NAME,
  /** Without one, a new table is opened. */
  code: v.optional(ID),
  /** From an earlier admission to this table. It leads back to the same seat, and closes any older connection. */
  token: v.optional(ID),
  /** Takes no seat until `sit` is sent. */
  watches: v.optional(v.boolean()),
  /** For a new table. The default is the first game's usual set-up. */
  setup: v.optional(v.object(SETUP)),
});
export type Entry = v.InferInput<typeof ENTRY>;

export const ENTRY_REFUSALS = [
  'malformed',
  /** The page must be reloaded. */
  'version',
  'no-such-table',
  'table-full',
  'removed',
  /** Too many wrong codes or entries from this address. It passes within seconds. */
  'too-fast',
  /** From this address. */
  'too-many-tables',
  'server-full',
  /** The table cannot be reached or stored just now: try again. */
  'unavailable',
] as const;
export type EntryRefusal = (typeof ENTRY_REFUSALS)[number];

export interface Reservation {
  name: string;
  roomId: string;
  processId: string;
  sessionId: string;
  publicAddress?: string;
}

/** A refusal also has status 200, since a browser logs any other as an error. */
export type Admission = { refusal: EntryRefusal } | { code: string; token: string; reservation: Reservation };

/** After one of these a client does not come back by itself. */
export const CLOSE_CODES = { replaced: 4101, removed: 4102, left: 4103, expired: 4104, 'too-fast': 4105 } as const;
export type CloseReason = keyof typeof CLOSE_CODES;

const FINITE = v.pipe(v.number(), v.finite());
const TOY_INPUT = v.variant('type', [
  v.object({ type: v.picklist(['down', 'move', 'up']), x: FINITE, y: FINITE, at: FINITE }),
  v.object({
    type: v.literal('key'),
    key: v.picklist(['left', 'right', 'up', 'down', 'action', 'turn']),
    pressed: v.boolean(),
    at: FINITE,
  }),
]);

/** The inputs that a Test's toy has had since the last relay, and the toy's time, up to which others may run theirs. */
const RELAY = v.object({
  attempt: COUNT,
  until: FINITE,
  inputs: v.pipe(v.array(TOY_INPUT), v.maxLength(LIMITS.inputsPerRelay)),
});
export type Relay = v.InferOutput<typeof RELAY>;

const request = <const Type extends string, Fields extends v.ObjectEntries>(type: Type, fields: Fields) =>
  v.object({ type: v.literal(type), ...fields });

export const REQUEST = v.variant('type', [
  request('rename', { name: NAME }),
  /** In the lobby. The host may also choose for a bot's seat. A bot that has the character gives it up. */
  request('character', { character: ID, seat: v.optional(SEAT) }),
  /** Takes a bot's seat, in the lobby or in play; without `seat`, the first, or in the lobby a new one. */
  request('sit', { seat: v.optional(SEAT) }),
  /** Leaves the seat to a bot, and stays to watch. */
  request('watch', {}),
  /** For good. Closing the connection only counts as being away. */
  request('leave', {}),
  /** Stops an idle countdown, and takes the seat back from a bot that stands in. Every other request does so too. */
  request('here', {}),
  request('say', { phrase: v.picklist(PHRASES) }),

  /** The host's, unless a game is in play. It leads to the lobby, with as many seats as the options or the people ask. */
  request('setup', SETUP),
  /** The host's, in the lobby: adds or removes bots. */
  request('seats', { count: SEAT }),
  request('remove', { member: COUNT }),
  /** The host's, from the lobby or, as a rematch, after a game. `pauseScale` multiplies the bots' pauses. */
  request('start', { pauseScale: v.optional(v.pipe(v.number(), v.minValue(0), v.maxValue(4))) }),
  /** The host's: back to the lobby, which abandons a game in play. */
  request('lobby', {}),

  /** For party rounds, where anybody seated may also `start`: asks for a place in the next one. */
  request('queue', {}),
  /** Holds the next round back, for a friend who is on the way. */
  request('wait', {}),

  /**
   * `serial` rises with each move of this member, from `you.serial + 1`. One that is sent again changes nothing, so a
   * move whose reply was lost may be. `seen` is the `step` of the update on which the player decided.
   */
  request('move', { match: ID, serial: COUNT, seen: COUNT, move: v.looseObject({ type: ID, seat: SEAT }) }),
  request('hint', {}),
  /** From each who performs the Test, about ten times a second. It needs no reply. */
  request('relay', RELAY.entries),
  /** Asks for the `RunSteps` of `you.finished`, for a client that has missed some updates. */
  request('run', {}),
]);
export type Request = v.InferInput<typeof REQUEST>;

/** A move may also be refused for any of its game's reasons. */
export const REFUSALS = [
  'malformed',
  'not-now',
  'not-yours',
  'not-host',
  /** The seat or the character is another person's. */
  'taken',
  'no-seat',
  /** The name is not fit for a big screen. */
  'rude',
  'too-fast',
  /** The game has moved on in a way that the player had not seen. */
  'stale',
  'repeated',
  /** No hand could have done that so soon in a Test. */
  'implausible',
  /** The server's own error. Nothing has changed. */
  'failed',
] as const;
export type Refusal = (typeof REFUSALS)[number];

export interface Reply {
  refusal: string | null;
  hint?: GameTypes['move'] | null;
  /** `RunSteps` as JSON. */
  run?: string;
}

/** The set-up and every change that told a cue, as one seat saw them. The last has the final view. */
export type RunSteps = { cues: GameTypes['cue'][]; view: GameTypes['view'] }[];

export interface Member {
  id: number;
  name: string;
  isConnected: boolean;
  /** Has asked to play, and will get a seat in this order. */
  wantsSeat: boolean;
  /** When it ends, a bot stands in and the host's role passes on. `ms` is what was left when this was sent. */
  countdown: { reason: 'away' | 'idle'; ms: number } | null;
}

export interface Seat {
  /** Null for a bot's seat. */
  member: number | null;
  /** A hero's or a character's id, as the game began. */
  character: string;
  /** A bot plays for the member until they return. */
  hasStandIn: boolean;
}

/** A game's options with no seed. */
export type PublicOptions = Omit<GameTypes['options'], 'seed'> & Record<string, unknown>;

export interface TableView {
  code: string;
  stage: 'lobby' | 'playing' | 'over';
  game: TableGame;
  /** Their `seats` agree with the table's. */
  options: PublicOptions;
  seatRange: { min: number; max: number };
  characters: readonly string[];
  seats: Seat[];
  /** Whoever has no seat watches. */
  members: Member[];
  host: number;
  /** Null in the lobby. Neither field has anything to do with the seed. */
  match: { id: string; cosmeticSeed: string } | null;
  /** The last game ended on the server's error, or could not be resumed. */
  hasFailed: boolean;
  /** Milliseconds until the next party round, when this was sent. */
  startsIn: number | null;
}

export interface You {
  member: number;
  seat: number | null;
  /** Of the last move that was played. A change in this alone brings no notice. */
  serial: number;
  /** The game that this member sat at when it ended, until the next starts. Enter each `match` in the records once. */
  finished: { match: string; game: TableGame; options: PublicOptions; seat: number; won: boolean } | null;
}

export type Notice =
  /** On joining, and whenever any of it changes. It comes before the updates that depend on it. */
  | { type: 'table'; table: TableView; you: You }
  /**
   * For the member's own seat, or for `ONLOOKER`. `step` is 0 for the set-up, with its cues, and rises by one. Joining or
   * changing seats brings the present step again, with no cues. While a bot stands in, there are no moves. Time alone
   * brings no update: run the view's clock down with the game's `viewAfter`.
   */
  | { type: 'update'; match: string; step: number; update: Update<GameTypes> }
  /** What is left on a running clock, once a second. */
  | { type: 'clock'; left: number }
  /** To everybody but its sender. Whoever joins during an attempt gets all of it so far. */
  | ({ type: 'relay'; seat: number } & Relay)
  | { type: 'said'; member: number; phrase: Phrase };
