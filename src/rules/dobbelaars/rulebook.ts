import type { MoveRule } from '../shared/moves';
import { BATTLE_RULES } from './battle';
import { BOSS_RULES } from './bosses';
import type { Cue, Tell } from './cues';
import { MARKET_RULES } from './market';
import type { Move, Refusal, Rules } from './moves';
import { ROUND_RULES } from './round';
import { SETUP_RULES } from './setup';
import type { State, Table } from './state';
import { playerAt } from './table';
import { TURN_RULES } from './turn';
import { remember, UNDO_RULES } from './undo';

export const RULEBOOK: Rules<Move['type']> = {
  ...SETUP_RULES,
  ...BOSS_RULES,
  ...MARKET_RULES,
  ...ROUND_RULES,
  ...TURN_RULES,
  ...BATTLE_RULES,
  ...UNDO_RULES,
};

const UNDOABLE: Move['type'][] = ['buy', 'buy-die', 'swap', 'ready', 'play', 'power', 'end-turn'];

export const ruleFor = (move: Move): MoveRule<Table, State, Move, Cue, Refusal> =>
  RULEBOOK[move.type] as MoveRule<Table, State, Move, Cue, Refusal>;

export const isSeated = (table: Table, seat: number): boolean => table.players[seat] !== undefined;
export const isLegal = (table: Table, move: Move): boolean =>
  isSeated(table, move.seat) && !ruleFor(move).refusal(table, move);

export function applyMove(state: State, move: Move, tell: Tell): void {
  if (playerAt(state, move.seat).person && UNDOABLE.includes(move.type)) remember(state);
  ruleFor(move).apply(state, move, tell);
}
