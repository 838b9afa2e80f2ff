import { best } from '../shared/lists';
import { seeded } from '../shared/random';
import { bonusOf, type CardId, cardOf } from './cards';
import { copyState } from './copy';
import { freshFight } from './fight/course';
import { type Tally, tally } from './fight/tally';
import { canUse } from './gear';
import { itemsAtStake, sufferHarm } from './harms';
import type { Move, Refusal } from './moves';
import { playerAt } from './players';
import { applyMove } from './rulebook';
import type { State, Table } from './state';

const UNKNOWN: State['hidden'] = { ...seeded('preview'), decks: { door: [], treasure: [] } };
const silently = (): void => undefined;

/** The table after a legal move that draws and rolls nothing. A victim with a choice gives up what helps least. */
export function tableAfter(table: Table, move: Move): Table {
  const state = copyState(table, UNKNOWN);
  applyMove(state, move, silently);
  for (let pending = state.harms[0]; pending; pending = state.harms[0]) {
    const { worn } = playerAt(state, pending.seat);
    const leastUseful = best(itemsAtStake(state), (card) => (worn.includes(card) ? -bonusOf(card) : 1));
    sufferHarm(state, silently, leastUseful);
  }
  return state;
}

export const tallyAfter = (table: Table, move: Move): Tally => tally(tableAfter(table, move));

/** How a fight against this monster would begin. */
export const tallyAgainst = (table: Table, seat: number, monster: CardId): Tally =>
  tally({ ...table, fight: freshFight(seat, monster) });

const PAYMENTS: Move['type'][] = ['exert', 'backstab', 'steal', 'reroll', 'fly', 'give', 'surrender'];

/** The legal moves that use a card, whether for what it says or as the price of a power. */
export const movesWith = (moves: readonly Move[], card: CardId): Move[] =>
  moves.filter((move) => ('card' in move && move.card === card) || (move.type === 'wander' && move.monster === card));

/** Why a card in the hand cannot be played for what it says, or null when it can. */
export function whyNot(table: Table, seat: number, moves: readonly Move[], card: CardId): Refusal | null {
  if (movesWith(moves, card).some(({ type }) => type !== 'stow' && !PAYMENTS.includes(type))) return null;
  const player = playerAt(table, seat);
  const isAnswering = table.fight?.status === 'open';
  if (table.haggle || table.corpse || table.charity || table.harms.length > 0) return 'not-now';
  if (isAnswering && table.fight?.deal?.items.includes(card)) return 'pledged';
  switch (cardOf(card).kind) {
    case 'gear':
      if (!canUse(player, card)) return 'wrong-trait';
      return table.fight ? 'in-a-fight' : 'already-so';
    case 'race':
    case 'class':
      return table.fight ? 'in-a-fight' : 'already-so';
    case 'monster':
      return 'needs-an-empty-room';
    case 'wandering':
      return isAnswering ? 'needs-a-monster' : 'needs-a-fight';
    case 'getaway':
      return 'needs-a-flight';
    case 'cure':
      return player.hexes.length > 0 ? 'not-now' : 'needs-a-hex';
    case 'level':
      return player.level >= table.goal - 1 ? 'only-by-a-kill' : 'not-now';
    case 'curse':
      return 'not-now';
    default:
      return 'needs-a-fight';
  }
}
