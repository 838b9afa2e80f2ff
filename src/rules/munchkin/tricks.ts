import { pairings, remove, required } from '../shared/lists';
import { asKind, type CardId, isBig } from './cards';
import type { Tell } from './cues';
import { discard, pay, rollDie, spend } from './decks';
import { dismissHelper, meddle, reopen } from './fight/course';
import { fightersOf } from './fight/tally';
import { handOver } from './gear';
import { inflict } from './harms';
import { eachCard, type Rules } from './moves';
import {
  changeLevel,
  hasLevelToBuy,
  is,
  itemsOf,
  livingRivals,
  playable,
  playerAt,
  refusalOutOfTurn,
  refusalToPay,
  refusalToPlay,
  refusalToTarget,
  release,
} from './players';
import { offend } from './remarks';
import { ASKINGS, type Player, type Table } from './state';

export const THEFT_NEEDS = 4;

export function layCurse(table: Table, victim: Player, card: CardId, tell: Tell): void {
  const { harms, hex } = required(asKind(card, 'curse'), 'a curse');
  inflict(table, victim.seat, card, harms);
  if (!hex) {
    discard(table, [card]);
    return;
  }
  victim.hexes.push(card);
  tell({ type: 'hex.laid', seat: victim.seat, card });
  if (hex.bans === 'help' && fightersOf(table).includes(victim.seat)) dismissHelper(table, tell);
}

export function liftHex(table: Table, player: Player, card: CardId, tell: Tell): void {
  remove(player.hexes, card);
  discard(table, [card]);
  tell({ type: 'hex.lifted', seat: player.seat, card });
}

export const TRICK_RULES: Rules<'curse' | 'cure' | 'level-up' | 'steal' | 'prefer'> = {
  curse: {
    candidates: (table, seat) =>
      pairings(playable(table, seat, 'curse'), livingRivals(table, seat), (card, rival) => ({
        card,
        target: rival.seat,
      })),
    refusal: (table, move) => refusalToPlay(table, move, 'curse') || refusalToTarget(table, move.target),
    apply: (state, { seat, card, target }, tell) => {
      release(playerAt(state, seat), card);
      tell({ type: 'curse.cast', seat, other: target, card });
      if (fightersOf(state).includes(target)) meddle(state, seat, target, tell);
      else offend(state, seat, target, tell);
      layCurse(state, playerAt(state, target), card, tell);
      reopen(state);
    },
  },
  cure: {
    candidates: (table, seat) =>
      pairings(playable(table, seat, 'cure'), playerAt(table, seat).hexes, (card, hex) => ({ card, hex })),
    refusal: (table, move) =>
      refusalToPlay(table, move, 'cure') || (!playerAt(table, move.seat).hexes.includes(move.hex) && 'needs-a-hex'),
    apply: (state, move, tell) => {
      spend(state, move);
      tell({ type: 'card.played', seat: move.seat, card: move.card });
      liftHex(state, playerAt(state, move.seat), move.hex, tell);
      reopen(state);
    },
  },
  'level-up': {
    candidates: (table, seat) => eachCard(playable(table, seat, 'level')),
    refusal: (table, move) =>
      refusalToPlay(table, move, 'level') || (!hasLevelToBuy(table, playerAt(table, move.seat)) && 'only-by-a-kill'),
    apply: (state, move, tell) => {
      spend(state, move);
      tell({ type: 'card.played', seat: move.seat, card: move.card });
      changeLevel(state, playerAt(state, move.seat), 1, 'card', tell);
      reopen(state);
    },
  },
  steal: {
    candidates: (table, seat) => {
      const thief = playerAt(table, seat);
      if (!is(thief, 'thief') || table.turn.seat !== seat || table.turn.hasStolen) return [];
      return livingRivals(table, seat).flatMap((rival) =>
        pairings(itemsOf(rival), thief.hand, (item, card) => ({ card, target: rival.seat, item })),
      );
    },
    refusal: (table, move) =>
      refusalToPay(table, move, 'thief') ||
      refusalOutOfTurn(table, move) ||
      refusalToTarget(table, move.target) ||
      (table.turn.hasStolen && 'power-spent') ||
      (move.target === move.seat && 'own-side') ||
      (!itemsOf(playerAt(table, move.target)).includes(move.item) && 'not-on-table') ||
      (isBig(move.item) && 'too-big'),
    apply: (state, { seat, card, target, item }, tell) => {
      const thief = playerAt(state, seat);
      state.turn.hasStolen = true;
      pay(state, seat, [card], tell);
      const face = rollDie(state);
      const won = face >= THEFT_NEEDS;
      tell({ type: 'die.rolled', seat, purpose: 'theft', face, needs: THEFT_NEEDS });
      tell({ type: 'theft.tried', seat, other: target, card: item, won });
      if (won) handOver(playerAt(state, target), thief, [item], tell);
      else changeLevel(state, thief, -1, 'harm', tell);
      offend(state, seat, target, tell);
    },
  },
  // A setting rather than a decision, so it is never listed among the legal moves.
  prefer: {
    candidates: () => [],
    refusal: (_, { asking }) => !ASKINGS.includes(asking) && 'no-such-thing',
    apply: (state, { seat, asking }) => {
      playerAt(state, seat).asking = asking;
    },
  },
};
