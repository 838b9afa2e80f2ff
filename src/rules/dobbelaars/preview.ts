import { copyOf } from '../shared/copy';
import { seeded } from '../shared/random';
import { tableOf } from './copy';
import type { Cue } from './cues';
import type { MoveOf } from './moves';
import { fillings, isCommon, openCards, playsFor, refusalToAct } from './placing';
import { isLegal, ruleFor } from './rulebook';
import type { State, Table } from './state';
import { allDice, playerAt } from './table';

export interface Preview {
  /** Exactly what the move will tell, up to its first roll. */
  cues: Cue[];
  /** The table after the move, or null when that depends on a roll. */
  after: Table | null;
}

/** What a move would do, or null when it is refused. */
export function preview(table: Table, move: MoveOf<'play' | 'power'>): Preview | null {
  if (!isLegal(table, move)) return null;
  const state: State = {
    ...copyOf(table),
    hidden: { ...seeded('preview'), treasureDeck: [], curseDeck: [], history: [] },
  };
  const cues: Cue[] = [];
  ruleFor(move).apply(state, move, (cue) => cues.push(cue));
  const roll = cues.findIndex(({ type }) => type === 'dice.rolled');
  return roll < 0 ? { cues, after: tableOf(state) } : { cues: cues.slice(0, roll), after: null };
}

/** The cards that these dice fill, or could fill with other dice on the table: the slots to light up. */
export function cardsAccepting(table: Table, seat: number, dice: readonly number[]): string[] {
  const actor = playerAt(table, seat);
  const held = allDice(table).filter(({ id }) => dice.includes(id));
  const isStuck = held.some((die) => playerAt(table, die.seat).marks.tentacle.includes(die.value));
  if (isStuck || refusalToAct(table, actor)) return [];
  const areOwn = held.every((die) => die.seat === seat);
  return openCards(table, actor).filter(
    (card) => (areOwn || isCommon(card)) && fillings(table, actor, card, held).length > 0,
  );
}

/** Whether ending the turn would waste a die, so that a screen should ask first. */
export const hasUsableDie = (table: Table, seat: number): boolean => playsFor(table, seat).length > 0;
