import { munchkinBots } from '../../bots/munchkin';
import { type Munchkin, munchkin } from '../../machines/munchkin/game';
import { career } from '../../progress/munchkin/career';
import { linkedOptions } from '../../progress/munchkin/link';
import { type GameModule, gameModule } from '../play/game-module';
import { withRewards } from '../play/worn-rewards';
import { handbook } from './handbook';
import { online } from './online';
import { MunchkinScreen } from './play';

const module: GameModule<Munchkin> = {
  game: munchkin,
  bots: munchkinBots,
  spawnWorker: () => new Worker(new URL('../../bots/munchkin/worker.ts', import.meta.url), { type: 'module' }),
  linkedOptions,
  online,
  career,
  handbook,
  play: (shell, connection) => new MunchkinScreen(shell, connection),
};

export default gameModule(withRewards(module));
