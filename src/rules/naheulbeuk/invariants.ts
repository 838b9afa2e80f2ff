import { sum } from '../shared/lists';
import { lifeLeft } from './company';
import { MAX_VIGILANCE } from './effects';
import { fightCardsFor } from './fight/cards';
import { HERO_IDS } from './ids';
import { searchCardsFor, TOKENS } from './setup';
import { DIFFICULTIES, type State } from './state';

/** Whether the piles together hold exactly these items. */
function holdExactly(piles: readonly (readonly string[])[], items: readonly string[]): boolean {
  const missing = new Map<string, number>();
  for (const item of items) missing.set(item, (missing.get(item) ?? 0) + 1);
  let found = 0;
  for (const pile of piles) {
    for (const item of pile) {
      const copies = missing.get(item);
      if (!copies) return false;
      missing.set(item, copies - 1);
      found++;
    }
  }
  return found === items.length;
}

function holdsEveryFightCard({ fight, hidden, heroes }: State): boolean {
  if (!fight) return hidden.fightDeck.length === 0;
  const piles = [hidden.fightDeck, fight.discards];
  for (const { hand, attacks } of fight.fighters) piles.push(hand, ...attacks.map(({ cards }) => cards));
  return holdExactly(piles, fightCardsFor(heroes.length));
}

const SEARCH_DECKS = new Map(DIFFICULTIES.map((difficulty) => [difficulty, searchCardsFor(difficulty)]));

function holdsEverySearchCard(state: State): boolean {
  const piles = [state.hidden.searchDeck, state.searchDiscards, state.boxed.cards, state.spoils.items];
  const held = [...state.heroes.map(({ items }) => items), state.finds.map(({ card }) => card)];
  return holdExactly([...piles, ...held], SEARCH_DECKS.get(state.options.difficulty) ?? []);
}

/** What must be true after every move; returns what is not. */
export function violations(state: State): string[] {
  const { heroes, reserve, spoils, boxed } = state;
  const seated = heroes.filter(({ status }) => status !== 'out');
  const counts = [
    reserve.gold,
    reserve.xp,
    spoils.gold,
    ...heroes.flatMap((hero) => [hero.gold, hero.xp, hero.wounds]),
  ];
  const truths: Record<string, boolean> = {
    'every Fight card is somewhere, once': holdsEveryFightCard(state),
    'every Search card is somewhere, once': holdsEverySearchCard(state),
    'there are ten GP': reserve.gold + spoils.gold + sum(heroes.map(({ gold }) => gold)) === TOKENS,
    'there are ten XP': reserve.xp + sum(heroes.map(({ xp }) => xp)) === TOKENS,
    'no count is negative': counts.every((count) => Number.isInteger(count) && count >= 0),
    'there are eight booklets': holdExactly([seated.map(({ id }) => id), reserve.booklets, boxed.booklets], HERO_IDS),
    'a hero is dying exactly when out of Wound spaces': seated.every(
      (hero) => lifeLeft(hero) >= 0 && (lifeLeft(hero) === 0) === (hero.status === 'dying'),
    ),
    'vigilance is on its track': state.vigilance >= 0 && state.vigilance <= MAX_VIGILANCE,
  };
  return Object.keys(truths).filter((truth) => !truths[truth]);
}
