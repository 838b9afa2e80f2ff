import { sameItems, unique } from '../shared/lists';
import { CAPS } from './harm';
import { actionOf, isCurse } from './library';
import { maxDice } from './market';
import { treasuresFor } from './setup';
import type { State } from './state';
import { allDice } from './table';

const isWithin = (value: number, min: number, max: number): boolean =>
  Number.isInteger(value) && value >= min && value <= max;
const areDistinct = (items: readonly (string | number)[]): boolean => unique(items).length === items.length;

/** What must be true after every move; returns what is not. */
export function violations(state: State): string[] {
  const { players, boss, hidden, battle } = state;
  const fighters = boss ? [boss, ...players] : players;
  const dice = allDice(state);
  const piles = [
    hidden.treasureDeck,
    state.market,
    state.discards,
    battle?.offer?.cards ?? [],
    ...players.map(({ treasures }) => treasures),
  ];
  const truths: Record<string, boolean> = {
    'every treasure is somewhere, once': sameItems(piles.flat(), treasuresFor(players.length)),
    'no curse, boss or character comes twice': areDistinct([
      ...state.curses,
      ...state.beaten,
      ...fighters.map(({ id }) => id),
    ]),
    'life is between nothing and its maximum': fighters.every(({ life, maxLife }) => isWithin(life, 0, maxLife)),
    'Shield, Strong and Poison are within their caps': fighters.every(
      ({ shield, strong, poison }) =>
        isWithin(shield, 0, CAPS.shield) && isWithin(strong, 0, CAPS.strong) && isWithin(poison, 0, CAPS.poison),
    ),
    'every die shows 1 to 6': dice.every(({ value }) => isWithin(value, 1, 6)),
    'every die has its own id': areDistinct(dice.map(({ id }) => id)),
    'nobody rolls more than the maximum': players.every(({ diceCount }) => isWithin(diceCount, 1, maxDice(state))),
    'nobody overspends': players.every(({ points, powerLeft }) => isWithin(points, 0, 2) && powerLeft >= 0),
    'a defeated player holds no dice': players.every((player) => player.life > 0 || player.dice.length === 0),
    'only a Reusable card is used twice': areDistinct(
      state.placed.map(({ card }) => card).filter((card) => isCurse(card) || !actionOf(card).reusable),
    ),
    'the undo count matches the history': state.undoable === hidden.history.length,
  };
  return Object.keys(truths).filter((truth) => !truths[truth]);
}
