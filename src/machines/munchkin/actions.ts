import { setup } from 'xstate';
import { copyState } from '../../rules/munchkin/copy';
import type { Cue, Tell } from '../../rules/munchkin/cues';
import { bury } from '../../rules/munchkin/death';
import { allHavePassed } from '../../rules/munchkin/fight/answers';
import { leaveFight, loseFight, winFight } from '../../rules/munchkin/fight/outcome';
import { tally } from '../../rules/munchkin/fight/tally';
import { itemsAtStake, sufferHarm } from '../../rules/munchkin/harms';
import type { Move } from '../../rules/munchkin/moves';
import { activePlayer, handLimit, winnersOf } from '../../rules/munchkin/players';
import { applyMove, isLegal } from '../../rules/munchkin/rulebook';
import { deal } from '../../rules/munchkin/setup';
import type { Options, State, Turn } from '../../rules/munchkin/state';
import { beginTurn, endGame, openCharity } from '../../rules/munchkin/turn';
import { type Context, type RuleAction, ruleAction, stateGuard } from '../rule-action';

const rule = (change: (state: State, tell: Tell, move: Move) => void): RuleAction<State, Move, Cue> =>
  ruleAction(change, (state) => copyState(state, state.hidden));
const holds = stateGuard<State>;

/** A move and what follows it as one action, since each action copies the state. */
const playAnd = (sequel: (state: State, tell: Tell) => void): RuleAction<State, Move, Cue> =>
  rule((state, tell, move) => {
    applyMove(state, move, tell);
    sequel(state, tell);
  });
const resumeAt =
  (stage: Turn['stage']) =>
  (state: State): void => {
    state.turn.stage = stage;
  };
const handFits = (state: State): boolean => activePlayer(state).hand.length <= handLimit(activePlayer(state));

export const munchkinSetup = setup({
  types: {} as { context: Context<State, Cue>; events: Move; input: Options },
  actions: {
    play: rule((state, tell, move) => applyMove(state, move, tell)),
    deal: rule(deal),
    beginTurn: rule(beginTurn),
    playAndEnter: playAnd(resumeAt('room')),
    playAndTidy: playAnd(resumeAt('tidying')),
    playAndPassOn: playAnd(beginTurn),
    openCharity: rule(openCharity),
    closeCharity: rule((state) => Object.assign(state, { charity: null })),
    sufferHarm: rule((state, tell) => sufferHarm(state, tell)),
    winFight: rule(winFight),
    loseFight: rule(loseFight),
    leaveFight: rule(leaveFight),
    bury: rule(bury),
    endGame: rule(endGame),
  },
  guards: {
    legal: ({ context, event }) => isLegal(context.state, event),
    legalAndHandFits: ({ context, event }) => handFits(context.state) && isLegal(context.state, event),
    somebodyHasWon: holds(winnersOf),
    harmNeedsAChoice: holds((state) => itemsAtStake(state).length > 1),
    harmIsPending: holds(({ harms }) => harms.length > 0),
    somebodyLiesDead: holds(({ corpse }) => corpse),
    bodyIsPickedOver: holds(({ corpse }) => !corpse?.cards.length || corpse.looters.length === 0),
    fightIsOpen: holds(({ fight }) => fight?.status === 'open'),
    allPassOnAWin: holds((state) => allHavePassed(state) && tally(state).winning),
    allPass: holds(allHavePassed),
    spoilsAreLeft: holds(({ fight }) => fight?.spoils),
    somebodyStumbled: holds(({ fight }) => fight?.stumble),
    escapesAreLeft: holds(({ fight }) => fight?.escapes.length),
    fightIsOver: holds(({ fight }) => fight),
    playerIsDead: holds((state) => activePlayer(state).dead),
    doorIsShut: holds(({ turn }) => turn.stage === 'door'),
    roomIsEmpty: holds(({ turn }) => turn.stage === 'room'),
    handFits: holds(handFits),
  },
});
