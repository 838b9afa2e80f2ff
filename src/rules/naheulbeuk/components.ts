import type { HeroId } from './ids';
import type { Power, Step } from './script';

export type Colour = 'green' | 'orange' | 'red';
export type Level = 1 | 2 | 3;
type ByLevel = readonly [number, number, number];

export interface Keyword {
  word: string;
  blows: ByLevel;
}

export type WeaponClass = 'blade' | 'heavy' | 'bow' | 'magic';

export interface Booklet {
  id: HeroId;
  wounds: ByLevel;
  hand: ByLevel;
  /** Two short words, then the special attack. */
  words: readonly [Keyword, Keyword, Keyword];
  /** The talent's strength: a count, or the lucky colours out of 8. */
  talent: ByLevel;
  weapons: readonly WeaponClass[];
  /** Per cent chance that a bot passes a plain Test with this hero. */
  knack: number;
}

export interface FightCard {
  id: string;
  letter: string;
  hit: boolean;
  /** Marked 5+: left out with three or four players. */
  bigTable: boolean;
}

export interface Enemy {
  /** For 3, 4, 5 and 6 heroes. */
  resistance: readonly [number, number, number, number];
  power: Power | null;
}

export type SearchUse =
  | { kind: 'trap'; steps: Step[] }
  | { kind: 'loot'; gold: number }
  | { kind: 'food'; heals: number; cures?: boolean }
  | { kind: 'weapon'; weapon: WeaponClass; on: 'first' | 'each' | 'special'; blows: number }
  | { kind: 'gear'; perk: Perk; amount: number }
  | { kind: 'potion'; heals: number; cures?: boolean }
  | { kind: 'bomb' }
  | { kind: 'instrument' };
export type Perk = 'shield' | 'hand' | 'luck' | 'grip';

export type SearchCard = SearchUse & { id: string; copies: number; xp: boolean };
