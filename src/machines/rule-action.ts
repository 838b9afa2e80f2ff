import { type AnyMachineSnapshot, type AnyStateMachine, assign, type EventObject } from 'xstate';
import type { Tell } from '../rules/shared/moves';
import type { Position } from './game';

/**
 * A game machine's context. The state is one field because `assign` copies a context field by field. Cues wait in a
 * list for the runner because `emit` needs `enqueueActions`, whose closures keep each past state alive for long.
 */
export interface Context<State, Cue> {
  state: State;
  cues: Cue[];
}

export const contextFor = <State, Cue>(state: State): Context<State, Cue> => ({ state, cues: [] });

/** Throws when the machine has no such phase. */
export const snapshotAt = (machine: AnyStateMachine, { value, context }: Position<unknown>): AnyMachineSnapshot =>
  machine.resolveState({ value, context: contextFor(context) });

export type RuleAction<State, Event extends EventObject, Cue> = ReturnType<
  typeof assign<Context<State, Cue>, Event, undefined, Event, never>
>;

/** Runs a rule on a copy of the state, and keeps the cues that it tells. */
export function ruleAction<State, Event extends EventObject, Cue>(
  change: (state: State, tell: Tell<Cue>, event: Event) => void,
  copy: (state: State) => State,
): RuleAction<State, Event, Cue> {
  return assign(({ context, event }) => {
    const state = copy(context.state);
    change(state, (cue) => context.cues.push(cue), event);
    return { state };
  });
}

/** Makes a guard of a question about the state. Use as `const holds = stateGuard<State>`. */
export const stateGuard =
  <State>(question: (state: State) => unknown) =>
  ({ context }: { context: { state: State } }): boolean =>
    Boolean(question(context.state));
