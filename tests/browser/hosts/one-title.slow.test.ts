import { execFile } from 'node:child_process';
import { mkdirSync, mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { promisify } from 'node:util';
import { unzipSync } from 'fflate';
import { afterAll, afterEach, beforeAll, describe, expect, it } from 'vitest';
import { floorsOf } from '../../../scripts/portal-kit/one-title';
import { readSite } from '../../../scripts/read-site';
import { LANGUAGES } from '../../../src/platform/language';
import { seal } from '../../../src/platform/storage/formats';
import { GAME_IDS, type GameId } from '../../../src/protocol/messages';
import { PLACES } from '../../../src/quests/adventure';
import type { GamePage } from '../game-page';
import { openSite, QUICK, type Site, SMALL } from '../site';

const NAMES = { naheulbeuk: 'Blunderkeep', dobbelaars: 'Bootquest', munchkin: 'Lootlings' };
/** Its pictures take the least time to reach. */
const WITH_KIT: GameId = 'munchkin';
const folder = mkdtempSync(join(tmpdir(), 'dungeon-night-'));
const kitFolder = join(folder, WITH_KIT, 'itch');
let site: Site;
let game: GamePage | undefined;

const buildPortal = (...args: string[]) =>
  promisify(execFile)(process.execPath, ['--import', 'tsx', 'scripts/build-portal.ts', ...args]);

async function buildAndUnpack(id: GameId): Promise<void> {
  await buildPortal('itch', join(folder, id), '--only', id, ...(id === WITH_KIT ? [] : ['--no-kit']));
  for (const [name, bytes] of Object.entries(unzipSync(readFileSync(join(folder, id, 'dungeon-night-itch.zip'))))) {
    const file = join(folder, 'unpacked', id, name);
    mkdirSync(dirname(file), { recursive: true });
    writeFileSync(file, bytes);
  }
}

beforeAll(async () => {
  mkdirSync(kitFolder, { recursive: true });
  writeFileSync(join(kitFolder, 'notes.txt'), 'Mine.');
  await Promise.all(GAME_IDS.map(buildAndUnpack));
  site = await openSite(join(folder, 'unpacked'), { shellWillDo: true });
}, 600_000);
afterEach(() => game?.close());
afterAll(async () => {
  await site.close();
  rmSync(folder, { recursive: true });
});

it('writes the kit beside the zip, and leaves other files alone', () => {
  const sizeOf = (name: string): string =>
    [16, 20].map((at) => readFileSync(join(kitFolder, name)).readUInt32BE(at)).join('x');
  const shots = LANGUAGES.flatMap((language) =>
    [1, 2, 3, 4, 5].map((number) => `screenshot-${language}-${number}.png`),
  );
  const descriptions = LANGUAGES.map((language) => `description-${language}.txt`);
  expect(readdirSync(kitFolder).sort()).toEqual(['cover-630x500.png', ...descriptions, 'notes.txt', ...shots]);
  expect([sizeOf('cover-630x500.png'), ...new Set(shots.map(sizeOf))]).toEqual(['630x500', '1920x1080']);
  expect(new Set(shots.map((name) => readFileSync(join(kitFolder, name), 'base64'))).size).toBe(shots.length);
  expect(readFileSync(join(kitFolder, 'notes.txt'), 'utf8')).toBe('Mine.');
});

it.each([
  [['steam'], '"steam" is not a portal'],
  [['poki', '--only', 'chess'], '"chess" is not a game'],
  [['poki', join(kitFolder, 'notes.txt')], 'notes.txt'],
])('refuses %j', async (args, message) => {
  await expect(buildPortal(...args)).rejects.toMatchObject({ code: 2, stderr: expect.stringContaining(message) });
});

describe.each(GAME_IDS)('%s alone', (id) => {
  const others = GAME_IDS.filter((other) => other !== id);
  const own = PLACES.filter((place) => place.game === id);
  const foreign = PLACES.filter((place) => place.game !== id);

  it("ships no other title's name or quests", () => {
    const files = Object.entries(readSite(join(folder, 'unpacked', id)));
    const code = files.map(([name, bytes]) => (name.includes('.woff') ? '' : String(bytes))).join('\n');
    const names = ['Dungeon Night', ...others.map((other) => NAMES[other])];
    const ids = foreign.map((place) => place.id).filter((quest) => quest.includes('-'));
    expect([...names, ...ids].filter((word) => code.includes(word))).toEqual([]);
  });

  it("lands in its first quest, climbs its own castle, and keeps a full build's data", async () => {
    const won = { stars: 1, best: 300, tries: 1 };
    const [first] = own;
    const last = floorsOf(id).flat(2).at(-1);
    // All but the first and the last of its own, and every quest of the others.
    const quests = Object.fromEntries(
      PLACES.filter((place) => place !== first && place.id !== last?.id).map((place) => [place.id, won]),
    );
    const planted = {
      adventure: seal({ quests, endless: 7, playedAt: null }),
      visited: seal(true),
      wardrobe: seal({ outfit: { id: 'duck', stars: 58 } }),
    };
    const page = await site.visit(`${id}/index.html?speed=instant`, {
      ...QUICK,
      viewport: SMALL,
      before: (opened) =>
        opened.addInitScript((items) => {
          for (const [name, text] of Object.entries(items)) localStorage.setItem(`dungeon-night:${name}`, text);
        }, planted),
    });
    game = page;
    expect([await page.page.title(), await page.attribute('quest')]).toEqual([NAMES[id], first?.id]);
    await page.followPointers();
    for (const key of [
      'quit',
      'wardrobe',
      'none:outfit',
      'back',
      `floor:${floorsOf(id).length}`,
      `quest:${last?.id}`,
      'go',
    ])
      await page.press(key);
    expect(await page.attribute('quest')).toBe(last?.id);
    for (const key of ['pause', 'quit', 'back']) await page.press(key);
    expect((await page.keys()).filter((key) => key.startsWith('game:'))).toEqual([`game:${id}`]);

    const stored = await page.page.evaluate(() => ({ ...localStorage }));
    expect(stored['dungeon-night:wardrobe']).toBe(planted.wardrobe);
    expect(JSON.parse(stored['dungeon-night:adventure'] ?? '').data).toMatchObject({ quests, endless: 7 });
    expect([...page.errors, ...page.clipped]).toEqual([]);
  });
});
