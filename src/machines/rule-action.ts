import { type EventObject, enqueueActions, type MachineContext } from 'xstate';
import { copyOf } from '../rules/shared/copy';
import type { Tell } from '../rules/shared/moves';

export interface Emitted<Cue> {
  type: 'cue';
  cue: Cue;
}

export type RuleAction<State extends MachineContext, Event extends EventObject, Cue> = ReturnType<
  typeof enqueueActions<State, Event, undefined, Event, never, never, never, never, Emitted<Cue>>
>;

/** Runs a rule on a copy of the state, and emits the cues that it tells. Use as `const rule = ruleAction<State, Event, Cue>`. */
export function ruleAction<State extends MachineContext, Event extends EventObject, Cue>(
  change: (state: State, tell: Tell<Cue>, event: Event) => void,
  copy: (state: State) => State = copyOf,
): RuleAction<State, Event, Cue> {
  return enqueueActions(({ context, event, enqueue }) => {
    const cues: Cue[] = [];
    const next = copy(context);
    change(next, (cue) => cues.push(cue), event);
    enqueue.assign(() => next);
    for (const cue of cues) enqueue.emit({ type: 'cue', cue });
  });
}

/** Makes a guard of a question about the state. Use as `const holds = stateGuard<State>`. */
export const stateGuard =
  <State>(question: (state: State) => unknown) =>
  ({ context }: { context: State }): boolean =>
    Boolean(question(context));
