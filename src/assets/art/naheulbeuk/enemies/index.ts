import type { EnemyId } from '../../../../rules/naheulbeuk/ids';
import type { Figure } from '../../figure';
import type { Monster, Temper } from '../../figures/monster';
import { emblem, figureOf, reachOf } from '../../figures/render';
import type { Picture } from '../../paint/picture';
import { chicken, dragon, hound } from './beasts';
import { cook, goblin, minotaur, orc, troll } from './brutes';
import { armour, golem, guard } from './garrison';
import { mimic, mushroom, slime } from './oddities';
import { ghost, lich, skeleton } from './undead';
import { bat, rat, spider } from './vermin';
import { zangdar } from './zangdar';

export type EnemyMood = 'calm' | 'hurt' | 'gloat';

const MONSTERS: Record<EnemyId, Monster> = {
  goblin,
  orc,
  skeleton,
  rat,
  spider,
  troll,
  ghost,
  bat,
  guard,
  hound,
  chicken,
  mimic,
  cook,
  golem,
  minotaur,
  dragon,
  slime,
  armour,
  mushroom,
  lich,
  zangdar,
};
const TEMPERS: Record<EnemyMood, Temper> = { calm: 'grumpy', hurt: 'hurt', gloat: 'gloat' };
const WIDEST = 1.15;

export function enemyHead(id: EnemyId, size: number): Picture {
  return emblem(`enemy-head:${id}`, size, () => MONSTERS[id].head('grumpy'));
}

/** The scale is the same in every mood, so a raised weapon may reach above `height`. */
export function enemyFigure(id: EnemyId, height: number, mood: EnemyMood = 'calm'): Figure {
  return figureOf(`enemy:${id}:${mood}`, height, () => {
    const reach = (temper: Temper): ReturnType<typeof reachOf> => reachOf(MONSTERS[id].parts(temper));
    const width = Math.max(...Object.values(TEMPERS).map((temper) => reach(temper).width));
    return {
      parts: MONSTERS[id].parts(TEMPERS[mood]),
      scale: height * Math.min(1 / reach('grumpy').height, WIDEST / width),
    };
  });
}
