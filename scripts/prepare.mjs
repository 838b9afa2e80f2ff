// npm builds a git dependency only through `prepare`, which it also runs after every install in a checkout.
import { spawnSync } from 'node:child_process';
import { realpathSync } from 'node:fs';
import { sep } from 'node:path';

const askedFrom = realpathSync(process.env.INIT_CWD ?? '.') + sep;
const isDependency = !askedFrom.startsWith(realpathSync('.') + sep);
if (isDependency) {
  // The build's own tools belong in the clone, even when the game is being installed globally.
  const env = { ...process.env, npm_config_global: 'false', npm_config_location: 'project' };
  process.exitCode = spawnSync('npm run -s build', { shell: true, stdio: 'inherit', env }).status ?? 1;
}
