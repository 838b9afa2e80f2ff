import { CARDS } from '../../assets/content/munchkin';
import { range, required } from '../shared/lists';
import type { Card, Deck, Gear, Kind, Monster } from './card-types';

/** One physical card: `elf`, then `elf#2` and so on for its copies. */
export type CardId = string;

/** What stands in a view or a cue for a card that the seat may not see. */
export const BACKS: Record<Deck, CardId> = { door: 'door-back', treasure: 'treasure-back' };

const BY_ID = new Map<CardId, Card>(
  CARDS.flatMap((card) => range(card.copies).map((copy) => [copy ? `${card.id}#${copy + 1}` : card.id, card] as const)),
);

export const EVERY_CARD: readonly CardId[] = [...BY_ID.keys()];

export const cardOf = (id: CardId): Card => BY_ID.get(id) ?? required<Card>(null, `a card called ${id}`);
export const isBack = (id: CardId): boolean => id === BACKS.door || id === BACKS.treasure;
export const deckOf = (id: CardId): Deck => BY_ID.get(id)?.deck ?? (id === BACKS.door ? 'door' : 'treasure');

/** Sorted, so that the order of a hand gives nothing away. */
export const backsOf = (ids: readonly CardId[]): CardId[] => ids.map((id) => BACKS[deckOf(id)]).sort();

/** The card, if it is of that kind. */
export function asKind<Wanted extends Kind>(id: CardId, kind: Wanted): (Card & { kind: Wanted }) | undefined {
  const card = BY_ID.get(id);
  return card?.kind === kind ? (card as Card & { kind: Wanted }) : undefined;
}

export const gearOf = (id: CardId): Gear => required(asKind(id, 'gear'), 'gear');
export const monsterOf = (id: CardId): Monster => required(asKind(id, 'monster'), 'a monster');

export function goldOf(id: CardId): number {
  const card = BY_ID.get(id);
  return card && 'gold' in card ? card.gold : 0;
}

/** An item is whatever has a price: it can be laid on the table, sold and traded. */
export const isItem = (id: CardId): boolean => goldOf(id) > 0;
export const isBig = (id: CardId): boolean => asKind(id, 'gear')?.big === true;
export const bonusOf = (id: CardId): number => asKind(id, 'gear')?.bonus ?? 0;
