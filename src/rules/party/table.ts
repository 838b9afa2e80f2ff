import { required } from '../../lib/lists';
import type { Tell } from './cues';
import type { Act, Foe, Player, State, Table } from './state';

const VICTORY_POINTS = 50;

export const playerAt = ({ players }: Table, seat: number): Player => required(players[seat], 'a player');
export const actOf = ({ acts, index }: Table): Act => required(acts[index], 'an act');

export const isIn = ({ players }: Table, seat: number): boolean => (players[seat]?.status ?? 'gone') !== 'gone';
export const playersIn = (table: Table): Player[] => table.players.filter(({ seat }) => isIn(table, seat));

/** The best first. Whoever has gone has no place. */
export const standings = (table: Table): Player[] =>
  playersIn(table).toSorted((first, second) => second.points - first.points);

/** From 1. Equal points share a place. */
export const placeOf = (table: Table, { points }: Player): number =>
  1 + playersIn(table).filter((other) => other.points > points).length;

/** A loss takes only what this act has brought. */
export function score(state: State, seat: number, points: number, tell: Tell): void {
  const player = playerAt(state, seat);
  const count = Math.max(points, -player.gained);
  if (count === 0) return;
  player.points += count;
  player.gained += count;
  tell({ type: 'points.scored', seat, count });
}

/** The foe of a Fight, or the boss. */
export const foeOf = ({ fight, boss }: Table): Foe | undefined => (fight ?? boss)?.foe;

/** Everybody scores for its fall. */
export function harmFoe(state: State, count: number, tell: Tell): void {
  const foe = required(foeOf(state), 'a foe');
  foe.life = Math.max(0, foe.life - count);
  if (foe.life === 0) for (const { seat } of playersIn(state)) score(state, seat, VICTORY_POINTS, tell);
}
