import { readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { fileURLToPath } from 'node:url';
import { build, type Rolldown } from 'vite';
import { launchChromium } from '../find-chromium.mjs';
import { PORTALS, type PortalName } from '../portals.ts';
import { gameIcons } from '../vite/game-icons.ts';
import type { CoverOrder } from './cover-page.ts';
import { nameOf, type Subject } from './texts.ts';

const FONT = '@fontsource/lilita-one/files/lilita-one-latin-400-normal.woff2';

async function pageScript(): Promise<string> {
  const entry = fileURLToPath(new URL('cover-page.ts', import.meta.url));
  const [{ output }] = (await build({
    configFile: false,
    logLevel: 'warn',
    plugins: [gameIcons()],
    build: { write: false, lib: { entry, name: 'covers', formats: ['iife'] } },
  })) as [Rolldown.RolldownOutput];
  return output[0].code;
}

/** The art needs a browser's canvas. */
export async function drawCovers(portal: PortalName, subject: Subject): Promise<Record<string, Buffer>> {
  const { covers, namesCovers } = PORTALS[portal];
  const font = readFileSync(createRequire(import.meta.url).resolve(FONT), 'base64');
  const browser = await launchChromium({ shellWillDo: true });
  try {
    const page = await browser.newPage();
    await page.addScriptTag({ content: await pageScript() });
    const files: Record<string, Buffer> = {};
    for (const size of covers) {
      const order: CoverOrder = { ...size, subject, name: namesCovers ? nameOf(subject) : undefined, font };
      const png = await page.evaluate<string>(`covers.drawCover(${JSON.stringify(order)})`);
      files[`cover-${size.width}x${size.height}.png`] = Buffer.from(png, 'base64');
    }
    return files;
  } finally {
    await browser.close();
  }
}
