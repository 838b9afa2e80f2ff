import { partyBots } from '../../src/bots/party';
import type { PartyRound } from '../../src/machines/party/game';
import type { SeatUpdate } from '../../src/match/seat';
import type { Guest } from './table-guest';

/** Makes the move that a bot would, if the guest has one in a party round just now. */
export async function playPartyMove(guest: Guest): Promise<void> {
  if (guest.you.seat === null || guest.table.stage !== 'playing') return;
  const { seat, view, moves } = guest.own as SeatUpdate<PartyRound>;
  if (moves.length === 0) return;
  const seed = `${guest.latest.step}:${seat}`;
  const move = await partyBots.think({ level: 'casual', seat, view, moves, task: view.phase, must: false, seed });
  if (move) await guest.play(move);
}
