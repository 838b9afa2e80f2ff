import { expect } from 'vitest';
import { between, type Chance, seeded, shuffled } from '../../src/lib/random';
import type { GameTypes } from '../../src/machines/game';
import { MatchHost, type MatchSetup } from '../../src/match/host';
import { LocalConnection } from '../../src/match/local-connection';
import type { Update } from '../../src/match/seat';
import type { State as DobbelaarsState } from '../../src/rules/dobbelaars/state';
import { asKind, type CardId, deckOf } from '../../src/rules/munchkin/cards';
import type { Cue as MunchkinCue } from '../../src/rules/munchkin/cues';
import type { State as MunchkinState } from '../../src/rules/munchkin/state';
import { SCENARIOS } from '../../src/rules/naheulbeuk/content/scenarios';
import type { State as NaheulbeukState } from '../../src/rules/naheulbeuk/state';
import type { State as PartyState } from '../../src/rules/party/state';

/** Changes, in place, what none of the seats may see. */
type Disguise<State, Cue> = (state: State, cues: Cue[], seats: number[], chance: Chance) => void;

function shuffleEach(chance: Chance, ...piles: unknown[][]): void {
  for (const pile of piles) pile.splice(0, pile.length, ...shuffled(chance, pile));
}

const dobbelaars: Disguise<DobbelaarsState, unknown> = ({ hidden }, _cues, _seats, chance) =>
  shuffleEach(chance, hidden.treasureDeck, hidden.curseDeck);

const naheulbeuk: Disguise<NaheulbeukState, unknown> = (state, _cues, _seats, chance) => {
  const { hidden, options, room } = state;
  shuffleEach(chance, hidden.searchDeck, hidden.fightDeck, hidden.tiles, hidden.booklets);
  const named = options.dungeon?.rooms ?? SCENARIOS[options.scenario];
  const anotherOfItsLetter = (number: number): number => number - ((number - 1) % 4) + between(chance, 0, 3);
  state.dungeon = state.dungeon.map((number, index) =>
    index > room.index && index >= named.length ? anotherOfItsLetter(number) : number,
  );
};

/** Every card that the seats cannot see becomes another of its deck. */
export const disguiseMunchkin: Disguise<MunchkinState, MunchkinCue> = ({ hidden, players }, cues, seats, chance) => {
  const rivals = players.filter(({ seat }) => !seats.includes(seat));
  const piles = [hidden.decks.door, hidden.decks.treasure, ...rivals.map(({ hand }) => hand)];
  const swaps = new Map<CardId, CardId>();
  for (const deck of ['door', 'treasure']) {
    const unseen = piles.flat().filter((card) => deckOf(card) === deck && !asKind(card, 'divine'));
    for (const [index, card] of shuffled(chance, unseen).entries()) swaps.set(unseen[index] as CardId, card);
  }
  const swap = (cards: CardId[]): CardId[] =>
    shuffled(
      chance,
      cards.map((card) => swaps.get(card) ?? card),
    );
  for (const pile of piles) pile.splice(0, pile.length, ...swap(pile));
  for (const cue of cues) {
    if (cue.type !== 'cards.drawn' && cue.type !== 'charity.given') continue;
    const parties = cue.type === 'cards.drawn' ? [cue.seat] : [cue.seat, cue.other];
    if (!seats.some((seat) => parties.includes(seat))) cue.cards = swap(cue.cards);
  }
};

const party: Disguise<PartyState, unknown> = ({ showdown }, _cues, seats) => {
  showdown?.duellists.forEach((duellist, seat) => {
    if (!seats.includes(seat)) duellist.hand = duellist.hand.map(() => 'pocket-sand');
    for (const laid of duellist.laid) if (!showdown.isFaceUp && !seats.includes(laid.from)) laid.card = 'pocket-sand';
  });
};

export const DISGUISES = { dobbelaars, naheulbeuk, munchkin: disguiseMunchkin, party } as Record<
  string,
  Disguise<object, object>
>;

/** The update holds no seed, and is the same in a world where all that its seats may not see is different. */
export function expectNoSecrets<Types extends GameTypes>(
  setup: MatchSetup<Types>,
  match: MatchHost<Types>,
  cues: Types['cue'][],
  update: Update<Types>,
): void {
  const seen = JSON.stringify({ ...update, isTick: false });
  if (seen.includes(JSON.stringify(setup.options.seed))) throw new Error('An update holds the seed.');

  const seed = `another world ${match.moves}`;
  const chance = seeded(seed);
  const [position, opening] = [structuredClone(match.position), structuredClone(cues)];
  DISGUISES[setup.game.id](
    position.context,
    opening,
    update.seats.map(({ seat }) => seat),
    chance,
  );
  Object.assign(position.context.hidden, chance);
  const other = Object.assign(new MatchHost({ ...setup, options: { ...setup.options, seed }, position }), { opening });
  const { latest } = new LocalConnection(other);
  if (JSON.stringify(latest) !== seen) expect(latest, 'an update with other secrets').toEqual(JSON.parse(seen));
}
