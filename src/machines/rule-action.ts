import { produce } from 'immer';
import { type EventObject, enqueueActions, type MachineContext } from 'xstate';
import type { Tell } from '../rules/shared/moves';

export interface Emitted<Cue> {
  type: 'cue';
  cue: Cue;
}

export type RuleAction<State extends MachineContext, Event extends EventObject, Cue> = ReturnType<
  typeof enqueueActions<State, Event, undefined, Event, never, never, never, never, Emitted<Cue>>
>;

/** Runs a rule on a draft of the state, and emits the cues that it tells. Use as `const rule = ruleAction<State, Event, Cue>`. */
export function ruleAction<State extends MachineContext, Event extends EventObject, Cue>(
  change: (state: State, tell: Tell<Cue>, event: Event) => void,
): RuleAction<State, Event, Cue> {
  return enqueueActions(({ context, event, enqueue }) => {
    const cues: Cue[] = [];
    const next = produce(context, (draft) => {
      change(draft as State, (cue) => cues.push(cue), event);
    });
    enqueue.assign(() => next);
    for (const cue of cues) enqueue.emit({ type: 'cue', cue });
  });
}
