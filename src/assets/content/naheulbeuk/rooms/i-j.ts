import type { Room } from '../../../../rules/naheulbeuk/script';
import {
  choice,
  fight,
  find,
  gold,
  loseItem,
  option,
  optionIf,
  pay,
  pick,
  say,
  scored,
  search,
  spend,
  test,
  when,
  withGold,
  wound,
  xp,
} from '../steps';

export const ROOMS_I_TO_J: Room[] = [
  {
    number: 34,
    steps: [
      choice(
        optionIf(
          withGold(2),
          'buy',
          say('receipt'),
          spend(2),
          find('weapon', 'prems'),
          find('food', 'weakest'),
          xp('poorest'),
        ),
        option(
          'stack',
          pick('assistant'),
          test(
            'them',
            { kind: 'dexterity', box: 'table' },
            [say('employee'), gold('them', 2), search('them')],
            [say('breakages'), pay('them')],
          ),
        ),
        option(
          'manager',
          say('moustache'),
          fight('goblin', {
            bonus: 3,
            won: [say('goodwill'), search('champion'), gold('battered')],
            lost: [say('priced'), loseItem('prems')],
          }),
        ),
      ),
    ],
  },
  {
    number: 38,
    steps: [
      choice(
        option(
          'cogs',
          test(
            'all',
            { kind: 'coordination', mark: 10, dropsLost: true, direction: 'left' },
            [say('stopped'), xp('left'), xp('right'), when(scored(14), [say('scrap'), gold('prems')])],
            [say('backwards'), wound('prems'), when(scored(6), [say('limps')], [say('overtime'), fight('golem')])],
          ),
        ),
        option(
          'windup',
          say('remarks'),
          fight('golem', {
            won: [say('cuckoo'), xp('champion'), search('battered'), gold('prems')],
            lost: [say('strikes')],
          }),
        ),
      ),
    ],
  },
];
