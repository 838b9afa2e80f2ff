import { fightCover, houseCover, speedCover } from '../../assets/art/naheulbeuk/round-covers';
import type { Naheulbeuk } from '../../machines/naheulbeuk/game';
import { shortFuse } from '../../quests/naheulbeuk/brawls';
import { firstWord } from '../../quests/naheulbeuk/lessons';
import { TRIAL_QUESTS } from '../../quests/naheulbeuk/trials';
import { shortFormOf } from '../../quests/run';
import { type Round, standContent } from '../stand/content';
import { HIGHLIGHTS } from './trailer';

const questsOf = (test: string): Round<Naheulbeuk>['quests'] =>
  TRIAL_QUESTS.filter(({ id }) => id.startsWith(test)).map(shortFormOf);

export default standContent<Naheulbeuk>({
  highlights: HIGHLIGHTS,
  rounds: [
    { id: 'fight', cover: fightCover, quests: [firstWord, shortFuse] },
    { id: 'speed', cover: speedCover, quests: questsOf('speed') },
    { id: 'house', cover: houseCover, quests: questsOf('dexterity') },
  ],
});
