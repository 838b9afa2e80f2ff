import { copyFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { zipSync } from 'fflate';
import { build } from 'vite';
import { isPortal, PORTALS } from './portals.ts';
import { readSite } from './read-site.ts';

function fail(message: string): never {
  console.error(message);
  process.exit(2);
}

const [portal = '', folder = 'dist-portal', ...extra] = process.argv.slice(2);
if (!isPortal(portal) || extra.length > 0)
  fail(`Usage: npm run build:portal -- ${Object.keys(PORTALS).join('|')} [FOLDER]`);

const outDir = join(folder, portal);
process.env.NODE_ENV = 'production';
await build({ mode: portal, logLevel: 'warn', build: { outDir } });
copyFileSync('public/icon.svg', join(outDir, 'icon.svg'));

const site = readSite(outDir);
const zip = zipSync(site);
const count = Object.keys(site).length;
const size = `${count} files, ${(zip.length / 1e6).toFixed(1)} MB`;
if (count > PORTALS[portal].files || zip.length > PORTALS[portal].bytes) fail(`${portal} does not take ${size}.`);
const file = join(folder, `dungeon-night-${portal}.zip`);
writeFileSync(file, zip);
console.log(`${file}: ${size}`);
