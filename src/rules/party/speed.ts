import { required } from '../../lib/lists';
import type { Tell } from './cues';
import type { MoveOf, Refusal, Rules } from './moves';
import type { Juggler, State, Table } from './state';
import { score } from './table';

export const SPEED_MS = 25_000;
/** The first to catch this many tiles ends the duel. */
export const MARK = 6;
/** Well under what the quickest hand needs. A catch is a device's word, and is believed only at this pace. */
const LEAST_MS = 600;
const POINTS = { tile: 40, first: 40 };

export const jugglerAt = ({ jugglers }: Table, seat: number): Juggler => required(jugglers?.[seat], 'a juggler');
export const isMarkReached = ({ jugglers }: Table): boolean =>
  jugglers?.some(({ catches }) => catches >= MARK) ?? false;

export function laySpeed(state: State): void {
  state.jugglers = state.players.map(() => ({ catches: 0, attempt: 0, isFlying: false }));
}

type Report = MoveOf<'flick' | 'catch' | 'drop'>;

const candidates = (table: Table, seat: number): { attempt: number }[] => [{ attempt: jugglerAt(table, seat).attempt }];

/** A later attempt is taken too, since the report of the one before may have been lost. */
const refusal = (table: Table, { seat, attempt }: Report): Refusal | false =>
  attempt < jugglerAt(table, seat).attempt && 'not-now';

function land(state: State, { type, seat, attempt }: Report, tell: Tell): void {
  Object.assign(jugglerAt(state, seat), { attempt: attempt + 1, isFlying: false });
  tell({ type: type === 'catch' ? 'tile.caught' : 'tile.dropped', seat });
}

export const SPEED_RULES: Rules<Report['type']> = {
  flick: {
    candidates,
    refusal: (table, move) => refusal(table, move) || (jugglerAt(table, move.seat).isFlying && 'not-now'),
    apply: (state, { seat }, tell) => {
      jugglerAt(state, seat).isFlying = true;
      tell({ type: 'tile.flicked', seat });
    },
  },
  catch: {
    candidates,
    refusal: (table, move) =>
      refusal(table, move) || (jugglerAt(table, move.seat).catches * LEAST_MS > SPEED_MS - table.left && 'not-now'),
    apply: (state, move, tell) => {
      land(state, move, tell);
      const catches = ++jugglerAt(state, move.seat).catches;
      score(state, move.seat, POINTS.tile + (catches === MARK ? POINTS.first : 0), tell);
    },
  },
  drop: { candidates, refusal, apply: land },
};
