import { readFileSync } from 'node:fs';
import { expect, it } from 'vitest';
import { seal } from '../../../src/platform/storage/formats';
import type { GamePage } from '../game-page';
import { CHECKED, LayoutCheck } from '../layout-check';
import { QUICK, useSite, type VisitOptions } from '../site';
import { holdCorner } from './steps';

const visit = useSite(undefined, { shellWillDo: false });
const STAND = '?mode=stand&seed=fair';
/** The day on which a frozen page's clock starts. */
const DAY = new Date(3_600_000).toDateString();
const BOARDS = { boss: [{ initials: 'A--', score: 9 }], party: [{ initials: '<b>Zoé</b>', score: 7 }] };
const WITH_SCORES: VisitOptions = {
  before: (page) =>
    page.addInitScript(
      (text) => {
        localStorage['dungeon-night:stand:scores'] ??= text;
      },
      seal({ day: DAY, boards: BOARDS }),
    ),
};

const stored = (game: GamePage, name: string): Promise<string | null> =>
  game.page.evaluate((key) => localStorage.getItem(`dungeon-night:stand:${key}`), name);
const click = (game: GamePage, name: string): Promise<void> =>
  game.page.getByRole('button', { name, exact: true }).click();
const says = (game: GamePage, text: string): Promise<void> => game.page.getByText(text).waitFor();

async function openPanel(query: string, options: VisitOptions): Promise<GamePage> {
  const game = await visit(STAND + query, options);
  await holdCorner(game, 3250);
  expect(await game.attribute('screen')).toBe('operator');
  return game;
}

async function pngOf(game: GamePage, width: number, height: number): Promise<Buffer> {
  const address = await game.page.evaluate(
    (size) => {
      const canvas = Object.assign(document.createElement('canvas'), size);
      canvas.getContext('2d')?.fillText('Badger Games', 2, 20);
      return canvas.toDataURL();
    },
    { width, height },
  );
  return Buffer.from(address.split(',')[1] ?? '', 'base64');
}

it('takes a logo through the picker without going idle, and keeps it through every refusal', async () => {
  const game = await openPanel('&idle=5', QUICK);
  const { page } = game;
  const png = (name: string, buffer: Buffer) => ({ name, mimeType: 'image/png', buffer });
  const good = await pngOf(game, 80, 30);
  const picking = page.waitForEvent('filechooser');
  await page.getByRole('button', { name: 'Choose an image' }).click();
  const picker = await picking;
  await game.tick(8000);
  await picker.setFiles(png('full.png', Buffer.concat([good], 2 * 1024 * 1024)));
  await says(game, 'The logo is saved');
  const kept = await stored(game, 'logo');
  expect(kept).toContain('data:image/png');

  const other = await pngOf(game, 300, 300);
  await page.evaluate(() => {
    const { setItem } = Storage.prototype;
    const room = localStorage['dungeon-night:stand:logo'].length;
    Storage.prototype.setItem = function (key, text) {
      if (text.length > room) throw new DOMException('Full', 'QuotaExceededError');
      setItem.call(this, key, text);
    };
  });
  for (const [file, refusal] of [
    [png('big.png', Buffer.concat([good], 2 * 1024 * 1024 + 1)), 'big.png is too large'],
    [{ name: 'notes.txt', mimeType: 'text/plain', buffer: Buffer.from('Hello') }, 'notes.txt is not an image'],
    [png('cut.png', other.subarray(0, other.length / 2)), 'cut.png cannot be read'],
    [png('vast.png', await pngOf(game, 5001, 5000)), 'vast.png has too many pixels'],
    [png('other.png', other), 'other.png could not be saved'],
  ] as const) {
    await page.locator('input[type=file]').setInputFiles(file);
    await says(game, refusal);
    expect(await stored(game, 'logo'), refusal).toBe(kept);
    expect(kept).toContain(await page.getByAltText('Logo').getAttribute('src'));
  }
  await game.tick(6000);
  expect(await game.attribute('screen'), 'once the picker has closed').toBe('attract');
});

it('sets a name, shows one title, exports, and removes one score', async () => {
  const game = await openPanel('', { ...QUICK, ...WITH_SCORES });
  const { page } = game;
  await page.getByLabel('name').pressSequentially('Wrong');
  await page.keyboard.press('ControlOrMeta+a');
  await page.keyboard.type('Badger Games');
  await page.getByLabel('A line of text').fill('Hall 3');
  await click(game, 'Dobbelaars');
  await click(game, 'Semicolons');
  const saving = page.waitForEvent('download');
  await click(game, 'Scores by day');
  expect(readFileSync(await (await saving).path(), 'utf8')).toMatch(/^\ufeff"initials";.*\r\n"'A--";9;.*\r\n"'<b>Zoé/);

  await click(game, 'Remove <b>Zoé</b> 7');
  await click(game, 'Keep it');
  await click(game, 'Remove A-- 9');
  await click(game, 'Yes, remove it');
  expect((await stored(game, 'scores'))?.match(/(?<="initials":")[^"]+/g)).toEqual(['<b>Zoé</b>']);
  await click(game, 'Close');
  await game.settle();
  expect(await game.journal()).toContain("Badger Games\nHall 3\nToday's champions\nParty round: <b>Zoé</b> 7");
  expect(await game.attribute('game')).toBe('dobbelaars');
});

it('asks for the PIN by keypad or keyboard, slows guesses, and forgets it on request without losing scores', async () => {
  const game = await openPanel('', { ...CHECKED, ...WITH_SCORES });
  const { page } = game;
  const layout = new LayoutCheck(game);
  const type = async (pin: string): Promise<void> => {
    await game.tick(500);
    await page.keyboard.type(pin);
    await page.keyboard.press('Enter');
  };
  const reopen = async (query = ''): Promise<void> => {
    await game.open(STAND + query);
    await page.keyboard.down('F2');
    await game.tick(3250);
    await page.keyboard.up('F2');
  };
  await click(game, 'Lock with a PIN');
  for (const pin of ['12', '1234', '1235']) await type(pin);
  await says(game, 'The two differ');
  await layout.look('keypad');
  expect(layout.faults).toEqual([]);
  for (const pin of ['0420', '0420']) await type(pin);
  await says(game, 'now asks for this PIN');

  await reopen();
  for (const pin of ['1', '2', '3', '0420']) await type(pin);
  await says(game, 'Too many wrong tries');
  expect(await page.locator('.operator').count()).toBe(0);
  await game.tick(5000);
  for (const key of ['0', '4', '2', '1', 'Erase', '0', 'OK']) await click(game, key);
  await says(game, 'Rounds on offer');

  await reopen('&pin=reset');
  await says(game, 'Rounds on offer');
  expect([await stored(game, 'pin'), page.url().includes('pin')]).toEqual([null, false]);
  expect(await stored(game, 'scores')).toContain('A--');
});

it("speaks a visitor's language until they have left", async () => {
  const game = await visit(`${STAND}&lang=nl&idle=2`, QUICK);
  const speaks = (language: string): Promise<void> => game.waitFor(game.page.locator(`html[lang="${language}"]`));
  await game.pressByKeys('language:fr');
  await speaks('fr');
  expect(await game.attribute('screen')).toBe('attract');
  await game.press('touch');
  expect(await game.page.locator('html').getAttribute('lang')).toBe('fr');
  await speaks('nl');
  expect(await game.attribute('screen')).toBe('attract');

  await game.press('language:en');
  await speaks('en');
  await speaks('nl');
  expect(await stored(game, 'settings')).toBeNull();
});
