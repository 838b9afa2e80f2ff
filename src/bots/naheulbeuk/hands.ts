import { heroAt, lifeLeft } from '../../rules/naheulbeuk/company';
import { fightOf, letterOn } from '../../rules/naheulbeuk/fight/cards';
import { activePower, blowsAdded, isBeaten } from '../../rules/naheulbeuk/fight/scoring';
import { isExhausted, missingLetters, wordsOf } from '../../rules/naheulbeuk/fight/spelling';
import type { Fighter, Hero, Table } from '../../rules/naheulbeuk/state';

/** What is left of a word's worth for each letter still to trade for, or that nobody holds. */
const A_TRADE_AWAY = 0.55;
const NOT_ON_THE_TABLE = 0.03;
const A_MISTAKE_AWAY = 0.8;

/** In blows. The last Wound costs far more than the first. */
export const woundCost = (hero: Hero): number => (lifeLeft(hero) <= 1 ? 6 : 2 + 2 / lifeLeft(hero));

export const mustStillAttack = (table: Table, fighter: Fighter): boolean =>
  fighter.attacks.length === 0 && heroAt(table, fighter.seat).id !== 'thief';

/** What landing a word would be worth to the Company, HITs aside. */
export function wordWorth(
  table: Table,
  fighter: Fighter,
  word: string,
  cards = [...word],
  beaten = isBeaten(table),
): number {
  if (isExhausted(word, fighter.attacks)) return 0;
  const { enemy } = fightOf(table);
  const relief = mustStillAttack(table, fighter) ? woundCost(heroAt(table, fighter.seat)) : 0;
  const charm = word === 'BISE' && enemy !== 'zangdar' && activePower(table) ? 1.5 : 0;
  const loot = word === 'MAMAN' && enemy !== 'zangdar' ? 2 : 0;
  if (beaten) return relief + charm + loot;
  const support = ['RIME', 'BIEN', 'ROT'].includes(word) ? 0.8 : 0;
  return blowsAdded(table, fighter, { word, cards, typo: false }) + support + relief + charm + loot;
}

const lettersOf = (hand: readonly string[]): string => hand.map(letterOn).join('');

export interface Aim {
  word: string;
  worth: number;
  missing: string[];
}

/** For each letter of a word: which copy of it this is, and the odds of trading for it. */
interface Need {
  letter: string;
  copy: number;
  odds: number;
}

/** Values the hands that a hero might come to hold, by the words within their reach. */
export class HandJudge {
  private readonly words: { word: string; worth: number; needs: Need[] }[];
  private readonly mistakes: number;
  private readonly letters: string;
  private readonly worthNow: number;
  private readonly gains = new Map<number, number>();

  constructor(table: Table, fighter: Fighter, beaten = isBeaten(table)) {
    const hero = heroAt(table, fighter.seat);
    const onTable = fightOf(table)
      .fighters.map(({ hand }) => lettersOf(hand))
      .join('');
    this.words = wordsOf(hero.id).map((word) => ({
      word,
      worth: wordWorth(table, fighter, word, [...word], beaten),
      needs: needsOf(word, onTable),
    }));
    this.mistakes = hero.id === 'barbarian' ? 1 : 0;
    this.letters = lettersOf(fighter.hand);
    this.worthNow = this.value(this.letters);
  }

  /** Best first. */
  aims(hand: readonly string[]): Aim[] {
    const letters = lettersOf(hand);
    return this.words
      .map(({ word, worth, needs }) => ({
        word,
        missing: missingLetters(word, hand),
        worth: worth * this.reach(needs, letters),
      }))
      .sort((first, second) => second.worth - first.worth);
  }

  /** What the hero's hand would gain by losing one card, getting another, or both. */
  gain(out: string | null, into: string | null): number {
    const key = (out?.charCodeAt(0) ?? 0) * 256 + (into?.charCodeAt(0) ?? 0);
    let gain = this.gains.get(key);
    if (gain === undefined) {
      gain = this.value(this.letters.replace(letterOn(out ?? ''), '') + letterOn(into ?? '')) - this.worthNow;
      this.gains.set(key, gain);
    }
    return gain;
  }

  /** From 1 for a word in hand down to 0 for one out of reach. */
  private reach(needs: readonly Need[], letters: string): number {
    if (letters.length < needs.length) return 0;
    let reach = 1;
    let worst = 1;
    for (const { letter, copy, odds } of needs) {
      if (copiesOf(letter, letters) >= copy) continue;
      reach *= odds;
      worst = Math.min(worst, odds);
    }
    return this.mistakes > 0 && worst < 1 ? (reach / worst) * A_MISTAKE_AWAY : reach;
  }

  private value(letters: string): number {
    let first = 0;
    let second = 0;
    for (const { needs, worth } of this.words) {
      const value = worth && worth * this.reach(needs, letters);
      second = Math.max(second, Math.min(first, value));
      first = Math.max(first, value);
    }
    return first + 0.2 * second;
  }
}

function copiesOf(letter: string, letters: string): number {
  let copies = 0;
  for (let at = letters.indexOf(letter); at >= 0; at = letters.indexOf(letter, at + 1)) copies++;
  return copies;
}

function needsOf(word: string, onTable: string): Need[] {
  return [...word].map((letter, place) => {
    const copy = copiesOf(letter, word.slice(0, place + 1));
    return { letter, copy, odds: copiesOf(letter, onTable) >= copy ? A_TRADE_AWAY : NOT_ON_THE_TABLE };
  });
}
