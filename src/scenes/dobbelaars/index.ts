import { dobbelaarsBots } from '../../bots/dobbelaars';
import { dobbelaars } from '../../machines/dobbelaars/game';
import { freshSeed } from '../../platform/parameters';
import { defaultOptions, MAX_SEATS, MIN_SEATS } from '../../rules/dobbelaars/setup';
import { gameModule } from '../game-module';
import { handbook } from './handbook';
import { SetupScreen } from './menus/setup';
import { DobbelaarsScreen } from './play';

export default gameModule({
  game: dobbelaars,
  bots: dobbelaarsBots,
  spawnWorker: () => new Worker(new URL('../../bots/dobbelaars/worker.ts', import.meta.url), { type: 'module' }),
  linkedOptions: (parameters) =>
    defaultOptions(
      parameters.seed ?? freshSeed(),
      parameters.count('players', MIN_SEATS, MAX_SEATS),
      parameters.watch ? 0 : 1,
    ),
  handbook,
  setup: (shell) => new SetupScreen(shell),
  play: (shell, match) => new DobbelaarsScreen(shell, match),
});
