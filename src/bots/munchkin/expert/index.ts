import type { Move } from '../../../rules/munchkin/moves';
import type { Mind } from '../mind';
import { answerOffer, moveByHabit } from '../tactics';
import { inTheRoom } from '../turns';
import { answerFight } from './fighting';
import { Foresight } from './foresight';
import { appealOfTrouble, type Expert, priceOfHelp, worthOfHelp } from './judging';

const expertOf = (mind: Mind): Expert => ({ ...mind, foresight: new Foresight(mind) });

/** Searches wherever hidden cards bear on the choice. `isPressed`: the other bots have all had their say. */
export function expertMove(mind: Mind, isPressed: boolean): Move | null {
  const expert = expertOf(mind);
  switch (mind.view.awaited && mind.view.phase) {
    case 'turn.room':
      return inTheRoom(expert, (monster) => appealOfTrouble(expert, monster)) ?? null;
    case 'fight.answering':
      return answerFight(expert, isPressed);
    case 'haggle':
      return answerOffer(expert, { priceOfHelp, worthOfHelp });
    default:
      return moveByHabit(expert) ?? null;
  }
}

/** The expert's move without its table talk. Somebody whom a fight does not wait for may still do well to join in. */
export function hintFor(mind: Mind): Move | null {
  const { view, me } = mind;
  const isUnasked = view.phase === 'fight.answering' && !view.awaited && !me.dead;
  const move = isUnasked ? answerFight(expertOf(mind), true) : expertMove(mind, true);
  if (!move || (isUnasked && move.type === 'pass')) return null;
  const { say, ...silent } = move;
  return say === 'threat' ? move : silent;
}
