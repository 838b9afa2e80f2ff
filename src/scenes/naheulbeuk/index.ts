import { notify } from '../../platform/announcer';
import { linkedOptions } from '../../platform/naheulbeuk/links';
import type { GameModule } from '../game-module';
import { SetupScreen } from './menus/setup';
import { NaheulbeukScreen } from './play';

export default {
  setup: (shell) => new SetupScreen(shell, (options) => shell.start(new NaheulbeukScreen(shell, options))),
  quickStart: (shell) => new NaheulbeukScreen(shell, linkedOptions(shell.parameters, notify)),
} satisfies GameModule;
