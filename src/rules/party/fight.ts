import { best, range, remove, required, unique } from '../../lib/lists';
import { oneOf, shuffled } from '../../lib/random';
import { wordsOf } from '../naheulbeuk/fight/spelling';
import { type EnemyId, HERO_IDS, type HeroId } from '../naheulbeuk/ids';
import type { Tell } from './cues';
import type { Rules } from './moves';
import type { Fight, LetterCard, Speller, State, Table } from './state';
import { harmFoe, playerAt, playersIn, score } from './table';

export const FIGHT_MS = 35_000;
/** A letter that nobody has thrown by then comes from the pile. */
export const LONGEST_WAIT_MS = 7000;
/** Two who throw the same letter at once have both heard right. */
const DEAD_HEAT_MS = 1500;
const HAND = 4;
const LIFE_FOR_EACH = 22;
const POINTS = { blow: 5, letter: 15, fumble: -5 };
const ENEMIES: readonly EnemyId[] = ['orc', 'troll', 'minotaur', 'dragon', 'golem', 'mimic', 'chicken', 'cook'];
const LETTERS = HERO_IDS.flatMap((id) => wordsOf({ id }).flatMap((word) => [...word]));

export const fightOf = ({ fight }: Table): Fight => required(fight, 'a Fight');
export const spellerAt = (table: Table, seat: number): Speller => required(fightOf(table).spellers[seat], 'a speller');
export const lettersLacked = ({ word, gaps }: Speller): string[] => gaps.map((place) => word.charAt(place));

const othersThan = (table: Table, own: number): number[] =>
  playersIn(table).flatMap(({ seat }) => (seat === own ? [] : seat));

/** Who would get this letter from that seat: its holder if they lack it, and otherwise whoever has waited longest. */
export const catcherOf = (table: Table, from: number, letter: string): number | undefined =>
  best(
    playersIn(table).filter(({ seat }) => lettersLacked(spellerAt(table, seat)).includes(letter)),
    ({ seat }) => (seat === from ? Infinity : spellerAt(table, seat).waitingSince),
  )?.seat;

const cardOf = (state: State, letter = oneOf(state.hidden, LETTERS)): LetterCard => ({
  id: fightOf(state).nextCard++,
  letter,
});

function replace({ hand }: Speller, card: LetterCard, fresh: LetterCard): void {
  hand[hand.indexOf(card)] = fresh;
}

/** Sees to it that somebody else holds each letter that is lacked, in place of a card that nobody is asking for. */
function supplyLetters(state: State): void {
  for (const { seat } of playersIn(state)) {
    const holders = othersThan(state, seat);
    for (const letter of unique(lettersLacked(spellerAt(state, seat)))) {
      if (holders.some((other) => spellerAt(state, other).hand.some((card) => card.letter === letter))) continue;
      const [spare] = shuffled(state.hidden, holders).flatMap((other) => {
        const speller = spellerAt(state, other);
        const { hand } = speller;
        const isSpare = (card: LetterCard, place: number): boolean =>
          catcherOf(state, other, card.letter) === undefined ||
          hand.findIndex((twin) => twin.letter === card.letter) < place;
        return hand.filter(isSpare).map((card) => ({ speller, card }));
      });
      if (spare) replace(spare.speller, spare.card, cardOf(state, letter));
    }
  }
}

/** The hero's next word. Where it can, it lacks letters that only the others hold, so that their hands stay put. */
function dealWord(state: State, seat: number, left: number): void {
  const speller = spellerAt(state, seat);
  const words = wordsOf({ id: playerAt(state, seat).character as HeroId });
  const word = required(words[speller.slams % words.length], 'a word');
  const held = othersThan(state, seat).flatMap((other) => spellerAt(state, other).hand.map(({ letter }) => letter));
  const isOwn = (letter: string): boolean => speller.hand.some((card) => card.letter === letter);
  const worth = (place: number): number => (isOwn(word.charAt(place)) ? -1 : Number(held.includes(word.charAt(place))));
  const places = shuffled(state.hidden, range(word.length)).sort((first, second) => worth(second) - worth(first));
  Object.assign(speller, { word, gaps: places.slice(0, word.length > 3 ? 2 : 1).sort(), waitingSince: left });
}

