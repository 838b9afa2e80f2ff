import type { Figure } from '../../figure';
import type { Expression } from '../../figures/face';
import { figureOf, reachOf } from '../../figures/render';
import { BESTIARY } from './bestiary';

export type MonsterMood = 'calm' | 'hurt' | 'gloat';

const TEMPERS: Record<MonsterMood, Expression> = { calm: 'grumpy', hurt: 'hurt', gloat: 'gloat' };
const WIDEST = 1.2;

/** The scale is the same in every mood, so a raised weapon may reach above `height`. */
export function monsterFigure(id: string, height: number, mood: MonsterMood = 'calm'): Figure {
  const anatomy = BESTIARY[id];
  if (!anatomy) throw new Error(`No figure is drawn for the monster "${id}".`);
  return figureOf(`munchkin:${id}:${mood}`, height, () => {
    const reach = reachOf(anatomy('grumpy'));
    return { parts: anatomy(TEMPERS[mood]), scale: height * Math.min(1 / reach.height, WIDEST / reach.width) };
  });
}
