import { type StateValue, setup } from 'xstate';

/** The pages that open over the title screen. */
export const MENUS = ['daily', 'trophies', 'handbook', 'settings', 'library', 'credits'] as const;
export type Menu = (typeof MENUS)[number];

export type SoloEvent =
  Menu | 'choose' | 'back' | 'start' | 'continue' | 'pause' | 'resume' | 'quit' | 'finish' | 'change' | 'watch';

export type StandEvent =
  | 'touch'
  | 'start'
  | 'call'
  | 'pause'
  | 'resume'
  | 'quit'
  | 'finish'
  | 'record'
  | 'sign'
  | 'leave'
  | 'idle'
  | 'operate'
  | 'gather'
  | 'deal'
  | 'disperse';

export type AdventureEvent = 'map' | 'quick' | 'wardrobe' | 'brief' | 'quest' | 'pause' | 'resume' | 'finish';

export type OnlineEvent = 'door' | 'lobby' | 'deal' | 'choose' | 'back' | 'pause' | 'resume' | 'finish';

export type AppEvent = SoloEvent | StandEvent | AdventureEvent | OnlineEvent | 'solo' | 'stand' | 'fail';

/** Which screen a player is on. `start` from the title is a link that skips the menus. */
export const SOLO = {
  initial: 'title',
  states: {
    title: {
      on: {
        choose: 'setup',
        start: 'playing',
        continue: 'paused',
        ...Object.fromEntries(MENUS.map((menu) => [menu, menu])),
      },
    },
    daily: { on: { back: 'title', start: 'playing', continue: 'paused' } },
    trophies: { on: { back: 'title' } },
    handbook: { on: { back: 'title' } },
    settings: { on: { back: 'title' } },
    credits: { on: { back: 'title' } },
    library: { on: { back: 'title', watch: 'replay', continue: 'paused' } },
    setup: { on: { start: 'playing', back: 'title' } },
    playing: { on: { pause: 'paused', finish: 'result' } },
    paused: { on: { resume: 'playing', quit: 'title' } },
    result: { on: { start: 'playing', change: 'setup', quit: 'title', watch: 'resultReplay' } },
    resultReplay: { on: { back: 'result' } },
    replay: { on: { back: 'library' } },
  },
} as const;

const ONWARD = { brief: 'briefing', quest: 'playing', map: 'map', quick: 'quick' } as const;

/** The castle and its quests. `brief` shows a quest's conditions first, and `quest` plays at once; so does each stage. */
export const ADVENTURE = {
  initial: 'map',
  states: {
    map: { on: { brief: 'briefing', quick: 'quick', wardrobe: 'wardrobe' } },
    quick: { on: { brief: 'briefing', map: 'map' } },
    wardrobe: { on: { map: 'map' } },
    briefing: { on: { ...ONWARD, pause: 'paused' } },
    playing: { on: { pause: 'paused', finish: 'result', brief: 'briefing', quest: 'playing' } },
    paused: { on: { ...ONWARD, resume: 'playing' } },
    result: { on: ONWARD },
  },
} as const;

/** An online table. The server says when the party is in the `lobby`, and `deal` is a game that begins or is rejoined. */
export const ONLINE = {
  initial: 'friends',
  on: { door: '.friends', lobby: '.lobby', deal: '.playing', gather: 'rounds', solo: 'solo' },
  states: {
    friends: {},
    lobby: { on: { choose: 'setup' } },
    setup: { on: { back: 'lobby' } },
    playing: { on: { pause: 'paused', finish: 'result' } },
    paused: { on: { resume: 'playing', finish: 'result' } },
    result: {},
  },
} as const;

/** A table of party rounds, which its server leads too. In the `lobby` players `gather` for the next. */
export const ROUNDS = {
  initial: 'lobby',
  on: { gather: '.lobby', deal: '.playing', door: 'online', solo: 'solo' },
  states: { lobby: {}, playing: { on: { pause: 'paused' } }, paused: { on: { resume: 'playing' } } },
} as const;

/** `call` is for the next player of a tournament. */
const PLAY_OR_LEAVE = { start: 'playing', call: 'turn', leave: '#stand.attract', operate: '#stand.operator' } as const;

/** Where a stand's visitor is. The first `idle` of a visit warns, and the second ends it. */
export const STAND = {
  id: 'stand',
  initial: 'attract',
  states: {
    attract: { on: { touch: 'visit', operate: 'operator', gather: 'phones', deal: 'phones.playing' } },
    phones: {
      initial: 'lobby',
      on: { gather: '.lobby', deal: '.playing', disperse: 'attract', operate: 'operator' },
      states: { lobby: {}, playing: {} },
    },
    operator: { on: { leave: 'attract', idle: 'attract' } },
    visit: {
      type: 'parallel',
      states: {
        screen: {
          initial: 'rounds',
          states: {
            rounds: { on: PLAY_OR_LEAVE },
            turn: { on: { start: 'playing', quit: 'rounds' } },
            playing: { on: { pause: 'paused', finish: 'score', record: 'initials', call: 'turn' } },
            paused: { on: { resume: 'playing', quit: 'rounds' } },
            initials: { on: { sign: 'score', call: 'turn' } },
            score: { on: { ...PLAY_OR_LEAVE, quit: 'rounds' } },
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
} as const;

const TO_ADVENTURE = {
  map: 'adventure.map',
  quick: 'adventure.quick',
  brief: 'adventure.briefing',
  quest: 'adventure.playing',
};
const FROM_TITLE = { ...TO_ADVENTURE, door: 'online' };
const MODES = { solo: 'solo', stand: 'stand', ...FROM_TITLE };

export const appMachine = setup({ types: {} as { events: { type: AppEvent } } }).createMachine({
  id: 'app',
  initial: 'loading',
  on: { fail: '.fault' },
  states: {
    loading: { on: MODES },
    solo: { ...SOLO, on: FROM_TITLE },
    adventure: { ...ADVENTURE, on: { solo: 'solo' } },
    online: ONLINE,
    rounds: ROUNDS,
    stand: STAND,
    fault: { on: { ...MODES, gather: 'rounds' } },
  },
});

/** The innermost state that names a screen. */
export function screenOf(value: StateValue | undefined): string {
  if (typeof value !== 'object') return value ?? '';
  return screenOf(value.screen ?? Object.values(value)[0]);
}
