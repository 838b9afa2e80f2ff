import { backsOf } from './cards';
import { mustAnswer } from './fight/answers';
import { runnerOf } from './fight/flight';
import { winnersOf } from './players';
import type { State, Table, View } from './state';

function isAwaited(table: Table, seat: number): boolean {
  const { harms, corpse, haggle, fight, turn, players } = table;
  const player = players[seat];
  if (!player || winnersOf(table)) return false;
  const chooser = harms[0]?.seat ?? corpse?.looters[0] ?? haggle?.toAnswer ?? fight?.spoils?.picker ?? runnerOf(table);
  if (chooser !== undefined) return chooser === seat;
  return fight ? mustAnswer(table, player) : turn.seat === seat;
}

/** A seat that nobody holds, such as -1, gives an onlooker's view. */
export function viewOf({ hidden, ...table }: State, phase: string, seat: number): View {
  const { players, fight } = table;
  const own = (seats: number[]): number[] => seats.filter((other) => other === seat);
  return {
    ...table,
    seat,
    phase,
    awaited: isAwaited(table, seat),
    deckSizes: { door: hidden.decks.door.length, treasure: hidden.decks.treasure.length },
    players: players.map((player) => (player.seat === seat ? player : { ...player, hand: backsOf(player.hand) })),
    // Having had to pass shows that a person holds something playable.
    fight: fight && { ...fight, passed: own(fight.passed), resting: own(fight.resting) },
  };
}
