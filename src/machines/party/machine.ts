import { setup } from 'xstate';
import { areThrowsSpent, BOSS_MS } from '../../rules/party/boss';
import type { Cue } from '../../rules/party/cues';
import { FIGHT_MS, helpFromPile } from '../../rules/party/fight';
import type { Move } from '../../rules/party/moves';
import { announceAct, BRIEFING_MS, clearTable, PODIUM_MS, SCORING_MS, setUp } from '../../rules/party/round';
import { isLegal, ruleFor } from '../../rules/party/rulebook';
import {
  areHandsEmpty,
  DOOR_MS,
  hasDoorLeft,
  openNextDoor,
  raiseWinners,
  SETTLING_MS,
  settleFights,
  TURNING_MS,
  turnCards,
} from '../../rules/party/showdown';
import { isMarkReached, SPEED_MS } from '../../rules/party/speed';
import type { Act, Options, State } from '../../rules/party/state';
import { actOf, foeOf } from '../../rules/party/table';
import type { Tick } from '../game';
import { type RuleAction, ruleAction, stateGuard } from '../rule-action';

type Event = Move | Tick;

const rule = ruleAction<State, Event, Cue>;
const holds = stateGuard<State, Event>;

const isTimeFor = (act: Act) => holds((state) => state.left === 0 && actOf(state) === act);

/** Every phase runs on the clock, so nobody can hold up the others. */
const wind = (ms: number, cue?: Cue): RuleAction<State, Event, Cue> =>
  rule((state, tell) => {
    state.left = ms;
    if (cue) tell(cue);
  });

const play = { guard: 'legal', actions: 'play' } as const;
const tick = { actions: 'tick' } as const;
const BEGAN = { type: 'act.began' } as const;

export const partyMachine = setup({
  types: {} as { context: State; events: Event; emitted: Cue; input: Options },
  actions: {
    play: rule((state, tell, move) => move.type !== 'tick' && ruleFor(move).apply(state, move, tell)),
    tick: rule((state, _, event) => {
      if (event.type === 'tick') state.left = Math.max(0, state.left - event.ms);
    }),
    announceAct: rule(announceAct),
    helpFromPile: rule(helpFromPile),
    turnCards: rule(turnCards),
    settleFights: rule(settleFights),
    raiseWinners: rule(raiseWinners),
    openNextDoor: rule(openNextDoor),
    clearTable: rule(clearTable),
    end: rule((state) => {
      state.isOver = true;
    }),
  },
  guards: {
    legal: holds((state, move) => move.type !== 'tick' && isLegal(state, move)),
    timeIsUp: holds(({ left }) => left === 0),
    fightIsDue: isTimeFor('fight'),
    speedIsDue: isTimeFor('speed'),
    bossIsDue: isTimeFor('boss'),
    showdownIsDue: isTimeFor('showdown'),
    fightIsOver: holds((state) => state.left === 0 || foeOf(state)?.life === 0),
    duelIsOver: holds((state) => state.left === 0 || isMarkReached(state)),
    bossIsOver: holds((state) => state.left === 0 || foeOf(state)?.life === 0 || areThrowsSpent(state)),
    cardsAreDown: holds((state) => state.left === 0 || areHandsEmpty(state)),
    doorIsDue: holds((state) => state.left === 0 && hasDoorLeft(state)),
    actIsDue: holds(({ left, index, acts }) => left === 0 && index + 1 < acts.length),
  },
}).createMachine({
  id: 'party',
  context: ({ input }) => setUp(input),
  initial: 'briefing',
  states: {
    briefing: {
      entry: ['announceAct', wind(BRIEFING_MS)],
      on: { tick },
      always: [
        { guard: 'fightIsDue', target: 'fight' },
        { guard: 'speedIsDue', target: 'speed' },
        { guard: 'bossIsDue', target: 'boss' },
        { guard: 'showdownIsDue', target: 'showdown' },
      ],
    },
    fight: {
      entry: wind(FIGHT_MS, BEGAN),
      on: { slam: play, give: play, tick: { actions: ['tick', 'helpFromPile'] } },
      always: { guard: 'fightIsOver', target: 'scoring' },
    },
    speed: {
      entry: wind(SPEED_MS, BEGAN),
      on: { flick: play, catch: play, drop: play, tick },
      always: { guard: 'duelIsOver', target: 'scoring' },
    },
    boss: {
      entry: wind(BOSS_MS, BEGAN),
      on: { play, throw: play, tick },
      always: { guard: 'bossIsOver', target: 'scoring' },
    },
    showdown: {
      initial: 'laying',
      on: { tick },
      states: {
        laying: {
          entry: wind(DOOR_MS, BEGAN),
          on: { lay: play },
          always: { guard: 'cardsAreDown', target: 'turning' },
        },
        turning: { entry: ['turnCards', wind(TURNING_MS)], always: { guard: 'timeIsUp', target: 'settling' } },
        settling: {
          entry: ['settleFights', wind(SETTLING_MS)],
          always: [
            { guard: 'doorIsDue', actions: ['raiseWinners', 'openNextDoor'], target: 'laying' },
            { guard: 'timeIsUp', target: '#scoring' },
          ],
        },
      },
    },
    scoring: {
      id: 'scoring',
      entry: wind(SCORING_MS, { type: 'act.ended' }),
      on: { tick },
      always: [
        { guard: 'actIsDue', target: 'briefing' },
        { guard: 'timeIsUp', target: 'podium' },
      ],
    },
    podium: {
      entry: ['clearTable', wind(PODIUM_MS, { type: 'podium.reached' })],
      on: { tick },
      always: { guard: 'timeIsUp', target: 'over' },
    },
    over: { entry: 'end' },
  },
});
