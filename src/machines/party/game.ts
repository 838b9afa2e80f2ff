import { highest } from '../../lib/lists';
import type { Cue } from '../../rules/party/cues';
import { shortestWait } from '../../rules/party/fight';
import { MOVE, type Move, type Refusal } from '../../rules/party/moves';
import { RULEBOOK, violations } from '../../rules/party/rulebook';
import { showdownSeenFrom } from '../../rules/party/showdown';
import type { Options, Player, State, Table, View } from '../../rules/party/state';
import { isIn, playersIn } from '../../rules/party/table';
import { type Game, phaseOf } from '../game';
import { legalityOf } from '../legality';
import { partyMachine } from './machine';

export interface PartyRound {
  options: Options;
  state: State;
  view: View;
  move: Move;
  cue: Cue;
}

/** Short forms of all three titles, which everybody plays at once, for points. */
export const partyRound: Game<PartyRound> = {
  id: 'party',
  packs: [],
  ranks: [],
  machine: partyMachine,
  moveSchema: MOVE,
  ...legalityOf<Table, State, Move, Cue, Refusal>(partyMachine, RULEBOOK, isIn),
  seats: ({ players }) => players.map(({ status }) => status === 'person'),
  handOver: ({ value, context }, { seat, person, name }) => {
    const changed = (player: Player): Player => ({
      ...player,
      status: person ? 'person' : 'gone',
      name: name ?? player.name,
    });
    return {
      value,
      context: { ...context, players: context.players.map((one) => (one.seat === seat ? changed(one) : one)) },
    };
  },
  view: ({ value, context: { hidden: _, ...table } }, seat) => ({
    ...table,
    showdown: table.showdown && showdownSeenFrom(table.showdown, seat),
    phase: phaseOf(value),
  }),
  // The host stops its clock where the pile helps, as it does at a phase's end.
  clock: ({ value, context }) =>
    context.isOver ? null : Math.min(context.left, value === 'fight' ? shortestWait(context) : Infinity),
  viewAfter: (view, ms) => ({ ...view, left: Math.max(0, view.left - ms) }),
  winners: (state) => (state.isOver ? highest(playersIn(state), ({ points }) => points).map(({ seat }) => seat) : null),
  violations,
  contentIn: () => [],
};
