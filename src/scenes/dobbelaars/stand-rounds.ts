import { dobbelaarsCover } from '../../assets/art/dobbelaars/cover';
import type { Dobbelaars } from '../../machines/dobbelaars/game';
import { snowball } from '../../quests/dobbelaars/fights';
import { firstThrow } from '../../quests/dobbelaars/lessons';
import { standContent } from '../stand/content';
import { HIGHLIGHTS } from './trailer';

export default standContent<Dobbelaars>({
  highlights: HIGHLIGHTS,
  rounds: [{ id: 'boss', cover: dobbelaarsCover, quests: [firstThrow, snowball] }],
});
