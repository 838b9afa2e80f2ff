import { best } from '../../lib/lists';
import { type Chance, fraction, oneOf, seeded } from '../../lib/random';
import type { PartyRound } from '../../machines/party/game';
import { damageOf, rollerAt } from '../../rules/party/boss';
import { catcherOf, spellerAt } from '../../rules/party/fight';
import type { Move, MoveOf } from '../../rules/party/moves';
import { duellistAt, strengthsOf } from '../../rules/party/showdown';
import { jugglerAt } from '../../rules/party/speed';
import type { View } from '../../rules/party/state';
import { isIn } from '../../rules/party/table';
import type { Bots, BotTask } from '../protocol';
import { firstOf } from '../simple';

/** About a newcomer's pace, so that a lone visitor can beat them. */
const PAUSES: Record<string, BotTask['pause']> = {
  fight: [1400, 2600],
  speed: [1100, 1900],
  boss: [1500, 2700],
  'showdown.laying': [2000, 4500],
};
const CATCH_CHANCE = 0.5;
/** How far ahead of its monster a bot wants to be before it meddles. */
const SAFE_LEAD = 2;

const ofType = <Type extends Move['type']>(moves: readonly Move[], type: Type): MoveOf<Type>[] =>
  moves.filter((move): move is MoveOf<Type> => move.type === type);

function fightMove(view: View, seat: number, moves: readonly Move[]): Move | undefined {
  const wanted = spellerAt(view, seat).hand.find(({ letter }) => catcherOf(view, seat, letter) !== undefined);
  return firstOf(moves, 'slam') ?? (wanted && { type: 'give', seat, card: wanted.id });
}

function bossMove(view: View, seat: number, moves: readonly Move[]): Move | undefined {
  const diceOf = (ids: readonly number[]) => rollerAt(view, seat).dice.filter(({ id }) => ids.includes(id));
  return best(ofType(moves, 'play'), ({ card, dice }) => damageOf(card, diceOf(dice))) ?? firstOf(moves, 'throw');
}

function showdownMove(view: View, seat: number, moves: readonly Move[], chance: Chance): Move | undefined {
  const [own, monster] = strengthsOf(view, seat);
  const attacks = duellistAt(view, seat).laid.filter(({ from }) => from !== seat).length;
  const isSafe = own - monster >= SAFE_LEAD * (1 + attacks);
  const fitting = ofType(moves, 'lay').filter(({ target }) => (target !== seat) === isSafe);
  return fitting.length > 0 ? oneOf(chance, fitting) : moves[0];
}

/** They keep a lone visitor company. */
export const partyBots: Bots<PartyRound> = {
  tasks: (view, seat) => {
    const pause = PAUSES[view.phase];
    return pause && isIn(view, seat) ? [{ name: view.phase, pause }] : [];
  },
  think: ({ view, seat, moves, seed }) => {
    const chance = seeded(seed);
    if (view.fight) return fightMove(view, seat, moves) ?? null;
    if (view.boss) return bossMove(view, seat, moves) ?? null;
    if (view.showdown) return showdownMove(view, seat, moves, chance) ?? null;
    const landing = fraction(chance) < CATCH_CHANCE ? 'catch' : 'drop';
    return firstOf(moves, jugglerAt(view, seat).isFlying ? landing : 'flick') ?? null;
  },
};
