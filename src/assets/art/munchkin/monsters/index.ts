import type { Figure } from '../../figure';
import { type MonsterMood, monsterFigure as scaledMonster } from '../../figures/monster';
import { assembled } from './anatomy';
import { BESTIARY } from './bestiary';

export type { MonsterMood } from '../../figures/monster';

const WIDEST = 1.2;

/** The scale is the same in every mood, so a raised weapon may reach above `height`. */
export function monsterFigure(id: string, height: number, mood: MonsterMood = 'calm'): Figure {
  const parts = BESTIARY[id];
  if (!parts) throw new Error(`No figure is drawn for the monster "${id}".`);
  return scaledMonster(`munchkin:${id}`, { parts, head: (temper) => assembled(parts(temper)) }, height, mood, WIDEST);
}
