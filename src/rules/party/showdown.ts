import { pairings, remove, required, sum, unique } from '../../lib/lists';
import { oneOf, shuffled } from '../../lib/random';
import { asKind, BACKS, EVERY_CARD, monsterOf } from '../munchkin/cards';
import { GOALS } from '../munchkin/setup';
import type { Tell } from './cues';
import type { Rules } from './moves';
import type { Duellist, Showdown, State, Table } from './state';
import { isIn, playersIn, score } from './table';

export const DOOR_MS = 18_000;
export const TURNING_MS = 3500;
export const SETTLING_MS = 2500;
export const DOORS = 2;
const HAND = 3;
const POINTS = { level: 100, goal: 50, backstab: 40 };
const SHOTS = EVERY_CARD.filter((card) => asKind(card, 'shot'));

export const showdownOf = ({ showdown }: Table): Showdown => required(showdown, 'a showdown');
export const duellistAt = (table: Table, seat: number): Duellist =>
  required(showdownOf(table).duellists[seat], 'a duellist');

/** Nothing for a card that is face down. */
export const bonusOf = (card: string): number => asKind(card, 'shot')?.bonus ?? 0;

/** Both sides of a player's fight, with these of its cards. A tie goes to the monster. */
export function strengthsOf(table: Table, seat: number, laid = duellistAt(table, seat).laid): [number, number] {
  const { level, monster } = duellistAt(table, seat);
  const total = (isOwn: boolean): number =>
    sum(laid.map(({ from, card }) => ((from === seat) === isOwn ? bonusOf(card) : 0)));
  return [level + total(true), monsterOf(monster).level + total(false)];
}

/** Everybody meets a monster a level or two above their own, with a fresh hand. */
function dealDoor(state: State): void {
  const shots = shuffled(state.hidden, SHOTS);
  for (const duellist of showdownOf(state).duellists) {
    const monsters = EVERY_CARD.filter((card) =>
      [1, 2].includes((asKind(card, 'monster')?.level ?? 0) - duellist.level),
    );
    const monster = oneOf(state.hidden, monsters);
    Object.assign(duellist, { monster, hand: shots.splice(0, HAND), laid: [], hasWon: null });
  }
  showdownOf(state).isFaceUp = false;
}

export function layShowdown(state: State): void {
  const level = GOALS.full - DOORS;
  const duellists = state.players.map(() => ({ level, monster: '', hand: [], laid: [], hasWon: null }));
  state.showdown = { door: 0, duellists, isFaceUp: false };
  dealDoor(state);
}

export function openNextDoor(state: State, tell: Tell): void {
  showdownOf(state).door++;
  dealDoor(state);
  tell({ type: 'door.opened' });
}

export const hasDoorLeft = (table: Table): boolean => showdownOf(table).door + 1 < DOORS;
export const areHandsEmpty = (table: Table): boolean =>
  playersIn(table).every(({ seat }) => duellistAt(table, seat).hand.length === 0);

export function turnCards(state: State, tell: Tell): void {
  showdownOf(state).isFaceUp = true;
  tell({ type: 'cards.turned' });
}

/** A winner goes up a level. Whoever backed a monster that won scores for it. */
export function settleFights(state: State, tell: Tell): void {
  for (const { seat } of playersIn(state)) {
    const duellist = duellistAt(state, seat);
    const [own, monster] = strengthsOf(state, seat);
    const won = own > monster;
    duellist.hasWon = won;
    tell({ type: 'fight.settled', seat, won });
    const backers = unique(duellist.laid.map(({ from }) => from)).filter((from) => from !== seat && isIn(state, from));
    if (won) score(state, seat, POINTS.level + (duellist.level + 1 === GOALS.full ? POINTS.goal : 0), tell);
    else for (const backer of backers) score(state, backer, POINTS.backstab, tell);
  }
}

/** After the fights have been shown, so that each total stays as it was fought. */
export function raiseWinners(state: State): void {
  for (const duellist of showdownOf(state).duellists) duellist.level += Number(duellist.hasWon);
}

/** A card that was never laid stays hidden for good. */
export function showdownSeenFrom(showdown: Showdown, viewer: number): Showdown {
  const duellists = showdown.duellists.map((duellist, seat) => ({
    ...duellist,
    hand: seat === viewer ? duellist.hand : duellist.hand.map(() => BACKS.treasure),
    laid: duellist.laid.map(({ from, card }) => ({
      from,
      card: showdown.isFaceUp || from === viewer ? card : BACKS.treasure,
    })),
  }));
  return { ...showdown, duellists };
}

export const SHOWDOWN_RULES: Rules<'lay'> = {
  lay: {
    candidates: (table, seat) =>
      pairings(duellistAt(table, seat).hand, playersIn(table), (card, { seat: target }) => ({ card, target })),
    refusal: (table, { seat, card, target }) =>
      !(duellistAt(table, seat).hand.includes(card) && isIn(table, target)) && 'no-such-thing',
    apply: (state, { seat, card, target }, tell) => {
      remove(duellistAt(state, seat).hand, card);
      duellistAt(state, target).laid.push({ from: seat, card });
      tell({ type: 'card.laid', seat, target });
    },
  },
};
