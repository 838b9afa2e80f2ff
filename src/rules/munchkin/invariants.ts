import { asKind, type CardId, deckOf, EVERY_CARD, isItem, numberOf } from './cards';
import { canWearAll } from './gear';
import { cardsOf } from './players';
import type { State } from './state';

function holdsEveryCard({ hidden, discards, players, fight, corpse }: State): boolean {
  const found: boolean[] = new Array(EVERY_CARD.length);
  let distinct = 0;
  let count = 0;
  const note = (card: CardId | null): void => {
    if (card === null) return;
    const number = numberOf(card);
    count++;
    if (number < 0 || found[number]) return;
    found[number] = true;
    distinct++;
  };
  const piles = [hidden.decks.door, hidden.decks.treasure, discards.door, discards.treasure];
  piles.push(corpse?.cards ?? [], fight?.spoils?.cards ?? []);
  for (const { hand, worn, carried, hexes, race, class: calling } of players) {
    piles.push(hand, worn, carried, hexes);
    note(race);
    note(calling);
  }
  for (const pile of piles) for (const card of pile) note(card);
  for (const { card } of fight?.foes ?? []) note(card);
  return count === EVERY_CARD.length && distinct === count;
}

const TRUTHS = Object.entries<(state: State) => boolean>({
  'every card is somewhere, once': holdsEveryCard,
  'each discard is on its own pile': ({ discards }) =>
    discards.door.every((card) => deckOf(card) === 'door') &&
    discards.treasure.every((card) => deckOf(card) === 'treasure'),
  'every level is on the track': ({ players, goal }) =>
    players.every(({ level }) => Number.isInteger(level) && level >= 1 && level <= goal),
  'everybody can wear what they wear': ({ players }) => players.every((player) => canWearAll(player, player.worn)),
  'only items are carried': ({ players }) => players.every(({ carried }) => carried.every(isItem)),
  'nobody holds the miracle': ({ players }) =>
    players.every(({ hand }) => !hand.some((card) => asKind(card, 'divine'))),
  'the dead own nothing': ({ players }) => players.every((player) => !player.dead || cardsOf(player).length === 0),
  'a helper is somebody else, with a deal': ({ fight }) =>
    !fight || (fight.helper !== fight.fighter && (fight.helper === null) === (fight.deal === null)),
});

/** What must be true after every move; returns what is not. */
export function violations(state: State): string[] {
  return TRUTHS.filter(([, holds]) => !holds(state)).map(([truth]) => truth);
}
