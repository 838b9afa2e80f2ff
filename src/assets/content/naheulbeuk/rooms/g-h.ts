import type { Room } from '../../../../rules/naheulbeuk/script';
import { choice, fight, find, gold, luck, option, pick, say, scored, search, test, when, wound, xp } from '../steps';

export const ROOMS_G_TO_H: Room[] = [
  {
    number: 25,
    steps: [
      choice(
        option(
          'socks',
          test(
            'all',
            { kind: 'skill', mark: 4, hold: 'steady' },
            [
              say('muffled'),
              find('instrument', 'prems'),
              xp('left'),
              when(scored(8), [say('ovation'), search('right')]),
            ],
            [say('chord'), wound('prems'), luck(4, [say('dislodged'), find('instrument', 'left')], [say('encore')])],
          ),
        ),
        option(
          'review',
          say('critic'),
          fight('goblin', {
            bonus: 2,
            won: [say('retires'), find('instrument', 'champion'), gold('laggard')],
            lost: [say('recital')],
          }),
        ),
      ),
    ],
  },
  {
    number: 30,
    steps: [
      choice(
        option(
          'statue',
          pick('model'),
          test(
            'them',
            { kind: 'endurance', tremor: 1, distraction: 'none' },
            [
              say('hatstand'),
              find('weapon', 'them'),
              fight('skeleton', { bonus: -3, won: [say('boxed'), xp('them')] }),
            ],
            [say('sneeze'), fight('skeleton', { bonus: 1 })],
          ),
        ),
        option(
          'knock',
          say('nobody'),
          fight('skeleton', {
            won: [say('estate'), gold('prems'), xp('champion'), search('laggard')],
            lost: [say('puns')],
          }),
        ),
      ),
    ],
  },
];
