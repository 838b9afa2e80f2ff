import { t } from '../../platform/dobbelaars/text';
import type { Move } from '../../rules/dobbelaars/moves';
import { cardsOf, ownerOf } from '../../rules/dobbelaars/table';
import type { Hint } from '../kit/coaching';
import { centreOf, type Frame } from '../kit/node';
import type { Perch } from '../kit/note';
import type { Desk } from './desk';
import type { Hands } from './hands';
import type { Layout } from './layout';

/** In order of urgency. Each name is a key under `coach` in the locale files. */
export function hintsFor(desk: Desk, hands: Hands): Hint[] {
  const { actor, held, staged } = hands;
  const can = (type: Move['type']): boolean => desk.moves(type).length > 0;
  const hint = (name: string, learntBy: string, target: Hint['target']): Hint => ({
    name,
    learntBy,
    target,
    text: () => t(`coach.${name}`),
  });
  const plays = desk.moves('play').filter(({ seat }) => seat === actor?.seat);
  const lit = actor && held && cardsOf(actor).find((card) => hands.takes(card, held));
  const curse = plays.find(({ card }) => !ownerOf(desk.view, card))?.card;
  const isIdle = !hands.isMidway;
  return [
    hint('shop', 'ready', () => can('buy') && `card:${desk.moves('buy')[0]?.card}`),
    hint('bossDie', 'roll-boss-die', () => can('roll-boss-die') && 'roll-boss-die'),
    hint('roll', 'roll', () => can('roll') && 'roll'),
    hint('confirm', 'confirm', () => (staged && !held && hands.foresee(staged.card) ? `card:${staged.card}` : false)),
    hint('place', 'play', () => lit && `card:${lit}`),
    hint('pick', 'play', () => isIdle && plays[0] && `die:${plays[0].dice[0]}`),
    hint('curse', 'end-turn', () => isIdle && curse && `card:${curse}`),
    hint('end', 'end-turn', () => isIdle && plays.length === 0 && can('end-turn') && 'end-turn'),
    hint(
      'power',
      'power',
      () => isIdle && desk.view.round === 2 && desk.view.placed.length === 0 && can('power') && 'card:power',
    ),
  ];
}

/** Over the boss's body, where it hides nothing that must be read. */
export function perchIn({ boss }: Layout, { portrait }: Frame): Perch {
  return { x: centreOf(boss).x, bottom: boss.y + boss.height - 30, width: Math.min(portrait ? 300 : 340, boss.width) };
}
