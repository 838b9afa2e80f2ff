import type { Room } from '../../../../rules/naheulbeuk/script';
import {
  choice,
  fight,
  find,
  gold,
  luck,
  option,
  pick,
  say,
  search,
  secret,
  test,
  vigilance,
  wound,
  xp,
} from '../steps';

export const ROOMS_K_TO_L: Room[] = [
  {
    number: 41,
    steps: [
      fight('bat', { won: [say('flap'), xp('battered')], lost: [say('rung')] }),
      choice(
        option(
          'beam',
          pick('walker'),
          test(
            'them',
            { kind: 'balance', laps: 1, gait: 'walking' },
            [say('fetched'), find('instrument', 'them'), xp('them')],
            [say('bong'), wound('them')],
          ),
        ),
        option('rope', say('peal'), gold('poorest'), vigilance(2)),
      ),
    ],
  },
  {
    number: 46,
    steps: [
      choice(
        option(
          'index',
          test(
            'all',
            { kind: 'intelligence', oneHand: false, shuffles: 0 },
            [say('report'), secret(), xp('all'), search('prems')],
            [say('misfiled'), luck(4, [say('certificate'), secret()], [say('minutes')])],
          ),
        ),
        option(
          'fold',
          say('hiss'),
          fight('lich', { bonus: -2, won: [say('nigel'), secret(), xp('laggard')], lost: [say('filed')] }),
        ),
      ),
    ],
  },
];
