import { sum } from '../../shared/lists';
import { bare } from '../../shared/moves';
import { type CardId, cardOf, monsterOf } from '../cards';
import type { Rules, Verdict } from '../moves';
import { cardsOf, hasLevelToBuy, is, playable, playerAt } from '../players';
import type { Player, Table } from '../state';
import { POWERS } from './plays';
import { fightersOf, fightOf, hasUndead, tally } from './tally';

/** What a curse is taken to be worth before it is known what it hits. */
const CURSE_SWING = 4;

/** The most that a card could add against the heroes. */
export function menaceOf(id: CardId, hand: readonly CardId[]): number {
  const card = cardOf(id);
  switch (card.kind) {
    case 'shot':
    case 'enhancer':
      return Math.max(0, card.bonus);
    case 'curse':
      return CURSE_SWING;
    case 'banish':
      return Infinity;
    case 'wandering':
      return Math.max(
        0,
        ...hand.filter((other) => cardOf(other).kind === 'monster').map((other) => monsterOf(other).level),
      );
    default:
      return 0;
  }
}

function hasAnswer(table: Table, player: Player): boolean {
  const { seat, hand } = player;
  const holdsOne = cardsOf(player).some((id) => {
    const { kind } = cardOf(id);
    if (kind === 'wandering') return playable(table, seat, 'monster').length > 0;
    return kind === 'shot' || kind === 'enhancer' || kind === 'curse' || kind === 'banish';
  });
  if (holdsOne || hand.length === 0) return holdsOne;
  if (!fightersOf(table).includes(seat)) return canBackstab(table, player);
  return (
    is(player, 'warrior') ||
    (is(player, 'priest') && hasUndead(fightOf(table))) ||
    (is(player, 'wizard') && hand.length >= POWERS.charmCards) ||
    (hasLevelToBuy(table, player) && playable(table, seat, 'level').length > 0) ||
    (player.hexes.length > 0 && playable(table, seat, 'cure').length > 0)
  );
}

function canBackstab(table: Table, player: Player): boolean {
  const stabs = fightOf(table).boosts.filter(({ source, seat }) => source === 'backstab' && seat === player.seat);
  return is(player, 'thief') && player.hand.length > 0 && stabs.length < fightersOf(table).length;
}

function wantsAsking(table: Table, player: Player): boolean {
  if (!hasAnswer(table, player)) return false;
  if (player.asking === 'always') return true;
  const { winning, lead, champions } = tally(table);
  if (fightOf(table).helper === player.seat)
    return !winning || (champions.length > 0 && !champions.includes(player.seat));
  if (!winning) return false;
  if (champions.length > 0) return true;
  const stabs = canBackstab(table, player) ? -POWERS.backstab * fightersOf(table).length : 0;
  return player.asking === 'matters' && stabs + sum(cardsOf(player).map((id) => menaceOf(id, player.hand))) > lead;
}

/** Bots are always asked, so that skipping one never gives its hand away. */
export function mustAnswer(table: Table, player: Player): boolean {
  const { passed, resting, fighter } = fightOf(table);
  if (player.dead || passed.includes(player.seat) || resting.includes(player.seat)) return false;
  return !player.person || player.seat === fighter || wantsAsking(table, player);
}

export const allHavePassed = (table: Table): boolean => !table.players.some((player) => mustAnswer(table, player));

const refusalToPass = (table: Table, { seat }: { seat: number }): Verdict =>
  !mustAnswer(table, playerAt(table, seat)) && 'not-now';

export const ANSWER_RULES: Rules<'pass' | 'sit-out'> = {
  pass: {
    candidates: bare,
    refusal: refusalToPass,
    apply: (state, { seat }) => {
      fightOf(state).passed.push(seat);
    },
  },
  'sit-out': {
    candidates: bare,
    refusal: (table, move) => refusalToPass(table, move) || (fightersOf(table).includes(move.seat) && 'own-side'),
    apply: (state, { seat }) => {
      fightOf(state).resting.push(seat);
    },
  },
};
