import type { Room } from '../../../../rules/naheulbeuk/script';
import { choice, fight, gold, option, pick, say, search, test, vigilance, xp } from '../steps';

export const ROOMS_A_TO_C: Room[] = [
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
  {
    number: 12,
    steps: [
      choice(
        option(
          'snatch',
          pick('who'),
          test(
            'them',
            { kind: 'speed', tiles: 1, tries: 3 },
            [say('silent'), xp('them'), search('them')],
            [say('clang'), vigilance(1), fight('guard')],
          ),
        ),
        option('wake', say('awake'), fight('guard', { won: [say('wages'), gold('champion'), gold('prems')] })),
      ),
    ],
  },
];
