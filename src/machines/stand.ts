import { setup } from 'xstate';

export type StandEvent =
  'touch' | 'start' | 'pause' | 'resume' | 'quit' | 'finish' | 'record' | 'sign' | 'leave' | 'idle' | 'operate';

/** Where a stand's visitor is. The first `idle` of a visit warns, and the second ends it. */
export const standMachine = setup({ types: {} as { events: { type: StandEvent } } }).createMachine({
  id: 'stand',
  initial: 'attract',
  states: {
    attract: { on: { touch: 'visit', operate: 'operator' } },
    operator: { on: { leave: 'attract', idle: 'attract' } },
    visit: {
      type: 'parallel',
      states: {
        screen: {
          initial: 'rounds',
          states: {
            rounds: { on: { start: 'playing', leave: '#stand.attract', operate: '#stand.operator' } },
            playing: { on: { pause: 'paused', finish: 'score', record: 'initials' } },
            paused: { on: { resume: 'playing', quit: 'rounds' } },
            initials: { on: { sign: 'score' } },
            score: { on: { start: 'playing', quit: 'rounds', leave: '#stand.attract', operate: '#stand.operator' } },
          },
        },
        visitor: {
          initial: 'present',
          states: {
            present: { on: { idle: 'warned' } },
            warned: { on: { touch: 'present', idle: '#stand.attract' } },
          },
        },
      },
    },
  },
});
