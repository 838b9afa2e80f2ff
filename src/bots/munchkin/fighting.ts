import { canTeamUp, fightOf, type Tally, tally, tallyWithHelper } from '../../rules/munchkin/fight/tally';
import type { Move } from '../../rules/munchkin/moves';
import { is, playerAt } from '../../rules/munchkin/players';
import type { Remark } from '../../rules/munchkin/remarks';
import { sum } from '../../rules/shared/lists';
import { firstOf } from '../simple';
import { askForHelp, demand, priceOfHelp, stakeOf } from './hiring';
import { choose, grudgeAgainst, happens, type Mind } from './mind';
import { type Plan, planFor, playsFor } from './plans';
import { badStuffFor, LEVEL, menace, riskOfFleeing, THE_GAME, TREASURE, worth } from './worth';

function defend(mind: Mind, now: Tally): Move | undefined {
  if (now.winning) return undefined;
  const { view, me } = mind;
  const fight = fightOf(view);
  const plays = playsFor(mind, 'heroes', now);
  const plan = planFor(plays, -now.lead);
  const fightOn = (limit: number): Move | undefined => {
    if (!plan || plan.cost > limit) return undefined;
    const isRiposte = fight.meddlers.length > 0 && plan.first.type === 'throw' && happens(mind, 0.5);
    return isRiposte ? { ...plan.first, say: 'comeback' } : plan.first;
  };
  if (fight.fighter !== me.seat) {
    const share = TREASURE * (fight.deal?.treasures ?? 0) + (is(me, 'elf') ? LEVEL : 0);
    return fightOn(now.champions.includes(me.seat) ? THE_GAME : share + riskOfFleeing(view, me));
  }
  const ownSwing = Math.min(4, sum(plays.map(({ swing }) => swing)));
  const trifle = now.champions.length > 0 ? LEVEL : 1 + 0.4 * TREASURE * now.treasures;
  return fightOn(trifle) ?? askForHelp(mind, now, ownSwing) ?? fightOn(stakeOf(mind, now));
}

/** With the game at stake everything goes in, enough or not: the next rival may have the rest. */
function stopTheWin(mind: Mind, now: Tally): Move | undefined {
  const plays = playsFor(mind, 'monsters', now);
  const move = planFor(plays, now.lead + 1)?.first ?? plays[0]?.move;
  return move && (fightOf(mind.view).meddlers.includes(mind.me.seat) ? move : { ...move, say: 'stop-win' });
}

/** Joins a fight uninvited. One such approach a fight is plenty. */
function approach(mind: Mind, say: 'volunteer' | 'threat'): Move | undefined {
  const { view, me, manner } = mind;
  const { fighter, helper, meddlers } = fightOf(view);
  const hasTalked = view.turn.approaches.some(({ kind }) => kind === 'help');
  if (helper !== null || hasTalked || meddlers.includes(me.seat) || !canTeamUp(me, playerAt(view, fighter)))
    return undefined;
  const price = priceOfHelp(mind);
  if (typeof price === 'string' || !tallyWithHelper(view, me.seat).winning) return undefined;
  const terms = demand(mind, say === 'threat' ? Math.max(1, 0.35 * tally(view).treasures) : price + manner.markup / 2);
  return terms && { type: 'propose', seat: me.seat, target: fighter, terms, say };
}

function extort(mind: Mind, now: Tally, plan: Plan | undefined): Move | undefined {
  const { manner, me } = mind;
  const isCredible = plan !== undefined || (me.hand.length >= 2 && now.lead <= 6);
  if (now.treasures < 2 || !isCredible || !happens(mind, plan ? manner.threatens / 2 : manner.bluffs)) return undefined;
  return approach(mind, 'threat');
}

function spoil(mind: Mind, now: Tally): Move | undefined {
  const { view, me, manner } = mind;
  const { fighter, defied, meddlers } = fightOf(view);
  const plan = planFor(playsFor(mind, 'monsters', now), now.lead + 1);
  const isIn = meddlers.includes(me.seat);
  if (defied.includes(me.seat) && !isIn) {
    if (plan) return { ...plan.first, say: 'as-promised' };
    return {
      type: 'pass',
      seat: me.seat,
      say: fightOf(view).helper === null && meddlers.length === 0 ? 'only-bluffing' : undefined,
    };
  }
  const danger = menace(view, me, playerAt(view, fighter));
  const spite = grudgeAgainst(mind, fighter) * manner.memory;
  const urge = (mind.expert ? 0.6 : 0.8) * danger + spite + manner.mischief + 0.15 * now.treasures + Number(isIn) / 2;
  const threat = danger < 2 && spite < 1 ? extort(mind, now, plan) : undefined;
  if (threat || !plan || plan.cost > urge) return threat;
  const say: Remark = spite >= 1 && danger < 3 ? 'revenge' : danger >= 1.5 ? 'stop-leader' : 'meddle';
  return isIn ? plan.first : { ...plan.first, say };
}

/** Professes to hold nothing, truly or not, while somebody is on the brink of winning. */
function shrug(mind: Mind, now: Tally): Remark | undefined {
  const { view, me } = mind;
  const { fighter, boosts, foes, meddlers } = fightOf(view);
  const isFresh = boosts.length === 0 && meddlers.length === 0 && foes.length === 1;
  const isTense = now.winning && fighter !== me.seat && playerAt(view, fighter).level >= view.goal - 2;
  return isFresh && isTense && happens(mind, 0.15) ? 'empty-handed' : undefined;
}

export function answerFight(mind: Mind): Move {
  const { view, me } = mind;
  const { fighter, helper, foes, meddlers } = fightOf(view);
  const now = tally(view);
  const decide = (): Move | undefined => {
    if (foes.length === 0) return undefined;
    if (now.champions.length > 0 && !now.champions.includes(me.seat)) {
      if (now.winning) return stopTheWin(mind, now);
      if (me.seat !== fighter) return is(me, 'elf') ? approach(mind, 'volunteer') : undefined;
    }
    if (me.seat === fighter || me.seat === helper) return defend(mind, now);
    if (now.winning) return spoil(mind, now);
    const eagerness = is(me, 'elf') ? 0.7 : 0.15 - 0.1 * grudgeAgainst(mind, fighter);
    return meddlers.length === 0 && happens(mind, mind.expert ? 0.8 : eagerness)
      ? approach(mind, 'volunteer')
      : undefined;
  };
  return decide() ?? { type: 'pass', seat: me.seat, say: shrug(mind, now) };
}

/** The worst monster first: after a death the others no longer matter. */
export const flee = (mind: Mind): Move | undefined =>
  choose(mind, 'flee', ({ monster }) => badStuffFor(mind.view, mind.me, monster));

export function wriggle(mind: Mind): Move | undefined {
  const { view, me, moves } = mind;
  const { stumble } = fightOf(view);
  if (!stumble) return undefined;
  const damage = badStuffFor(view, me, stumble.monster);
  return (
    choose(mind, 'fly', ({ card }) => damage / stumble.short - worth(view, me, card), 0) ??
    choose(mind, 'reroll', ({ card }) => damage / 3 - worth(view, me, card), 0) ??
    choose(mind, 'getaway', () => damage, 1.5) ??
    firstOf(moves, 'submit')
  );
}
