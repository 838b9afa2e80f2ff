import { type Answer, type Bots, HINT, type Question } from '../../machines/bot-protocol';
import type { Munchkin } from '../../machines/munchkin/game';
import { forwardMoves } from '../../rules/munchkin/forward';
import { playerAt } from '../../rules/munchkin/players';
import { fraction, seeded } from '../../rules/shared/random';
import { randomMove } from '../simple';
import { errands } from './errands';
import { expertMove, hintFor } from './expert';
import { MANNERS, mannerOf } from './mind';
import { moveByHabit } from './tactics';

/** How often a random bot pushes the game on. Wholly at random, it would undress as fast as it got on. */
const PURPOSE = 0.75;

export function think({ level, view, seat, moves, errand, must, seed }: Question<Munchkin>): Answer<Munchkin> {
  const expert = level === 'expert';
  if (level === 'idle' || (must && !expert)) return forwardMoves(view, moves)[0] ?? null;
  if (level === 'random' && !view.awaited) return null;
  const chance = seeded(seed);
  if (level === 'random') {
    return (fraction(chance) < PURPOSE ? forwardMoves(view, moves)[0] : undefined) ?? randomMove(chance, moves);
  }
  const me = playerAt(view, seat);
  const mind = { view, me, moves, chance, expert, manner: expert ? MANNERS.expert : mannerOf(me) };
  if (!expert) return moveByHabit(mind) ?? null;
  return errand === HINT ? hintFor(mind) : expertMove(mind, must);
}

export const munchkinBots: Bots<Munchkin> = { errands, think };
