import type { Figure } from '../figure';
import { type Biped, type Posture, poseBiped } from './body';
import type { Drawing } from './marks';
import { figureOf, type Part, reachOf } from './render';

export type Temper = 'grumpy' | 'hurt' | 'gloat';

export interface Monster {
  head(temper: Temper): Drawing;
  parts(temper: Temper): Part[];
}

const POSTURES: Record<Temper, Posture> = { grumpy: 'stand', hurt: 'flinch', gloat: 'cheer' };

export function upright(biped: Biped): Monster {
  return { head: biped.head, parts: (temper) => poseBiped(biped, POSTURES[temper], temper) };
}

export type MonsterMood = 'calm' | 'hurt' | 'gloat';

const TEMPERS: Record<MonsterMood, Temper> = { calm: 'grumpy', hurt: 'hurt', gloat: 'gloat' };

/** The scale is the same in every mood, so a raised weapon may reach above `height`. `widest` is in heights. */
export function monsterFigure(
  name: string,
  monster: Monster,
  height: number,
  mood: MonsterMood,
  widest: number,
): Figure {
  return figureOf(`${name}:${mood}`, height, () => {
    const reach = (temper: Temper): ReturnType<typeof reachOf> => reachOf(monster.parts(temper));
    const width = Math.max(...Object.values(TEMPERS).map((temper) => reach(temper).width));
    return {
      parts: monster.parts(TEMPERS[mood]),
      scale: height * Math.min(1 / reach('grumpy').height, widest / width),
    };
  });
}
