import { expect, it } from 'vitest';
import type { GamePage } from '../game-page';
import { QUICK, useSite } from '../site';
import { holdCorner, playRound } from './steps';

const visit = useSite(undefined, { shellWillDo: false });
const STAND = '?mode=stand&seed=fair&speed=instant';
const ADDRESS = 'https://example.org/play';

const stored = (game: GamePage, name: string): Promise<string> =>
  game.page.evaluate((key) => localStorage.getItem(`dungeon-night:stand:${key}`) ?? '', name);
const initials = async (game: GamePage): Promise<string[]> =>
  (await stored(game, 'scores')).match(/(?<="initials":")[^"]+/g) ?? [];

async function reachInitials(query = ''): Promise<GamePage> {
  const game = await visit(STAND + query, QUICK);
  await game.press('touch');
  await game.press('round:boss');
  await playRound(game);
  expect(await game.attribute('screen')).toBe('initials');
  return game;
}

async function openPanel(game: GamePage): Promise<void> {
  await holdCorner(game, 3250);
  expect(await game.attribute('screen')).toBe('operator');
}

it('keeps initials typed without OK, on any layout, and clears them only when told twice', async () => {
  const game = await reachInitials('&idle=10');
  const { page } = game;
  const devtools = await page.context().newCDPSession(page);
  await devtools.send('Input.dispatchKeyEvent', { type: 'keyDown', key: 'я', code: 'KeyZ' });
  await game.press('letter:O');
  await game.until('phase', 'attract');
  expect(await initials(game)).toEqual(['ZO-']);

  await openPanel(game);
  const clear = page.getByRole('button', { name: "Clear today's scores" });
  await clear.dblclick();
  await page.getByRole('button', { name: 'Keep them' }).click();
  const { x, y, width } = (await clear.boundingBox()) ?? { x: 0, y: 0, width: 0 };
  for (let presses = 0; presses < 4; presses++) {
    await game.tick(500);
    await page.mouse.click(x + width - 8, y + 12);
  }
  expect(await initials(game)).toEqual(['ZO-']);
  await clear.click();
  await page.getByRole('button', { name: 'Yes, clear them' }).click();
  expect(await initials(game)).toEqual([]);
});

it('refuses rude initials, and takes Enter for OK after typing, and for the key in focus after steering', async () => {
  const game = await reachInitials();
  const { keyboard } = game.page;
  await keyboard.type('kut');
  expect([await initials(game), await game.journal()]).toEqual([[], expect.stringContaining('Try other letters')]);
  await keyboard.type('fu');
  expect(await initials(game)).toEqual([]);
  await game.press('sign');
  await keyboard.type('abc');
  await keyboard.press('Tab');
  await game.pressByKeys('erase');
  expect([await game.attribute('screen'), await initials(game)]).toEqual(['initials', ['AB-']]);
  await keyboard.press('Backspace');
  await keyboard.down('x');
  await keyboard.down('x');
  await keyboard.up('x');
  await keyboard.press('Enter');
  await game.settle();
  expect([await game.attribute('screen'), await initials(game)]).toEqual(['score', ['AX-']]);
});

it('keeps a good address however a bad one is typed, in the oldest browsers too', async () => {
  const game = await visit(STAND, {
    ...QUICK,
    before: (page) =>
      page.addInitScript(() => {
        Reflect.deleteProperty(URL, 'canParse');
        for (const name of Object.keys(Element.prototype))
          if (/^(role$|aria)/.test(name)) Reflect.deleteProperty(Element.prototype, name);
      }),
  });
  const { page } = game;
  const field = page.getByRole('dialog').getByLabel('Address');
  const address = async (): Promise<string | undefined> =>
    /"address":"(.*?)"/.exec(await stored(game, 'settings'))?.[1];
  const status = (): Promise<string | null> => page.locator('[type=url] + .page-status').textContent();
  await openPanel(game);
  await field.fill(ADDRESS);
  await field.fill('example');
  expect([await address(), await status()]).toEqual([ADDRESS, expect.stringContaining(`still shows ${ADDRESS}`)]);

  await field.fill(ADDRESS);
  for (const _ of ADDRESS) await field.press('Backspace');
  await field.pressSequentially('https://my site');
  expect(await address(), 'after good fragments and an empty field').toBe(ADDRESS);
  await field.fill(`${ADDRESS}/${'long'.repeat(30)}`);
  expect([await address(), await status()]).toEqual([ADDRESS, expect.stringContaining('too long')]);

  await field.fill('');
  await page.getByRole('button', { name: 'Close' }).click();
  expect(await address()).toBe('');
});
