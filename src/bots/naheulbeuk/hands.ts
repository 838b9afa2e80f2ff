import { heroAt, lifeLeft } from '../../rules/naheulbeuk/company';
import { fightOf, letterOn } from '../../rules/naheulbeuk/fight/cards';
import { activePower, blowsAdded, isBeaten } from '../../rules/naheulbeuk/fight/scoring';
import { isExhausted, missingLetters, wordsOf } from '../../rules/naheulbeuk/fight/spelling';
import { companionsOf } from '../../rules/naheulbeuk/fight/trading';
import type { Fighter, Hero, Table } from '../../rules/naheulbeuk/state';

/** What is left of a word's worth for each letter still to trade for, or that nobody holds. */
const A_TRADE_AWAY = 0.55;
const NOT_ON_THE_TABLE = 0.12;

/** In blows. The last Wound costs far more than the first. */
export const woundCost = (hero: Hero): number => (lifeLeft(hero) <= 1 ? 6 : 2 + 2 / lifeLeft(hero));

export const mustStillAttack = (table: Table, fighter: Fighter): boolean =>
  fighter.attacks.length === 0 && heroAt(table, fighter.seat).id !== 'thief';

/** What landing a word would be worth to the Company, HITs aside. */
export function wordWorth(table: Table, fighter: Fighter, word: string, cards = [...word]): number {
  if (isExhausted(word, fighter.attacks)) return 0;
  const { enemy } = fightOf(table);
  const relief = mustStillAttack(table, fighter) ? woundCost(heroAt(table, fighter.seat)) : 0;
  const charm = word === 'BISE' && enemy !== 'zangdar' && activePower(table) ? 1.5 : 0;
  const loot = word === 'MAMAN' && enemy !== 'zangdar' ? 2 : 0;
  if (isBeaten(table)) return relief + charm + loot;
  const support = ['RIME', 'BIEN', 'ROT'].includes(word) ? 0.8 : 0;
  return blowsAdded(table, fighter, { word, cards, typo: false }) + support + relief + charm + loot;
}

export interface Aim {
  word: string;
  worth: number;
  missing: string[];
}

/** Values the hands that a hero might come to hold, by the words within their reach. */
export class HandJudge {
  private readonly words: { word: string; worth: number }[];
  private readonly onTable: Set<string>;
  private readonly mistakes: number;
  private readonly known = new Map<string, number>();

  constructor(table: Table, fighter: Fighter) {
    const hero = heroAt(table, fighter.seat);
    this.words = wordsOf(hero.id).map((word) => ({ word, worth: wordWorth(table, fighter, word) }));
    this.onTable = new Set(companionsOf(table, fighter.seat).flatMap(({ hand }) => hand.map(letterOn)));
    this.mistakes = hero.id === 'barbarian' ? 1 : 0;
  }

  /** Best first. */
  aims(hand: readonly string[]): Aim[] {
    const aims = this.words.map(({ word, worth }) => {
      const missing = missingLetters(word, hand);
      const odds = missing.map((letter) => (this.onTable.has(letter) ? A_TRADE_AWAY : NOT_ON_THE_TABLE)).sort();
      const reach = odds.reduce((all, one, index) => all * (index < this.mistakes ? 0.8 : one), 1);
      return { word, missing, worth: hand.length < word.length ? 0 : worth * reach };
    });
    return aims.sort((first, second) => second.worth - first.worth);
  }

  value(hand: readonly string[]): number {
    const key = hand.map(letterOn).sort().join('');
    let value = this.known.get(key);
    if (value === undefined) {
      const [first, second] = this.aims(hand);
      value = (first?.worth ?? 0) + 0.2 * (second?.worth ?? 0);
      this.known.set(key, value);
    }
    return value;
  }

  /** What the hand would gain by losing one card, getting another, or both. */
  gain(hand: readonly string[], out: string | null, into: string | null): number {
    return this.value([...hand.filter((card) => card !== out), ...(into ? [into] : [])]) - this.value(hand);
  }
}
