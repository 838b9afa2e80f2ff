import type { Marks, Player, State, Table } from './state';

// Every move makes a copy and a view, and naming each field is several times faster than spreading.

/** All but what is hidden. */
export const tableOf = (state: State): Table => ({
  players: state.players,
  offersBattle: state.offersBattle,
  boss: state.boss,
  beaten: state.beaten,
  curses: state.curses,
  market: state.market,
  bought: state.bought,
  swapsLeft: state.swapsLeft,
  discards: state.discards,
  round: state.round,
  bossRolls: state.bossRolls,
  placed: state.placed,
  nextDie: state.nextDie,
  verdict: state.verdict,
  outcome: state.outcome,
  battle: state.battle,
  isOver: state.isOver,
  undoable: state.undoable,
});

const copyMarks = ({ tentacle, weak, frost, dizzy, hush }: Marks): Marks => ({
  tentacle: tentacle.slice(),
  weak,
  frost,
  dizzy,
  hush,
});

const copyPlayer = (player: Player): Player => ({
  id: player.id,
  life: player.life,
  maxLife: player.maxLife,
  seat: player.seat,
  person: player.person,
  sharesDice: player.sharesDice,
  shield: player.shield,
  strong: player.strong,
  poison: player.poison,
  diceCount: player.diceCount,
  dice: player.dice,
  treasures: player.treasures.slice(),
  powerLeft: player.powerLeft,
  marks: copyMarks(player.marks),
  points: player.points,
  done: player.done,
  entered: player.entered,
});

/** A copy that the rules may change. It shares what they only ever replace: hands, beaten bosses, offers, list entries. */
export function copyState(state: State): State {
  const { rng, treasureDeck, curseDeck, history } = state.hidden;
  const copy = tableOf(state) as State;
  copy.players = state.players.map(copyPlayer);
  copy.boss = state.boss && { ...state.boss };
  copy.battle = state.battle && { ...state.battle };
  copy.curses = state.curses.slice();
  copy.market = state.market.slice();
  copy.bought = state.bought.slice();
  copy.discards = state.discards.slice();
  copy.bossRolls = state.bossRolls.slice();
  copy.placed = state.placed.slice();
  copy.hidden = { rng, treasureDeck: treasureDeck.slice(), curseDeck: curseDeck.slice(), history: history.slice() };
  return copy;
}
