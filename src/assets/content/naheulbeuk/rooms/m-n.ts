import type { Room } from '../../../../rules/naheulbeuk/script';
import { fight, say } from '../steps';

export const ROOMS_M_TO_N: Room[] = [
  {
    number: 53,
    steps: [say('speech'), fight('zangdar', { power: { kind: 'armour' }, won: [say('won')], lost: [say('lost')] })],
  },
];
