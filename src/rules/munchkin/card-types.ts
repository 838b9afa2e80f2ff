export const RACES = ['hobbit', 'elf', 'dwarf'] as const;
export const CLASSES = ['warrior', 'wizard', 'thief', 'priest'] as const;
export type Trait = 'human' | (typeof RACES)[number] | (typeof CLASSES)[number];

export type Deck = 'door' | 'treasure';
export type Slot = 'head' | 'armour' | 'feet' | 'hands';

/** What Bad Stuff and curses do. */
export type Harm =
  | { kind: 'levels' | 'items' | 'cards'; count: number }
  | { kind: 'slot'; slot: Slot }
  | { kind: 'death' | 'race' | 'class' | 'big' | 'strongest' | 'dearest' | 'hand' | 'sink' | 'alms' };

export interface Monster {
  kind: 'monster';
  level: number;
  treasures: number;
  badStuff: Harm[];
  undead?: boolean;
  /** Added once for each of these traits that a fighter has. */
  against?: Partial<Record<Trait, number>>;
  /** Added to the die of whoever flees it. */
  escape?: number;
  /** It lets anybody of this level or below walk away. */
  spares?: number;
}

/** A curse that stays in front of its victim. */
export interface Hex {
  until: 'fight' | 'cured';
  strength?: number;
  escape?: number;
  bans?: 'gear' | 'help';
}

export interface Curse {
  kind: 'curse';
  harms: Harm[];
  hex?: Hex;
}

export interface Gear {
  kind: 'gear';
  bonus: number;
  gold: number;
  /** Without one, any number can be worn. */
  slot?: Slot;
  twoHanded?: boolean;
  big?: boolean;
  only?: Trait;
  escape?: number;
}

export type Design =
  | Monster
  | Curse
  | Gear
  | { kind: 'enhancer'; bonus: number; treasures: number }
  | { kind: 'race' | 'class'; trait: Trait }
  | { kind: 'shot'; bonus: number; gold: number }
  | { kind: 'getaway' | 'banish' | 'cure'; gold: number }
  | { kind: 'wandering' | 'divine' | 'level' };

export type Kind = Design['kind'];
export type Card = Design & { id: string; deck: Deck; copies: number };
