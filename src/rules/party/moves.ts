import type * as v from 'valibot';
import { COUNT, ID, listOf, moveSchema, SEAT } from '../move-schema';
import type { MoveRules } from '../moves';
import type { Cue } from './cues';
import type { State, Table } from './state';

export const MOVE = moveSchema({
  give: { card: COUNT },
  slam: { word: ID },
  flick: { attempt: COUNT },
  catch: { attempt: COUNT },
  drop: { attempt: COUNT },
  throw: { throwsLeft: COUNT },
  play: { card: ID, dice: listOf(COUNT) },
  lay: { card: ID, target: SEAT },
});
export type Move = v.InferOutput<typeof MOVE>;
export type MoveOf<Type extends Move['type']> = Extract<Move, { type: Type }>;

export type Refusal = 'not-now' | 'no-such-thing';

export type Rules<Type extends Move['type']> = MoveRules<Table, State, MoveOf<Type>, Cue, Refusal>;
