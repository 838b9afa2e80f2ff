import { setup } from 'xstate';

export type AppEvent = 'choose' | 'credits' | 'back' | 'start' | 'pause' | 'resume' | 'quit' | 'finish' | 'change';

/** Which screen the player is on. `start` from the title is a link that skips the menus. */
export const appMachine = setup({ types: {} as { events: { type: AppEvent } } }).createMachine({
  id: 'app',
  initial: 'title',
  states: {
    title: { on: { choose: 'setup', credits: 'credits', start: 'playing' } },
    credits: { on: { back: 'title' } },
    setup: { on: { start: 'playing', back: 'title' } },
    playing: { on: { pause: 'paused', finish: 'result' } },
    paused: { on: { resume: 'playing', quit: 'title' } },
    result: { on: { start: 'playing', change: 'setup', quit: 'title' } },
  },
});
