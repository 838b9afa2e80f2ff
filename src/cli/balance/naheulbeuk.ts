import type { Naheulbeuk } from '../../machines/naheulbeuk/game';
import { type Balance, FAIR_SHIFT, type Row } from './plan';

const FIRST = { scenario: 'first', difficulty: 'beginners' };

const firstDungeon = (players: number): Row => ({
  title: `First dungeon, Beginners, ${players} casual`,
  lineup: { players, bots: ['casual'], options: FIRST },
  target: { min: 70, max: 90 },
});

const FIRST_DUNGEON = [3, 4, 5, 6].map(firstDungeon);

export const balance: Balance<Naheulbeuk> = {
  title: 'Naheulbeuk',
  rows: [
    ...FIRST_DUNGEON,
    {
      title: '1 idle and 3 casual, against 4 casual',
      lineup: { players: 4, bots: ['idle', 'casual'], options: FIRST },
      relativeTo: firstDungeon(4),
      target: { max: -25 },
    },
    {
      title: 'Hairy dungeon, Total Nutcases, 4 casual',
      lineup: { players: 4, bots: ['casual'], options: { scenario: 'hairy', difficulty: 'nutcases' } },
      target: { min: 10, max: 35 },
    },
  ],
  spreads: [
    {
      title: 'Heroes',
      method: 'Games in the first dungeon with the hero, against games of the same size without.',
      rows: FIRST_DUNGEON,
      measure: 'shift',
      target: FAIR_SHIFT,
      trials: ({ state, winners }) => [{ subjects: state.heroes.map(({ id }) => id), won: winners.length > 0 }],
    },
  ],
};
