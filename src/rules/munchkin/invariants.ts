import { asKind, type CardId, deckOf, EVERY_CARD, isItem } from './cards';
import { canWearAll } from './gear';
import { cardsOf } from './players';
import type { State } from './state';

function holdsEveryCard({ hidden, discards, players, fight, corpse }: State): boolean {
  const piles: (CardId | null)[][] = [
    hidden.decks.door,
    hidden.decks.treasure,
    discards.door,
    discards.treasure,
    corpse?.cards ?? [],
    fight?.spoils?.cards ?? [],
    fight?.foes.map(({ card }) => card) ?? [],
    ...players.map((player) => [...cardsOf(player), ...player.hexes, player.race, player.class]),
  ];
  const found = new Set<CardId>();
  let count = 0;
  for (const pile of piles) {
    for (const card of pile) {
      if (card === null) continue;
      found.add(card);
      count++;
    }
  }
  return count === EVERY_CARD.length && EVERY_CARD.every((card) => found.has(card));
}

/** What must be true after every move; returns what is not. */
export function violations(state: State): string[] {
  const { players, goal, fight, discards } = state;
  const truths: Record<string, boolean> = {
    'every card is somewhere, once': holdsEveryCard(state),
    'each discard is on its own pile':
      discards.door.every((card) => deckOf(card) === 'door') &&
      discards.treasure.every((card) => deckOf(card) === 'treasure'),
    'every level is on the track': players.every(({ level }) => Number.isInteger(level) && level >= 1 && level <= goal),
    'everybody can wear what they wear': players.every((player) => canWearAll(player, player.worn)),
    'only items are carried': players.every(({ carried }) => carried.every(isItem)),
    'nobody holds Divine Intervention': players.every(({ hand }) => !hand.some((card) => asKind(card, 'divine'))),
    'the dead own nothing': players.every((player) => !player.dead || cardsOf(player).length === 0),
    'a helper is somebody else, with a deal':
      !fight || (fight.helper !== fight.fighter && (fight.helper === null) === (fight.deal === null)),
  };
  return Object.keys(truths).filter((truth) => !truths[truth]);
}
