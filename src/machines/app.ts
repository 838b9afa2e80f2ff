import { setup } from 'xstate';

export type AppEvent =
  | 'choose'
  | 'credits'
  | 'library'
  | 'back'
  | 'start'
  | 'continue'
  | 'pause'
  | 'resume'
  | 'quit'
  | 'finish'
  | 'change'
  | 'watch';

/** Which screen the player is on. `start` from the title is a link that skips the menus. */
export const appMachine = setup({ types: {} as { events: { type: AppEvent } } }).createMachine({
  id: 'app',
  initial: 'title',
  states: {
    title: { on: { choose: 'setup', credits: 'credits', library: 'library', start: 'playing', continue: 'paused' } },
    credits: { on: { back: 'title' } },
    library: { on: { back: 'title', watch: 'replay' } },
    setup: { on: { start: 'playing', back: 'title' } },
    playing: { on: { pause: 'paused', finish: 'result' } },
    paused: { on: { resume: 'playing', quit: 'title' } },
    result: { on: { start: 'playing', change: 'setup', quit: 'title', watch: 'replay' } },
    replay: { on: { back: 'library' } },
  },
});
