import { expect, it } from 'vitest';
import { type GamePage, SEEING_MS } from '../game-page';
import { CHECKED, layoutFaults } from '../layout-check';
import { Pad } from '../pad';
import { useSite } from '../site';

const visit = useSite();
const pick = (game: GamePage, group: string, name: string): Promise<void> =>
  game.page.getByRole('group', { name: group, exact: true }).getByRole('button', { name, exact: true }).click();
const labelOf = (game: GamePage, key: string): Promise<string | null> => game.control(key).getAttribute('aria-label');
const escapeKey = async (game: GamePage): Promise<void> => {
  await game.page.keyboard.press('Escape');
  await game.settle();
};
const FADED_IN_MS = 1000;

const stagePicture = (game: GamePage): Promise<string> =>
  game.page.locator('#stage canvas').evaluate((canvas: HTMLCanvasElement) => canvas.toDataURL());

it("speaks the browser's language, fetches no other, and changes mid-game for good", async () => {
  const scripts: Promise<string>[] = [];
  const game = await visit('?game=dobbelaars&speed=instant', {
    frozen: true,
    locale: 'nl-BE',
    before: (page) =>
      page.on('response', (response) => response.url().endsWith('.js') && scripts.push(response.text())),
  });
  await game.move();
  expect(await labelOf(game, 'pause')).toBe('Pauze');
  expect((await Promise.all(scripts)).join()).not.toContain('On allume les torches');
  const dutch = await game.buttons();

  for (const key of ['pause', 'settings']) await game.press(key);
  await pick(game, 'Taal', 'Français');
  await game.page.getByRole('dialog', { name: 'Réglages' }).waitFor();
  expect(await game.page.locator(':focus').textContent()).toBe('Français');
  await escapeKey(game);
  await game.press('resume');
  const french = await game.buttons();
  expect(french.map(({ key }) => key)).toEqual(dutch.map(({ key }) => key));
  expect(french[0]?.label).not.toBe(dutch[0]?.label);

  for (const [query, language] of [
    ['?lang=EN', 'en'],
    ['', 'fr'],
  ]) {
    await game.open(query);
    expect(await game.page.locator('html').getAttribute('lang')).toBe(language);
  }
});

it('says so when a language cannot be fetched, and plays on', async () => {
  const game = await visit('', { frozen: true });
  await game.press('settings');
  await game.page.route('**/common-*.js', (route) => route.abort());
  await pick(game, 'Language', 'Nederlands');
  await game.waitFor(game.page.locator('#notices p', { hasText: 'language could not be loaded' }));
  await escapeKey(game);
  expect(await labelOf(game, 'settings')).toBe('Settings');
  expect(game.errors.splice(0)).toEqual([expect.stringContaining('Failed to load resource')]);
});

it('remembers larger text and high contrast, which redraw the stage', async () => {
  const game = await visit('?speed=instant', CHECKED);
  const lettering = async (): Promise<number> => {
    await game.control('library').hover();
    await game.tick(FADED_IN_MS);
    await game.page.evaluate(() => probe.lookAfresh());
    await game.settle();
    return game.page.evaluate(() => probe.lettering.get('Saves') ?? 0);
  };
  const usual = await lettering();
  await game.press('settings');
  await pick(game, 'Text size', '150%');
  await game.settle();
  const plain = await stagePicture(game);
  await pick(game, 'High contrast', 'On');
  await game.settle();
  expect(await stagePicture(game)).not.toBe(plain);

  await game.open('?speed=instant');
  expect((await lettering()) / usual).toBeCloseTo(1.5, 1);
  await game.press('settings');
  expect(await game.attribute('contrast')).toBe('');
  expect(
    await game.page
      .locator('.page p')
      .first()
      .evaluate((text) => getComputedStyle(text).fontSize),
  ).toBe('24px');
  await game.resize({ width: 360, height: 640 });
  expect(await layoutFaults(game)).toEqual([]);
});

it('stands still when the system asks for reduced motion, unless the player wants it all', async () => {
  const game = await visit('?speed=instant', { frozen: true, reducedMotion: 'reduce', deviceScaleFactor: 0.5 });
  const moves = async (): Promise<boolean> => {
    await game.tick(FADED_IN_MS);
    const before = await stagePicture(game);
    await game.tick(500);
    return (await stagePicture(game)) !== before;
  };
  expect(await moves()).toBe(false);
  await game.press('settings');
  await pick(game, 'Motion', 'Full');
  await escapeKey(game);
  expect(await moves()).toBe(true);
});

it('moves a shortcut to another key, and brings back coaching that was skipped', async () => {
  const game = await visit('?game=munchkin&seed=keys&speed=instant', { frozen: true });
  const { page } = game;
  const noteLabel = async (): Promise<string | undefined> =>
    (await game.buttons()).find(({ key }) => key === 'close-note')?.label;
  await game.press('close-note');
  await game.open('?game=munchkin&seed=keys&speed=instant');
  await game.waitFor(page.locator('[data-move]'));
  expect(await noteLabel()).toBeUndefined();

  for (const key of ['pause', 'settings']) await game.press(key);
  await page.getByRole('button', { name: 'Hint: H' }).click();
  await page.keyboard.press('z');
  await page.getByRole('button', { name: "Show the beginner's tips again" }).click();
  await escapeKey(game);
  await game.press('resume');
  await page.keyboard.press('h');
  await game.tick(250);
  expect(await noteLabel()).toBe('No more tips');
  await page.keyboard.press('z');
  await game.tick(250);
  expect(await noteLabel()).toBe('Close');
});

it('sets a volume by dragging its knob', async () => {
  const game = await visit('', { frozen: true, deviceScaleFactor: 0.25 });
  await game.press('settings');
  const slider = game.page.getByRole('group', { name: 'Music volume' });
  await slider.scrollIntoViewIfNeeded();
  await game.drag(slider.getByRole('button', { pressed: true }), slider.getByRole('button', { name: '25%' }));
  expect(await slider.getByRole('button', { pressed: true }).textContent()).toBe('25%');
});

it('is set by a gamepad alone', async () => {
  const game = await visit('', { frozen: true });
  const pad = await Pad.plugInto(game);
  await game.press('settings');
  for (let steps = 0; steps < 12 && (await game.page.locator(':focus').textContent()) !== '125%'; steps++)
    await pad.tap('down');
  await game.pass(SEEING_MS);
  for (const button of ['a', 'b'] as const) await pad.tap(button);
  expect(await game.attribute('screen')).toBe('title');
  expect(await game.page.locator('html').evaluate((root) => root.style.fontSize)).toBe('125%');
  expect(await game.page.locator(':focus').evaluate((button) => getComputedStyle(button).outlineWidth)).toBe('3px');
});

it('keeps clear of a notch and a home bar', async () => {
  const insets = { left: 44, right: 44, bottom: 21, top: 0 };
  const game = await visit('?game=naheulbeuk&test=speed&speed=instant', {
    frozen: true,
    viewport: { width: 844, height: 390 },
    before: async (page) =>
      (await page.context().newCDPSession(page)).send('Emulation.setSafeAreaInsetsOverride', { insets }),
  });
  expect(await game.page.locator('#stage canvas').boundingBox()).toEqual({ x: 44, y: 0, width: 756, height: 369 });
  const outside = (await game.buttons()).filter(
    ({ x, y, width, height }) => Math.abs(x - 422) + width / 2 > 378.5 || y + height / 2 > 369.5,
  );
  expect(outside).toEqual([]);
});
