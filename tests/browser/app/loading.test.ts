import type { Page } from 'playwright-core';
import { expect, it } from 'vitest';
import { axeFaults } from '../axe';
import { useSite } from '../site';

const visit = useSite();

/** Holds back files of the build until the function that it returns is called. */
async function holdFiles(page: Page, names = '**'): Promise<() => void> {
  let release = (): void => undefined;
  const released = new Promise<void>((resolve) => {
    release = resolve;
  });
  await page.route(`**/assets/${names}`, (route) => released.then(() => route.continue()));
  return release;
}

it('paints the name and a bar from the HTML alone, until the first screen shows', async () => {
  const { page } = await visit();
  const release = await holdFiles(page);
  await page.reload({ waitUntil: 'commit' });
  await page.waitForFunction(() => performance.getEntriesByName('first-contentful-paint').length > 0);
  const shown = [page.locator('#loader').getByText('Dungeon Night'), page.getByRole('progressbar')];
  for (const part of shown) expect(await part.isVisible()).toBe(true);
  release();
  await page.locator('#loader').waitFor({ state: 'hidden' });
  expect(await page.locator('html').getAttribute('data-screen')).toBe('title');
});

it('shows a bar over the title while a game loads', async () => {
  const game = await visit('?lang=nl');
  const bar = game.page.getByRole('progressbar');
  await bar.waitFor({ state: 'hidden' });
  const release = await holdFiles(game.page);
  await game.press('game:dobbelaars');
  await bar.waitFor();
  expect(await bar.getAttribute('aria-label')).toBe('De fakkels gaan aan…');
  expect(await game.page.locator('#loader p').isVisible()).toBe(false);
  expect(await axeFaults(game.page)).toEqual([]);
  release();
  await game.until('screen', 'setup');
  expect(await bar.isVisible()).toBe(false);
});

it('takes the bar away when a game fails to load', async () => {
  const game = await visit();
  await game.page.route('**/assets/*.js', (route) => route.abort());
  await game.press('game:munchkin');
  await game.waitFor(game.page.getByRole('button', { name: 'Try again' }));
  expect(await game.page.getByRole('progressbar').isVisible()).toBe(false);
  expect(game.errors.splice(0).filter((error) => !error.includes('ERR_FAILED'))).toEqual([]);
});

it('shows a set-up screen before the rest of its game has come, and starts once that has', async () => {
  const game = await visit();
  const release = await holdFiles(game.page, 'play-screen-*');
  await game.press('game:munchkin');
  await game.until('screen', 'setup');
  await game.press('start');
  await game.page.getByRole('progressbar').waitFor();
  release();
  await game.until('game', 'munchkin');
});

it('starts no game that the player has turned away from while it came', async () => {
  const game = await visit();
  const release = await holdFiles(game.page, 'play-screen-*');
  for (const key of ['game:dobbelaars', 'start', 'back', 'game:munchkin']) await game.press(key);
  await game.until('screen', 'setup');
  release();
  await game.page.getByRole('progressbar').waitFor({ state: 'hidden' });
  expect(await game.attribute('screen')).toBe('setup');
  await game.press('start');
  await game.until('game', 'munchkin');
});
