import { dobbelaarsBots } from '../../bots/dobbelaars';
import { type Dobbelaars, dobbelaars } from '../../machines/dobbelaars/game';
import { career } from '../../progress/dobbelaars/career';
import { linkedOptions } from '../../progress/dobbelaars/link';
import { type GameModule, gameModule } from '../play/game-module';
import { withRewards } from '../play/worn-rewards';
import { handbook } from './handbook';
import { online } from './online';
import { DobbelaarsScreen } from './play';

const module: GameModule<Dobbelaars> = {
  game: dobbelaars,
  bots: dobbelaarsBots,
  spawnWorker: () => new Worker(new URL('../../bots/dobbelaars/worker.ts', import.meta.url), { type: 'module' }),
  linkedOptions,
  isPractice: ({ quick }) => quick === true,
  // From the market before the fight, so that a retry may be better armed.
  encounterOf: ({ phase, beaten, retired = 0 }) =>
    phase === 'treasure.shopping' ? beaten.length + retired : undefined,
  online,
  career,
  handbook,
  play: (shell, connection) => new DobbelaarsScreen(shell, connection),
};

export default gameModule(withRewards(module));
