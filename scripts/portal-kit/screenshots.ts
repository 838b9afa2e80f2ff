import { LANGUAGES } from '../../src/platform/language.ts';
import { openSite, WIDE } from '../../tests/browser/site.ts';
import { SHOTS } from './shots.ts';
import type { Subject } from './texts.ts';

/** 1920x1080, laid out as on a laptop. */
const DENSITY = 1.5;

/** Plays the portal's own build on a stepped clock, with its SDK blocked. */
export async function takeScreenshots(folder: string, subject: Subject): Promise<Record<string, Buffer>> {
  const site = await openSite(folder, { shellWillDo: true });
  const files: Record<string, Buffer> = {};
  try {
    for (const language of LANGUAGES) {
      for (const [index, { query, reach }] of SHOTS[subject].entries()) {
        const game = await site.visit(`?${query}&lang=${language}`, {
          frozen: true,
          viewport: WIDE,
          deviceScaleFactor: DENSITY,
          before: (page) =>
            page.route(
              ({ href }) => !href.startsWith(site.address),
              (route) => route.abort(),
            ),
        });
        await reach(game);
        files[`screenshot-${language}-${index + 1}.png`] = await game.page.screenshot();
        if ((await game.attribute('screen')) === 'fault') throw new Error(`${query} broke: ${game.errors.join('\n')}`);
        await game.close();
      }
    }
  } finally {
    await site.close();
  }
  return files;
}
