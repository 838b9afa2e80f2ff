import type { AnyStateMachine, AnyStateNode } from 'xstate';
import type { AnyMove, MoveRule, MoveRules } from '../rules/shared/moves';
import { type Position, phaseOf } from './game';

export interface Legality<State, Move> {
  legalMoves(position: Position<State>, seat: number): Move[];
  refusal(position: Position<State>, move: Move): string | null;
}

/** The machine's phase says which types of move are open, and the rules say which of those are legal. */
export function legalityOf<Table, State extends Table, Move extends AnyMove, Cue, Reason extends string>(
  machine: AnyStateMachine,
  rules: MoveRules<Table, State, Move, Cue, Reason>,
  isSeated: (table: Table, seat: number) => boolean,
): Legality<State, Move> {
  const typesByPhase = new Map<string, Move['type'][]>();
  const ruleFor = (type: Move['type']): MoveRule<Table, State, Move, Cue, Reason> => rules[type];

  function openTypes(position: Position<State>): Move['type'][] {
    const phase = phaseOf(position.value);
    let types = typesByPhase.get(phase);
    if (!types) {
      let node: AnyStateNode | undefined = machine.root;
      types = phase.split('.').flatMap((name) => {
        node = node?.states[name];
        return [...(node?.transitions.keys() ?? [])].filter((type) => Object.hasOwn(rules, type));
      });
      types = [...new Set(types)];
      typesByPhase.set(phase, types);
    }
    return types;
  }

  return {
    legalMoves: (position, seat) => {
      const moves: Move[] = [];
      for (const type of isSeated(position.context, seat) ? openTypes(position) : []) {
        const rule = ruleFor(type);
        if (rule.isSifted) {
          moves.push(...(rule.candidates(position.context, seat) as Move[]));
          continue;
        }
        for (const details of rule.candidates(position.context, seat)) {
          const move = Object.assign({ type, seat }, details) as Move;
          if (!rule.refusal(position.context, move)) moves.push(move);
        }
      }
      return moves;
    },
    refusal: (position, move) => {
      if (!isSeated(position.context, move.seat)) return 'not-yours';
      if (!openTypes(position).includes(move.type)) return 'not-now';
      return ruleFor(move.type).refusal(position.context, move) || null;
    },
  };
}
