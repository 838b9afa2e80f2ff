import { describe, expect, it } from 'vitest';
import { axeFaults } from '../axe';
import type { GamePage } from '../game-page';
import { CHECKED, LayoutCheck } from '../layout-check';
import { useSite } from '../site';
import { holdCorner, playRound } from './steps';

// The shell cannot resize a page that has gone full screen.
const visit = useSite(undefined, { shellWillDo: false });
const STAND = '?mode=stand&seed=fair&speed=instant';
const FIRST_LESSON = 'Put the 6 on the pumpkin';
const SCORES = 'dungeon-night:stand:scores';
/** The game would set the damaged save aside if it so much as read it. */
const OWNERS = { 'dungeon-night:settings': 'damaged', 'dungeon-night:lessons': 'damaged too' };

const stored = (game: GamePage): Promise<Record<string, string>> => game.page.evaluate(() => ({ ...localStorage }));
const roundsOf = async (game: GamePage): Promise<string[]> =>
  (await game.keys()).filter((key) => key.startsWith('round:'));
const timesHeard = async (game: GamePage, text: string): Promise<number> =>
  (await game.journal()).split(text).length - 1;

describe('a stand', () => {
  it("takes a visitor through a round to today's best, then forgets them, leaving the owner's data alone", async () => {
    const game = await visit(`${STAND}&idle=10`, {
      ...CHECKED,
      before: (page) => page.addInitScript((items) => Object.assign(localStorage, items), OWNERS),
    });
    const layout = new LayoutCheck(game);
    expect(await game.attribute('phase')).toBe('attract');
    expect(await game.keys()).toEqual(['touch', 'language:en', 'language:fr', 'language:nl']);
    expect(await axeFaults(game.page)).toEqual([]);
    await game.press('touch');
    expect(await roundsOf(game)).toHaveLength(5);
    await layout.look();

    await game.press('round:boss');
    expect(await game.attribute('phase')).toBe('boss-round');
    await game.move();
    await game.heard(FIRST_LESSON);
    await playRound(game);
    expect(await game.attribute('screen')).toBe('initials');
    await layout.look();
    await game.press('letter:Z');
    await game.page.keyboard.type('oey');
    await game.press('sign');
    await layout.look();
    expect(layout.faults).toEqual([]);

    await game.page.locator('#journal').evaluate((journal) => journal.replaceChildren());
    await game.press('again');
    await game.move();
    await game.heard(FIRST_LESSON);
    expect(await timesHeard(game, FIRST_LESSON), 'the next player is taught too').toBe(1);
    await game.tick(10_000);
    expect(await axeFaults(game.page)).toEqual([]);
    await game.press('stay');
    expect(await game.attribute('phase')).toBe('boss-round');
    await game.until('phase', 'attract');

    const items = await stored(game);
    const others = Object.entries(items).filter(([key]) => !key.startsWith('dungeon-night:stand:'));
    expect(items[SCORES]).toContain('"initials":"ZOE"');
    expect(items['dungeon-night:stand:plays']).toContain('"round":"boss","plays":2,"players":2');
    expect(Object.fromEntries(others)).toEqual(OWNERS);
  });

  it("obeys the operator's panel, refuses the browser's menu, and restarts after an error", async () => {
    const game = await visit('?mode=stand&seed=fair&idle=soon', CHECKED);
    const layout = new LayoutCheck(game);
    const { page } = game;
    expect(await page.locator('#notices').textContent()).toContain('"soon" is not a valid idle');
    await game.see('touch');
    await holdCorner(game, 500);
    expect(await game.attribute('screen')).toBe('rounds');
    await holdCorner(game, 3250);
    for (const name of ['Word Fight', 'House of Cards', 'Dice Boss', 'Showdown', 'Speed Test'])
      await page.getByRole('button', { name }).click();
    await page.getByLabel('Address').fill('not an address');
    expect(await page.locator('[type=url] + .page-status').textContent()).toContain('no web address');
    await page.getByLabel('Address').fill('https://example.org/');
    await layout.look();
    expect(layout.faults).toEqual([]);
    await page.getByRole('button', { name: 'Nederlands' }).click();
    await page.getByRole('button', { name: 'Sluiten' }).click();
    await game.settle();
    expect((await game.buttons())[0]?.label).toBe('Tik om te spelen');
    await game.press('touch');
    expect(await roundsOf(game), 'the last round stays on offer').toEqual(['round:speed']);
    expect((await stored(game))['dungeon-night:stand:settings']).toContain('https://example.org/');
    expect(
      await page.evaluate(() =>
        document.body.dispatchEvent(new Event('contextmenu', { bubbles: true, cancelable: true })),
      ),
    ).toBe(false);
    expect(await page.evaluate(() => document.fullscreenElement !== null)).toBe(true);

    await game.press('round:speed');
    await page.evaluate(() => window.dispatchEvent(new ErrorEvent('error')));
    await game.until('phase', 'attract');
    await game.press('touch');
    expect(await game.attribute('screen')).toBe('rounds');
  });
});
