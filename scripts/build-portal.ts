import { mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import { parseArgs } from 'node:util';
import { zipSync } from 'fflate';
import { build } from 'vite';
import { GAME_IDS, type GameId } from '../src/protocol/messages.ts';
import { drawKit } from './portal-kit/index.ts';
import { nameOf } from './portal-kit/texts.ts';
import { isPortal, PORTALS, type PortalName } from './portals.ts';
import { readSite } from './read-site.ts';
import { onlyGame } from './vite/only-game.ts';

const PORTAL_NAMES = Object.keys(PORTALS);
const USAGE = `Usage: npm run build:portal -- ${PORTAL_NAMES.join('|')} [FOLDER] [--only ${GAME_IDS.join('|')}] [--no-kit]`;

interface Request {
  portal: PortalName;
  folder: string;
  only: GameId | undefined;
  hasKit: boolean;
}

function readArguments(): Request {
  const { values, positionals } = parseArgs({
    allowPositionals: true,
    options: { only: { type: 'string', multiple: true, default: [] }, 'no-kit': { type: 'boolean' } },
  });
  const [portal, folder, ...extra] = positionals;
  if (portal === undefined) throw new Error('Name a portal.');
  if (!isPortal(portal)) throw new Error(`"${portal}" is not a portal: choose ${PORTAL_NAMES.join(', ')}.`);
  if (extra.length > 0 || values.only.length > 1) throw new Error('Name one folder and one game at most.');
  const [named] = values.only;
  const only = GAME_IDS.find((id) => id === named);
  if (named !== undefined && !only) throw new Error(`"${named}" is not a game: choose ${GAME_IDS.join(', ')}.`);
  // npm runs a script from the project's root, wherever it was asked to.
  const path = folder === undefined ? 'dist-portal' : resolve(process.env.INIT_CWD ?? '.', folder);
  return { portal, folder: path, only, hasKit: !values['no-kit'] };
}

/** Builds in a folder of its own, and writes nothing until all is made. Other files in the folder are left alone. */
async function buildPortal({ portal, folder, only, hasKit }: Request, outDir: string): Promise<void> {
  mkdirSync(hasKit ? join(folder, portal) : folder, { recursive: true });
  process.env.NODE_ENV = 'production';
  await build({
    mode: portal,
    logLevel: 'warn',
    plugins: [only && onlyGame(only)],
    build: { outDir, emptyOutDir: true },
  });
  const icon = readFileSync('public/icon.svg', 'utf8');
  writeFileSync(join(outDir, 'icon.svg'), icon.replace(nameOf('all'), nameOf(only ?? 'all')));

  const site = readSite(outDir);
  const zip = zipSync(site);
  const count = Object.keys(site).length;
  const size = `${count} files, ${(zip.length / 1e6).toFixed(1)} MB`;
  if (count > PORTALS[portal].files || zip.length > PORTALS[portal].bytes)
    throw new Error(`${portal} does not take ${size}.`);
  const kit = hasKit ? await drawKit(portal, only ?? 'all', outDir) : {};

  const zipFile = join(folder, `dungeon-night-${portal}.zip`);
  writeFileSync(zipFile, zip);
  console.log(`${zipFile}: ${size}`);
  for (const [name, bytes] of Object.entries(kit)) writeFileSync(join(folder, portal, name), bytes);
  if (hasKit) console.log(`${join(folder, portal)}: ${Object.keys(kit).length} covers, screenshots and descriptions`);
}

function fail(error: unknown, advice = ''): void {
  console.error(`${error instanceof Error ? error.message : error}${advice}`);
  process.exitCode = 2;
}

async function main(request: Request): Promise<void> {
  const outDir = mkdtempSync(join(tmpdir(), 'dungeon-night-'));
  await buildPortal(request, outDir).catch(fail);
  rmSync(outDir, { recursive: true });
}

try {
  await main(readArguments());
} catch (error) {
  fail(error, `\n${USAGE}`);
}
