import { naheulbeukBots } from '../../bots/naheulbeuk';
import { type Naheulbeuk, naheulbeuk } from '../../machines/naheulbeuk/game';
import { toast } from '../../platform/toast';
import { career } from '../../progress/naheulbeuk/career';
import { linkedOptions } from '../../progress/naheulbeuk/link';
import { type GameModule, gameModule } from '../play/game-module';
import { withRewards } from '../play/worn-rewards';
import { handbook } from './handbook';
import { online } from './online';
import { NaheulbeukScreen } from './play';

const module: GameModule<Naheulbeuk> = {
  game: naheulbeuk,
  bots: naheulbeukBots,
  spawnWorker: () => new Worker(new URL('../../bots/naheulbeuk/worker.ts', import.meta.url), { type: 'module' }),
  linkedOptions: (parameters) => linkedOptions(parameters, toast),
  isPractice: ({ practice }) => practice !== null,
  untimed: (options) => ({ ...options, pace: 'untimed' }),
  encounterOf: ({ phase, room }) => (['room.recruiting', 'room.atDoors'].includes(phase) ? undefined : room.index),
  online,
  career,
  handbook,
  play: (shell, connection) => new NaheulbeukScreen(shell, connection),
};

export default gameModule(withRewards(module));
