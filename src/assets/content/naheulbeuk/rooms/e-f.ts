import type { Room } from '../../../../rules/naheulbeuk/script';
import {
  choice,
  cure,
  fight,
  gold,
  heal,
  luck,
  option,
  optionIf,
  pick,
  say,
  search,
  spend,
  test,
  withGold,
  withHero,
  wound,
  xp,
} from '../steps';

export const ROOMS_E_TO_F: Room[] = [
  {
    number: 19,
    steps: [
      choice(
        option(
          'paddle',
          say('moss'),
          fight('slime', {
            won: [say('wishes'), gold('prems'), gold('poorest'), xp('laggard')],
            lost: [say('rinsed')],
          }),
        ),
        optionIf(withGold(1), 'wish', say('plop'), spend(1), heal('all'), cure('all'), search('right')),
        option(
          'button',
          say('bites'),
          luck(
            4,
            [say('needed'), xp('prems'), xp('left'), search('right')],
            [say('granted'), wound('prems'), fight('slime', { bonus: 2 })],
          ),
        ),
      ),
    ],
  },
  {
    number: 22,
    steps: [
      choice(
        option(
          'ladder',
          pick('climber'),
          test(
            'them',
            { kind: 'climbing', steps: 2, rickety: false },
            [say('hollow'), xp('them'), search('them', 2)],
            [say('volumes'), wound('them')],
          ),
        ),
        option(
          'crisps',
          say('shush'),
          fight('ghost', { won: [say('fines'), xp('champion'), gold('left'), gold('right')], lost: [say('stamped')] }),
        ),
        optionIf(
          withHero('barbarian'),
          'read',
          say('duck'),
          xp({ hero: 'barbarian' }, 2),
          wound({ hero: 'barbarian' }),
        ),
      ),
    ],
  },
];
