import type { Room } from '../../../../rules/naheulbeuk/script';
import { choice, fight, find, gold, heal, option, pick, say, search, test, vigilance, wound, xp } from '../steps';

export const ROOMS_C_TO_D: Room[] = [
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
  {
    number: 15,
    steps: [
      fight('cook', { bonus: -2, won: [say('floored'), xp('champion')], lost: [say('seasoned')] }),
      choice(
        option(
          'flip',
          pick('flipper'),
          test(
            'them',
            { kind: 'speed', tiles: 2, tries: 3 },
            [say('golden'), heal('all'), xp('them')],
            [say('hat'), wound('them')],
          ),
        ),
        option('pantry', say('shelf'), find('food', 'weakest')),
      ),
    ],
  },
];
