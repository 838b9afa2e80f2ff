import { munchkinCover } from '../../assets/art/munchkin/cover';
import type { Munchkin } from '../../machines/munchkin/game';
import { finalSprint } from '../../quests/munchkin/set-pieces';
import { standContent } from '../stand/content';
import { HIGHLIGHTS } from './trailer';

export default standContent<Munchkin>({
  highlights: HIGHLIGHTS,
  rounds: [{ id: 'showdown', cover: munchkinCover, quests: [finalSprint('beginner')] }],
});
