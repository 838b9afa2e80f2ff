import { ACTIONS } from '../../assets/content/dobbelaars/actions';
import { BOSSES } from '../../assets/content/dobbelaars/bosses';
import { CURSES } from '../../assets/content/dobbelaars/curses';
import { required } from '../shared/lists';
import type { Action, Boss, Curse, Need } from './cards';

function finder<Card extends { id: string }>(cards: readonly Card[], what: string): (id: string) => Card {
  const byId = new Map(cards.map((card) => [card.id, card]));
  return (id) => byId.get(id) ?? required<Card>(null, `${what} called ${id}`);
}

export const actionOf: (id: string) => Action = finder(ACTIONS, 'an action or a treasure');
export const bossOf: (id: string) => Boss = finder(BOSSES, 'a boss');
export const curseOf: (id: string) => Curse = finder(CURSES, 'a curse');

const CURSE_IDS = new Set(CURSES.map(({ id }) => id));
export const isCurse = (id: string): boolean => CURSE_IDS.has(id);
export const needOf = (id: string): Need => (isCurse(id) ? curseOf(id) : actionOf(id)).need;
