import { existsSync } from 'node:fs';
import { delimiter, join } from 'node:path';

const NAMES = ['chromium', 'chromium-browser', 'google-chrome', 'google-chrome-stable', 'chrome', 'chrome.exe'];

/** @returns {Promise<string | undefined>} CHROME_PATH, a Chromium on PATH, or the one Playwright downloaded. */
export async function findChromium() {
  const folders = (process.env.PATH ?? '').split(delimiter);
  const onPath = NAMES.flatMap((name) => folders.map((folder) => join(folder, name)));
  const { chromium } = await import('playwright-core');
  return [process.env.CHROME_PATH, ...onPath, chromium.executablePath()].find((path) => path && existsSync(path));
}

/** @returns {Promise<import('playwright-core').Browser>} */
export async function launchChromium() {
  const executablePath = await findChromium();
  if (!executablePath) throw new Error('No Chromium found: set CHROME_PATH, or run `npm test` to install one.');
  const { chromium } = await import('playwright-core');
  return chromium.launch({ executablePath, args: ['--disable-quic', '--enable-unsafe-swiftshader'] });
}
