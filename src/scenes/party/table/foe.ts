import { bossFigure } from '../../../assets/art/dobbelaars/bosses';
import { type EnemyMood, enemyFigure } from '../../../assets/art/naheulbeuk/enemies';
import { NIGHT, RED } from '../../../assets/art/ui/palette';
import { slab } from '../../../assets/art/ui/surfaces';
import { fighterName } from '../../../narration/dobbelaars/text';
import { enemyName } from '../../../narration/naheulbeuk/text';
import type { Foe } from '../../../rules/party/state';
import { drainingBar } from '../../effects/life-bar';
import { centreOf, inset, type Node } from '../../stage/node';
import { label } from '../../widgets';
import { standing } from '../../widgets/scenery';
import type { TableContext } from '../context';
import type { Arena } from '../layout';

const NEARLY_BEATEN = 0.3;

/** As far as blows have landed. */
export const lifeShown = ({ pendingDamage }: TableContext, { life, maxLife }: Foe): number =>
  Math.min(maxLife, life + pendingDamage);

function moodOf(context: TableContext, foe: Foe): EnemyMood {
  const life = lifeShown(context, foe);
  const stance = context.stanceOf('foe');
  if (life === 0) return 'down';
  if (stance) return stance === 'attack' ? 'attack' : 'hurt';
  if (context.view.phase === 'scoring' && foe.life > 0) return 'gloat';
  return life < foe.maxLife * NEARLY_BEATEN ? 'fear' : 'calm';
}

/** The enemy of a Fight or the boss, under its life. */
export function foeNodes(context: TableContext, foe: Foe, { foe: place, bar }: Arena): Node[] {
  const { fight, index } = context.view;
  const mood = moodOf(context, foe);
  const figure = fight ? enemyFigure(fight.foe.id, place.height, mood) : bossFigure(foe.id, place.height, mood);
  const life = lifeShown(context, foe);
  const name = fight ? enemyName(fight.foe.id) : fighterName(foe.id);
  const text = bar.width > 340 ? `${name} · ${life}` : String(life);
  return [
    { ...standing('foe', figure, place.feet), enter: { y: -120, alpha: 0, ms: 480 } },
    { key: 'trough', ...centreOf(bar), picture: slab(bar.width, bar.height, NIGHT) },
    drainingBar(`life:${index}`, { ...inset(bar, 7), height: bar.height - 17 }, life / foe.maxLife, RED),
    {
      ...label('life', text, { size: 30, outlined: true }, inset(bar, 6, 2)),
      control: { label: `${name} ${life}`, rank: 80 },
    },
  ];
}