export function layFight(state: State): void {
  const life = LIFE_FOR_EACH * playersIn(state).length;
  const spellers = state.players.map((): Speller => ({ word: '', gaps: [], waitingSince: 0, hand: [], slams: 0 }));
  state.fight = { foe: { id: oneOf(state.hidden, ENEMIES), life, maxLife: life }, spellers, nextCard: 0, givenAt: {} };
  for (const speller of spellers) speller.hand = range(HAND).map(() => cardOf(state));
  for (const { seat } of state.players) dealWord(state, seat, FIGHT_MS);
  supplyLetters(state);
}

function fillGap(state: State, from: number | null, seat: number, letter: string, tell: Tell): void {
  const speller = spellerAt(state, seat);
  remove(speller.gaps, required(speller.gaps[lettersLacked(speller).indexOf(letter)], 'a gap'));
  speller.waitingSince = state.left;
  fightOf(state).givenAt[letter] = state.left;
  tell({ type: 'letter.given', from, seat, letter });
}

const waitLeft = (table: Table, speller: Speller): number =>
  speller.gaps.length > 0 ? LONGEST_WAIT_MS - (speller.waitingSince - table.left) : Infinity;

/** Until the pile next has to help. */
export const shortestWait = (table: Table): number =>
  Math.max(1, Math.min(...playersIn(table).map(({ seat }) => waitLeft(table, spellerAt(table, seat)))));

export function helpFromPile(state: State, tell: Tell): void {
  for (const { seat } of playersIn(state)) {
    const speller = spellerAt(state, seat);
    const [letter] = lettersLacked(speller);
    if (letter && waitLeft(state, speller) <= 0) fillGap(state, null, seat, letter, tell);
  }
}

const heldBy = (table: Table, seat: number, id: number): LetterCard | undefined =>
  spellerAt(table, seat).hand.find((card) => card.id === id);

export const FIGHT_RULES: Rules<'give' | 'slam'> = {
  give: {
    candidates: (table, seat) => spellerAt(table, seat).hand.map(({ id }) => ({ card: id })),
    refusal: (table, { seat, card }) => !heldBy(table, seat, card) && 'no-such-thing',
    apply: (state, { seat, card: id }, tell) => {
      const card = required(heldBy(state, seat, id), 'a card');
      const catcher = catcherOf(state, seat, card.letter);
      if (catcher === undefined) {
        tell({ type: 'letter.fumbled', seat, card: id });
        const isDeadHeat = (fightOf(state).givenAt[card.letter] ?? Infinity) - state.left <= DEAD_HEAT_MS;
        if (!isDeadHeat) score(state, seat, POINTS.fumble, tell);
        return;
      }
      fillGap(state, seat, catcher, card.letter, tell);
      if (catcher !== seat) score(state, seat, POINTS.letter, tell);
      replace(spellerAt(state, seat), card, cardOf(state));
      supplyLetters(state);
    },
  },
  slam: {
    candidates: (table, seat) => [{ word: spellerAt(table, seat).word }],
    refusal: (table, { seat, word }) => {
      const speller = spellerAt(table, seat);
      return (speller.word !== word || speller.gaps.length > 0) && 'not-now';
    },
    apply: (state, { seat, word }, tell) => {
      tell({ type: 'word.slammed', seat, word, count: word.length });
      score(state, seat, POINTS.blow * word.length, tell);
      harmFoe(state, word.length, tell);
      spellerAt(state, seat).slams++;
      dealWord(state, seat, state.left);
      supplyLetters(state);
    },
  },
};
