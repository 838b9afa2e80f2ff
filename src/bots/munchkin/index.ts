import { CHARACTERS } from '../../assets/content/munchkin/characters';
import { type Answer, type Bots, HINT, type Question } from '../../machines/bot-protocol';
import type { Munchkin } from '../../machines/munchkin/game';
import { forwardMoves } from '../../rules/munchkin/forward';
import { haggleOf } from '../../rules/munchkin/haggle';
import type { Move } from '../../rules/munchkin/moves';
import { playerAt } from '../../rules/munchkin/players';
import { fraction, seeded } from '../../rules/shared/random';
import { randomMove } from '../simple';
import { errands } from './errands';
import { answerFight, flee, wriggle } from './fighting';
import { answerHelp } from './hiring';
import { choose, grudgeAgainst, MANNERS, type Mind } from './mind';
import { answerTrade } from './trading';
import { beforeTheDoor, groom, inTheRoom, tidyUp } from './turns';
import { worth } from './worth';

function answerOffer(mind: Mind): Move {
  const { terms } = haggleOf(mind.view);
  return terms.kind === 'help' ? answerHelp(mind, terms) : answerTrade(mind, terms);
}

const TACTICS: Record<string, (mind: Mind) => Move | undefined> = {
  'turn.door': beforeTheDoor,
  'turn.room': inTheRoom,
  'turn.tidying': tidyUp,
  'fight.answering': answerFight,
  'fight.fleeing': flee,
  'fight.caught': wriggle,
  'fight.sharing': (mind) => choose(mind, 'pick', ({ card }) => worth(mind.view, mind.me, card)),
  haggle: answerOffer,
  loss: (mind) => choose(mind, 'surrender', ({ card }) => -worth(mind.view, mind.me, card)),
  death: (mind) => choose(mind, 'plunder', ({ card }) => worth(mind.view, mind.me, card)),
  charity: (mind) =>
    choose(
      mind,
      'give',
      ({ card, target }) => -worth(mind.view, mind.me, card) - (target === null ? 0 : grudgeAgainst(mind, target)),
    ),
};

export function think({ level, view, seat, moves, errand, must, seed }: Question<Munchkin>): Answer<Munchkin> {
  if ((must && errand !== HINT) || level === 'idle') return forwardMoves(view, moves)[0] ?? null;
  const chance = seeded(seed);
  if (level === 'random') {
    if (!view.awaited) return null;
    // Wholly at random, it would undress and give things away about as fast as it got on.
    return (fraction(chance) < 0.5 ? forwardMoves(view, moves)[0] : undefined) ?? randomMove(chance, moves);
  }
  const me = playerAt(view, seat);
  const expert = level === 'expert';
  const mind = { view, me, moves, chance, expert, manner: MANNERS[expert ? 'expert' : CHARACTERS[me.character]] };
  return (view.awaited ? TACTICS[view.phase]?.(mind) : groom(mind)) ?? null;
}

export const munchkinBots: Bots<Munchkin> = { errands, think };
