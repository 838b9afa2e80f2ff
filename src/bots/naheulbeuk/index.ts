import type { Answer, Bots, Question } from '../../machines/bot-protocol';
import type { Naheulbeuk } from '../../machines/naheulbeuk/game';
import { heroAt } from '../../rules/naheulbeuk/company';
import type { Move } from '../../rules/naheulbeuk/moves';
import { seeded } from '../../rules/shared/random';
import { firstOf, randomMove } from '../simple';
import { answerOffer, brawl } from './brawl';
import { pickHero, voteOnChoice, voteOnRest } from './choices';
import { decideOnFind, salvage, spendRest, tendSelf } from './chores';
import { errands } from './errands';
import { flipTile } from './memory';
import type { Mind } from './mind';
import { prepare, transfer } from './talents';

const CASUAL_SLIPS = 0.6;

/** The moves without which the game cannot go on. */
const DUTIES: Move['type'][] = [
  'proceed',
  'vote',
  'pick',
  'ready',
  'transfer',
  'delegate',
  'flip',
  'read',
  'keep',
  'draw-booklet',
  'salvage',
  'end-fight',
];

const TACTICS: Record<string, (mind: Mind) => Move | undefined> = {
  'room.choosing': voteOnChoice,
  'room.picking': pickHero,
  'fight.preparing': prepare,
  'fight.brawling': brawl,
  'fight.settling': transfer,
  'test.briefing': ({ moves }) => firstOf(moves, 'begin', 'delegate'),
  'test.matching': flipTile,
  search: decideOnFind,
  'death.drawing': ({ chance, moves }) => randomMove(chance, moves),
  'death.salvaging': salvage,
  camp: (mind) => tendSelf(mind) ?? voteOnRest(mind),
  rest: spendRest,
};

function duty({ view, moves }: Question<Naheulbeuk>): Move | undefined {
  return (view.fight?.trickAsked ? firstOf(moves, 'trick') : undefined) ?? firstOf(moves, ...DUTIES);
}

export function think(question: Question<Naheulbeuk>): Answer<Naheulbeuk> {
  const { level, view, seat, moves, errand, must } = question;
  if (must) return duty(question) ?? null;
  if (level === 'idle') return null;
  const chance = seeded(question.seed);
  if (level === 'random') return randomMove(chance, moves);
  const mind = { view, hero: heroAt(view, seat), moves, chance, slips: level === 'casual' ? CASUAL_SLIPS : 0 };
  if (errand.startsWith('answer')) return answerOffer(mind) ?? null;
  const tactic = TACTICS[view.phase];
  return (tactic ? tactic(mind) : firstOf(moves, 'proceed')) ?? null;
}

export const naheulbeukBots: Bots<Naheulbeuk> = { errands, think };
