import { best, range, required, subsets, sum, unique } from '../../lib/lists';
import { between, oneOf } from '../../lib/random';
import { BOSSES } from '../dobbelaars/content/bosses';
import { sizeOf } from '../dobbelaars/effects';
import { actionOf } from '../dobbelaars/library';
import { fits } from '../dobbelaars/needs';
import type { Tell } from './cues';
import type { Rules } from './moves';
import type { BossFight, Die, Roller, State, Table } from './state';
import { harmFoe, playersIn, score } from './table';

export const BOSS_MS = 35_000;
export const THROWS = 4;
export const DICE = 4;
const LIFE_FOR_EACH = 43;
/** The boss strikes back each time that it has lost a third of its life. */
const THIRDS = 3;
const POINTS = { damage: 4, lastBlow: 20 };
/** One of each is dealt. These treasures do nothing but damage. */
export const WEAPONS = [
  ['frying-pan', 'odd-sock', 'twin-forks'],
  ['golden-hammer'],
  ['pocket-cannon', 'firecrackers', 'eye-laser'],
];

export const bossFightOf = ({ boss }: Table): BossFight => required(boss, 'a boss');
export const rollerAt = (table: Table, seat: number): Roller => required(bossFightOf(table).rollers[seat], 'a roller');

const valuesOf = (dice: readonly Die[]): number[] => dice.map(({ value }) => value);

export function damageOf(card: string, dice: readonly Die[]): number {
  const measures = { values: valuesOf(dice), shield: 0, poison: 0, round: 1, played: 0, blocked: 0, sizes: {} };
  return sum(
    actionOf(card).effects.map((effect) =>
      effect.kind === 'damage' ? effect.hits * sizeOf(effect.amount, measures) : 0,
    ),
  );
}

/** The sets of a player's dice that a card takes: the most damage first, and then the lowest dice. */
export const waysToPlay = ({ dice, spent }: Roller, card: string): Die[][] =>
  (spent.includes(card) ? [] : subsets(dice))
    .filter((some) => fits(actionOf(card).need, valuesOf(some)))
    .sort((one, other) => damageOf(card, other) - damageOf(card, one) || sum(valuesOf(one)) - sum(valuesOf(other)));

export const canPlay = (table: Table, seat: number): boolean =>
  bossFightOf(table).cards.some((card) => waysToPlay(rollerAt(table, seat), card).length > 0);

export const areThrowsSpent = (table: Table): boolean =>
  playersIn(table).every(({ seat }) => rollerAt(table, seat).throwsLeft === 0 && !canPlay(table, seat));

export function layBoss(state: State): void {
  const life = LIFE_FOR_EACH * playersIn(state).length;
  state.boss = {
    foe: { id: oneOf(state.hidden, BOSSES).id, life, maxLife: life },
    cards: WEAPONS.map((cards) => oneOf(state.hidden, cards)),
    rollers: state.players.map(() => ({ dice: [], spent: [], throwsLeft: THROWS, isDazed: false })),
    nextDie: 0,
    strikes: 0,
  };
}

/** At whoever leads the round, and has a throw left to spoil. */
function strikeBack(state: State, tell: Tell): void {
  const fight = bossFightOf(state);
  const { life, maxLife } = fight.foe;
  if (life === 0 || (1 - life / maxLife) * THIRDS < fight.strikes + 1) return;
  fight.strikes++;
  const targets = playersIn(state).filter(({ seat }) => rollerAt(state, seat).throwsLeft > 0);
  const leader = best(targets, ({ points }) => points);
  if (!leader) return;
  rollerAt(state, leader.seat).isDazed = true;
  tell({ type: 'boss.struck', seat: leader.seat });
}

const diceCalled = ({ dice }: Roller, ids: readonly number[]): Die[] => dice.filter(({ id }) => ids.includes(id));

export const BOSS_RULES: Rules<'throw' | 'play'> = {
  // It names its throw, so that a double press spends only one.
  throw: {
    candidates: (table, seat) => [{ throwsLeft: rollerAt(table, seat).throwsLeft }],
    refusal: (table, { seat, throwsLeft }) =>
      (throwsLeft === 0 || throwsLeft !== rollerAt(table, seat).throwsLeft || canPlay(table, seat)) && 'not-now',
    apply: (state, { seat, throwsLeft }, tell) => {
      const roller = rollerAt(state, seat);
      const dice = range(DICE - Number(roller.isDazed)).map(() => ({
        id: bossFightOf(state).nextDie++,
        value: between(state.hidden, 1, 6),
      }));
      Object.assign(roller, { dice, spent: [], throwsLeft: throwsLeft - 1, isDazed: false });
      tell({ type: 'dice.thrown', seat });
    },
  },
  play: {
    candidates: (table, seat) =>
      bossFightOf(table).cards.flatMap((card) =>
        waysToPlay(rollerAt(table, seat), card).map((dice) => ({ card, dice: dice.map(({ id }) => id) })),
      ),
    refusal: (table, { seat, card, dice: ids }) => {
      const roller = rollerAt(table, seat);
      const dice = diceCalled(roller, ids);
      const isOpen = bossFightOf(table).cards.includes(card) && !roller.spent.includes(card);
      const areHeld = dice.length === ids.length && unique(ids).length === ids.length;
      return !(isOpen && areHeld && fits(actionOf(card).need, valuesOf(dice))) && 'no-such-thing';
    },
    apply: (state, { seat, card, dice: ids }, tell) => {
      const roller = rollerAt(state, seat);
      const count = damageOf(card, diceCalled(roller, ids));
      const isLast = count >= bossFightOf(state).foe.life;
      roller.dice = roller.dice.filter(({ id }) => !ids.includes(id));
      roller.spent.push(card);
      tell({ type: 'card.played', seat, card, count });
      score(state, seat, POINTS.damage * count + (isLast ? POINTS.lastBlow : 0), tell);
      harmFoe(state, count, tell);
      strikeBack(state, tell);
    },
  },
};
