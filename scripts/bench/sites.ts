import { build } from 'vite';
import { openSite, type Site } from '../../tests/browser/site';

const EMPTY_SCENE = 'scripts/bench/empty-scene';

export interface Sites {
  game: Site;
  empty: Site;
}

/** Without the project's configuration, `phaser` is the stock build. */
async function buildEmptyScene(): Promise<string> {
  const outDir = '../../../.cache/bench';
  const options = { outDir, emptyOutDir: true, chunkSizeWarningLimit: Infinity };
  await build({ root: EMPTY_SCENE, configFile: false, base: './', logLevel: 'warn', build: options });
  return `${EMPTY_SCENE}/${outDir}`;
}

/** Serves the built game and the empty scene, each to a Chromium of its own. */
export async function openSites(): Promise<Sites> {
  return { empty: await openSite(await buildEmptyScene()), game: await openSite() };
}
