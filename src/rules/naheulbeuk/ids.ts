export const HERO_IDS = ['dwarf', 'barbarian', 'ogre', 'thief', 'sorceress', 'elf', 'minstrel', 'ranger'] as const;
export type HeroId = (typeof HERO_IDS)[number];

/** The eight wandering enemies, one to each pair of Fate tiles. */
export const WANDERER_IDS = ['goblin', 'orc', 'skeleton', 'rat', 'spider', 'troll', 'ghost', 'bat'] as const;
export const ENEMY_IDS = [
  ...WANDERER_IDS,
  'guard',
  'hound',
  'chicken',
  'mimic',
  'cook',
  'golem',
  'minotaur',
  'dragon',
  'slime',
  'armour',
  'mushroom',
  'lich',
  'zangdar',
] as const;
export type EnemyId = (typeof ENEMY_IDS)[number];

export const TEST_KINDS = [
  'speed',
  'balance',
  'climbing',
  'dexterity',
  'skill',
  'intelligence',
  'coordination',
  'endurance',
] as const;
export type TestKind = (typeof TEST_KINDS)[number];
