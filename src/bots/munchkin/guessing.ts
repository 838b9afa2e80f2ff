import { type CardId, deckOf, EVERY_CARD } from '../../rules/munchkin/cards';
import { menaceOf } from '../../rules/munchkin/fight/answers';
import { cardsOf } from '../../rules/munchkin/players';
import type { Player, View } from '../../rules/munchkin/state';
import { clamp, range, sum } from '../../rules/shared/lists';
import { oneOf } from '../../rules/shared/random';
import type { Mind } from './mind';

const SAMPLES = 24;

function unseenCards({ players, discards, fight }: View): CardId[] {
  const seen = new Set([
    ...discards.door,
    ...discards.treasure,
    ...(fight?.foes.map(({ card }) => card) ?? []),
    ...players.flatMap((player) => [...cardsOf(player), ...player.hexes, player.race, player.class]),
  ]);
  return EVERY_CARD.filter((card) => !seen.has(card));
}

/** The odds that these rivals hold enough to overturn a lead. An expert deals them hands from the cards it has not seen. */
export function oddsOfUpset(mind: Mind, rivals: readonly Player[], lead: number): number {
  if (!mind.expert) return clamp((2 * sum(rivals.map(({ hand }) => hand.length)) - lead) / 14, 0, 0.9);
  const unseen = unseenCards(mind.view);
  const pools = {
    door: unseen.filter((card) => deckOf(card) === 'door'),
    treasure: unseen.filter((card) => deckOf(card) === 'treasure'),
  };
  const firepower = ({ hand, carried }: Player): number => {
    const guess = hand.map((back) => oneOf(mind.chance, pools[deckOf(back)]));
    return sum([...guess, ...carried].map((card) => menaceOf(card, guess)));
  };
  return range(SAMPLES).filter(() => sum(rivals.map(firepower)) > lead).length / SAMPLES;
}
