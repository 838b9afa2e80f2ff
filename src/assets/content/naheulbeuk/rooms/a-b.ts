import type { Room } from '../../../../rules/naheulbeuk/script';
import { choice, fight, option, say, search, test, xp } from '../steps';

export const ROOMS_A_TO_B: Room[] = [
  {
    number: 5,
    steps: [
      choice(
        option(
          'bash',
          say('bashed'),
          fight('goblin', { won: [say('pockets'), search('prems'), xp('champion')], lost: [say('hung')] }),
        ),
        option(
          'tickets',
          say('muddle'),
          test(
            'all',
            { kind: 'intelligence', oneHand: false, shuffles: 0 },
            [say('matched'), search('prems'), search('left')],
            [say('frauds'), fight('goblin', { bonus: 2 })],
          ),
        ),
      ),
    ],
  },
];
