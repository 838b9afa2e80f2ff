import type { Munchkin } from '../../machines/munchkin/game';
import { range } from '../../rules/shared/lists';
import type { Balance, Row } from './plan';

const CASUAL_SEATS = range(4).map(
  (seat): Row => ({
    title: `Seat ${seat + 1} of 4 casual`,
    lineup: { players: 4, bots: ['casual'] },
    seat,
    target: { min: 20, max: 30 },
  }),
);

export const balance: Balance<Munchkin> = {
  title: 'Munchkin',
  rows: [
    { title: '1 expert against 3 casual', lineup: { players: 4, bots: ['expert', 'casual'] }, target: { min: 35 } },
    ...CASUAL_SEATS,
  ],
  spreads: [],
};
