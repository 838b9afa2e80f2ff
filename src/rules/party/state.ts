import type { Chance } from '../../lib/random';
import type { EnemyId } from '../naheulbeuk/ids';

export type Act = 'fight' | 'speed' | 'boss' | 'showdown';

export const TITLES = ['naheulbeuk', 'dobbelaars', 'munchkin'] as const;
export type Title = (typeof TITLES)[number];

export interface Options {
  seed: string;
  seats: { person: boolean; character: string; name?: string }[];
  /** Every act and character is from this title. */
  only?: Title;
}

export interface Player {
  seat: number;
  character: string;
  /** Replaces the character's name. */
  name: string | null;
  /** Nobody plays for a person who is `gone`. */
  status: 'person' | 'bot' | 'gone';
  points: number;
  /** Those of them that come from this act. */
  gained: number;
}

export interface LetterCard {
  id: number;
  letter: string;
}

export interface Speller {
  word: string;
  /** The places of the letters that it lacks. */
  gaps: number[];
  /** What was left on the clock when the word, or its last letter, came. */
  waitingSince: number;
  hand: LetterCard[];
  slams: number;
}

export interface Foe<Id extends string = string> {
  id: Id;
  life: number;
  maxLife: number;
}

export interface Fight {
  foe: Foe<EnemyId>;
  spellers: Speller[];
  nextCard: number;
  /** By letter, what was left on the clock when it was last given. */
  givenAt: Record<string, number>;
}

export interface Juggler {
  catches: number;
  /** The first that has yet to end. */
  attempt: number;
  isFlying: boolean;
}

export interface Die {
  id: number;
  value: number;
}

export interface Roller {
  dice: Die[];
  /** The cards that this throw has used. */
  spent: string[];
  throwsLeft: number;
  /** The boss has struck, so the next throw is a die short. */
  isDazed: boolean;
}

export interface BossFight {
  foe: Foe;
  /** Everybody has the same. */
  cards: string[];
  rollers: Roller[];
  nextDie: number;
  strikes: number;
}

export interface Duellist {
  level: number;
  monster: string;
  hand: string[];
  /** On this player's fight: their own cards count for them, and anybody else's for the monster. */
  laid: { from: number; card: string }[];
  hasWon: boolean | null;
}

export interface Showdown {
  /** From 0. */
  door: number;
  duellists: Duellist[];
  isFaceUp: boolean;
}

export interface Table {
  players: Player[];
  acts: Act[];
  /** The place of the present one among them. */
  index: number;
  /** Milliseconds of the present phase. */
  left: number;
  fight: Fight | null;
  jugglers: Juggler[] | null;
  boss: BossFight | null;
  showdown: Showdown | null;
  isOver: boolean;
}

export interface State extends Table {
  hidden: Chance;
}

/** The table, with every card that is not this seat's own face down until a showdown turns them up. */
export interface View extends Table {
  phase: string;
}
