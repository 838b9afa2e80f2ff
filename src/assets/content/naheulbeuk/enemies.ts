import type { Enemy } from '../../../rules/naheulbeuk/components';
import type { EnemyId } from '../../../rules/naheulbeuk/ids';

export const ENEMIES: Record<EnemyId, Enemy> = {
  goblin: { resistance: [6, 8, 10, 12], power: { kind: 'aftermath', effect: 'pay', who: 'richest' } },
  orc: { resistance: [11, 14, 17, 20], power: null },
  skeleton: { resistance: [9, 12, 15, 17], power: { kind: 'sting', letter: 'O' } },
  rat: { resistance: [7, 9, 11, 13], power: { kind: 'aftermath', effect: 'poison', who: 'battered' } },
  spider: { resistance: [8, 11, 13, 16], power: { kind: 'no-repeats' } },
  troll: { resistance: [9, 12, 15, 17], power: { kind: 'regrow', blows: 1 } },
  ghost: { resistance: [9, 12, 15, 17], power: { kind: 'no-weapons' } },
  bat: { resistance: [7, 9, 11, 13], power: { kind: 'shrug' } },
  guard: { resistance: [8, 10, 13, 15], power: { kind: 'ambush', who: 'prems', hits: 1 } },
  hound: { resistance: [8, 11, 13, 16], power: { kind: 'ambush', who: 'prems', hits: 2 } },
  chicken: { resistance: [8, 10, 12, 15], power: { kind: 'ambush', who: 'all', hits: 1 } },
  mimic: { resistance: [10, 13, 16, 19], power: { kind: 'aftermath', effect: 'lose-item', who: 'laggard' } },
  cook: { resistance: [9, 12, 15, 17], power: { kind: 'sting', letter: 'M' } },
  golem: { resistance: [8, 11, 13, 16], power: { kind: 'armour' } },
  minotaur: { resistance: [11, 14, 17, 20], power: { kind: 'aftermath', effect: 'wound', who: 'laggard' } },
  dragon: { resistance: [11, 15, 18, 21], power: { kind: 'brutal' } },
  slime: { resistance: [7, 9, 11, 13], power: { kind: 'regrow', blows: 2 } },
  armour: { resistance: [9, 12, 15, 17], power: { kind: 'sting', letter: 'T' } },
  mushroom: { resistance: [9, 12, 15, 17], power: { kind: 'aftermath', effect: 'poison', who: 'champion' } },
  lich: { resistance: [10, 13, 16, 19], power: { kind: 'aftermath', effect: 'curse', who: 'champion' } },
  zangdar: { resistance: [18, 24, 29, 34], power: null },
};
