import type { Errand } from '../../machines/bot-protocol';
import { nextToRollBossDie } from '../../rules/dobbelaars/round';
import type { View } from '../../rules/dobbelaars/state';
import { byInitiative, people, playerAt } from '../../rules/dobbelaars/table';
import { sum } from '../../rules/shared/lists';

const errand = (name: string, min: number, max: number): Errand => ({ name, pause: [min, max] });

const PEOPLE_FIRST = ['treasure.shopping', 'boss-round.playing', 'ending.victory', 'ending.defeat'];

/** People get the first pick of the treasures, and play while the bots' dice are still there to be shared. */
export const awaitsPeople = (view: View): boolean =>
  PEOPLE_FIRST.includes(view.phase) && people(view).some(({ done }) => !done);

/** Bots go one at a time, by initiative, so that they are easy to follow. */
const hasFloor = (view: View, seat: number): boolean =>
  !awaitsPeople(view) && byInitiative(view).find(({ done }) => !done)?.seat === seat;

function turnErrands(view: View, seat: number): Errand[] {
  const { done, dice, powerLeft } = playerAt(view, seat);
  if (hasFloor(view, seat)) {
    // The name changes when somebody helps, which leaves time for more help.
    const name = `play ${sum(view.players.map((player) => player.powerLeft))}`;
    return [dice.length > 0 ? errand(name, 650, 850) : errand(name, 100, 200)];
  }
  const mayHelp = awaitsPeople(view) || (powerLeft > 0 && view.placed.length === 0);
  return !done && mayHelp ? [errand('help', 400, 600)] : [];
}

export function errands(view: View, seat: number): Errand[] {
  const { phase, battle } = view;
  const when = (isDue: boolean, min: number, max: number): Errand[] => (isDue ? [errand(phase, min, max)] : []);
  switch (phase) {
    case 'boss-round.playing':
      return turnErrands(view, seat);
    case 'treasure.shopping':
      return playerAt(view, seat).points > 0
        ? when(hasFloor(view, seat), 600, 900)
        : when(hasFloor(view, seat), 150, 300);
    case 'boss-round.boss-turn':
      return when(nextToRollBossDie(view)?.seat === seat, 500, 700);
    case 'boss-round.rolling':
    case 'battle.rolling':
      return when(true, 700, 900);
    case 'battle.swapping':
      return when(battle?.offer?.seat === seat, 1200, 1600);
    case 'battle.playing':
      return when(battle?.turn === seat, 650, 850);
    case 'ending.victory':
    case 'ending.defeat':
      return people(view).length > 0 ? when(hasFloor(view, seat), 150, 300) : when(true, 2500, 3000);
    default:
      return when(people(view).length === 0, 2000, 2600);
  }
}
