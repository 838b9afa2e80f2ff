import { execFile } from 'node:child_process';
import { mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { promisify } from 'node:util';
import { unzipSync } from 'fflate';
import { afterAll, afterEach, beforeAll, describe, expect, it } from 'vitest';
import { PORTALS, type PortalName } from '../../../scripts/portals';
import { readSite } from '../../../scripts/read-site';
import { AD_PATIENCE_MS } from '../../../src/platform/portals/visit';
import { seal } from '../../../src/platform/storage/formats';
import { FIRST_PLACE } from '../../../src/quests/adventure';
import type { GamePage } from '../game-page';
import { openSite, QUICK, type Site, SMALL, SMALL_UPRIGHT } from '../site';
import { ALCOHOL_AND_GAMBLING, BORROWED, COINED } from './borrowed-names';
import { playedUpTo } from './played-games';
import { listenToSound, SDK_ADDRESSES, type SdkState, standInForSdks } from './stand-ins';

const NAMES = Object.keys(PORTALS) as PortalName[];
const WITH_SDK = ['crazygames', 'poki'] as const;
const PATIENCE = { timeout: 30_000 };
const folder = mkdtempSync(join(tmpdir(), 'dungeon-night-'));
let site: Site;
let game: GamePage;

async function buildAndUnpack(portal: PortalName): Promise<void> {
  await promisify(execFile)(process.execPath, [
    '--import',
    'tsx',
    'scripts/build-portal.ts',
    portal,
    folder,
    '--no-kit',
  ]);
  for (const [name, bytes] of Object.entries(unzipSync(readFileSync(join(folder, `dungeon-night-${portal}.zip`))))) {
    const file = join(folder, 'unpacked', portal, name);
    mkdirSync(dirname(file), { recursive: true });
    writeFileSync(file, bytes);
  }
}

beforeAll(async () => {
  await Promise.all(NAMES.map(buildAndUnpack));
  site = await openSite(join(folder, 'unpacked'), { shellWillDo: true });
}, 300_000);
afterEach(() => game?.close());
afterAll(async () => {
  await site.close();
  rmSync(folder, { recursive: true });
});

async function arrive(portal: PortalName, sdk: SdkState): Promise<void> {
  game = await site.visit(`${portal}/index.html?speed=instant`, {
    ...QUICK,
    viewport: SMALL,
    before: (page) => Promise.all([standInForSdks(page, sdk), listenToSound(page)]),
  });
  expect(await game.attribute('screen'), 'a new player is playing at once').toBe('playing');
}

async function askForAnotherGame(): Promise<void> {
  await game.press('pause');
  await game.press('quit');
  await game.page.keyboard.press('Escape');
  await game.press('game:dobbelaars');
  await game.press('start');
}

const calls = (): Promise<string> => game.page.evaluate(() => globalThis.standIn?.calls.join(' '));
const expectSound = (state: string): Promise<void> =>
  expect.poll(() => game.page.evaluate(() => soundStates()), PATIENCE).toEqual([state]);

describe.each(NAMES)('the zip for %s', (portal) => {
  const files = (): Record<string, Buffer> => readSite(join(folder, 'unpacked', portal));
  const text = (): string =>
    Object.entries(files())
      .map(([name, bytes]) => (name.includes('.woff') ? '' : String(bytes)))
      .join('\n');

  it("holds the page at its root, no service worker, and no other portal's SDK", () => {
    expect(Object.keys(files()).filter((name) => !name.startsWith('assets/'))).toEqual(['icon.svg', 'index.html']);
    const code = text();
    expect(WITH_SDK.filter((name) => code.includes(SDK_ADDRESSES[name]))).toEqual(portal === 'itch' ? [] : [portal]);
    expect(code.includes('serviceWorker')).toBe(false);
    expect(code.includes('consumeSeatReservation'), "Colyseus's client").toBe(false);
  });

  it('holds no borrowed name, alcohol or gambling that a player could see', () => {
    const code = text();
    const named = BORROWED.flatMap((name) => [name, name.toUpperCase()]).join('|');
    const inProse = [...COINED, ...ALCOHOL_AND_GAMBLING].join('|');
    expect(code.match(new RegExp(`\\b(${named})s?\\b.{0,40}`, 'g'))).toBeNull();
    expect(code.match(new RegExp(`(?<= )(${inProse})s?\\b.{0,40}|\\b(${inProse})s? .{0,40}`, 'gi'))).toBeNull();
    expect(Object.keys(files()).join()).not.toMatch(new RegExp(COINED.join('|'), 'i'));
  });
});

it('plays on itch.io with no outside request, and shows a returning player our own titles', async () => {
  await arrive('itch', 'blocked');
  expect(await game.attribute('quest')).toBe(FIRST_PLACE.id);
  await game.open('itch/');
  expect((await game.buttons()).map(({ label }) => label)).toEqual(
    expect.arrayContaining(['Play Blunderkeep', 'Play Bootquest', 'Play Lootlings']),
  );
  expect(game.errors).toEqual([]);
});

const breaches = (): Promise<string[]> => game.page.evaluate(() => standIn.breaches);
const endAd = async (error?: string): Promise<void> => {
  await game.page.evaluate((code) => standIn.endAd(code), error);
  await game.tick(100);
};
/** The SDK's script is the page's one outside request, and no error. */
const acceptSdkRequest = (portal: keyof typeof SDK_ADDRESSES): void =>
  expect(game.errors.splice(0)).toEqual([SDK_ADDRESSES[portal]]);
/** The calls made since it was last asked. */
const newCalls = (): Promise<string> =>
  game.page.evaluate(() => {
    const since = Number(document.body.dataset.seen ?? 0);
    document.body.dataset.seen = String(standIn.calls.length);
    return standIn.calls.slice(since).join(' ');
  });

/** Resumes a real game of Bootquest, which bots have played up to this phase. */
async function resumeAt(portal: keyof typeof SDK_ADDRESSES, phase: string): Promise<void> {
  const save = seal({ checkpoint: playedUpTo(phase).checkpoint(), journal: [], savedAt: null });
  game = await site.visit(`${portal}/index.html?game=dobbelaars&speed=instant`, {
    ...QUICK,
    viewport: SMALL,
    before: async (page) => {
      await standInForSdks(page, 'working');
      await page.addInitScript((text) => {
        if (!sessionStorage.isPlanted) localStorage.setItem('dungeon-night:dobbelaars:save:planted', text);
        sessionStorage.isPlanted = true;
      }, save);
    },
  });
  await expect.poll(calls, PATIENCE).toContain('loaded');
  await game.press('resume');
  expect(await newCalls()).toMatch(/loaded start$/);
  acceptSdkRequest(portal);
}

it.each([
  ['crazygames', 'init loadingStart loaded start'],
  ['poki', 'init loaded'],
] as const)("calls %s's SDK in order, with a silent, deaf ad between quests", async (portal, atLoad) => {
  await arrive(portal, 'working');
  await expect.poll(calls, PATIENCE).toBe(atLoad);
  acceptSdkRequest(portal);
  await game.followPointers();
  await game.press('next');
  await expect.poll(calls, PATIENCE).toMatch(/loaded start stop ad$/);
  await expectSound('running');
  await game.page.clock.fastForward(600_000);
  await game.tick(500);
  expect(await game.attribute('screen'), 'while the ad is pending').toBe('result');

  await game.page.evaluate(() => standIn.beginAd());
  await game.page.keyboard.press('Escape');
  const back = await game.middleOf(game.control('quit'));
  await game.page.mouse.click(back.x, back.y);
  await game.tick(500);
  await expectSound('suspended');
  expect(await game.attribute('screen')).toBe('result');

  await newCalls();
  await endAd();
  await game.press('go');
  await expectSound('running');
  expect(await newCalls()).toBe('adOver start');

  await game.press('pause');
  await game.press('resume');
  expect(await newCalls()).toBe(portal === 'poki' ? 'stop ad' : 'stop start');
  if (portal === 'crazygames') {
    await game.page.evaluate(() => standIn.muteSite(true));
    await game.press('pause');
    await expectSound('suspended');
  }
  expect([await breaches(), game.errors]).toEqual([[], []]);
});

it('tells CrazyGames nothing of a pause for lost focus', async () => {
  await resumeAt('crazygames', 'spoils');
  await game.page.evaluate(() => ['blur', 'pagehide'].map((type) => dispatchEvent(new Event(type))));
  await game.until('screen', 'paused');
  expect([await newCalls(), await breaches()]).toEqual(['', []]);
});

it.each(WITH_SDK)('takes a break between bosses on %s', async (portal) => {
  await resumeAt(portal, 'spoils');
  await game.press('proceed');
  expect([await newCalls(), await game.attribute('phase')]).toEqual(['stop ad', 'spoils']);
  await endAd('unfilled');
  await game.until('phase', 'treasure');
  expect([await newCalls(), await breaches()]).toEqual(['adOver start', []]);
});

it('lets the player give up an SDK that never answers', async () => {
  await resumeAt('poki', 'spoils');
  await game.press('proceed');
  await game.page.clock.fastForward(AD_PATIENCE_MS);
  await game.page.locator('#notices button').click();
  await game.until('phase', 'treasure');
  expect(await newCalls()).toBe('stop ad');
});

describe('a rewarded ad', () => {
  const stored = (name: string): Promise<string | null> =>
    game.page.evaluate((key) => localStorage.getItem(`dungeon-night:${key}`), name);

  it('gives one retry of the lost boss, which changes no record even after a reload', async () => {
    await resumeAt('poki', 'ending.defeat');
    await game.playToTheEnd((moves) => moves.find(({ key }) => key === 'retire'));
    const records = await stored('dobbelaars:career');
    expect(records).toContain('played');
    await game.press('watch-ad');
    await endAd();
    await game.until('phase', 'treasure');
    expect([await newCalls(), await breaches()]).toEqual(['stop rewarded adOver start', []]);

    await game.open('poki/index.html?game=dobbelaars&speed=instant');
    await game.press('resume');
    acceptSdkRequest('poki');
    const passive = ['retire', 'end-turn'];
    await game.playToTheEnd((moves) => moves.find(({ key }) => passive.includes(key)) ?? moves[0]);
    expect([await game.attribute('outcome'), await stored('dobbelaars:career')]).toEqual(['lost', records]);
    expect(await game.keys()).not.toContain('watch-ad');
  });

  it('that fails gives nothing, and no break follows the offer', async () => {
    await resumeAt('crazygames', 'ending.defeat');
    await game.playToTheEnd((moves) => moves.find(({ key }) => key === 'retire'));
    await game.press('watch-ad');
    await endAd('unfilled');
    expect(await game.attribute('screen')).toBe('result');
    await game.press('again');
    expect([await newCalls(), await breaches()]).toEqual(['stop rewarded adOver start', []]);
  });

  it('is declined with Escape', async () => {
    await resumeAt('poki', 'ending.defeat');
    await game.playToTheEnd((moves) => moves.find(({ key }) => key === 'retire'));
    expect(await game.keys()).toEqual(['no-ad', 'watch-ad']);
    await game.page.keyboard.press('Escape');
    await game.press('again');
    expect(await newCalls()).toBe('stop start');
  });

  it("is not offered in CrazyGames' Basic Launch", async () => {
    await resumeAt('crazygames', 'spoils');
    await game.press('proceed');
    await endAd('adsDisabledBasicLaunch');
    const passive = ['retire', 'end-turn', 'ready'];
    await game.playToTheEnd((moves) => moves.find(({ key }) => passive.includes(key)) ?? moves[0]);
    expect(await game.attribute('outcome')).toBe('lost');
    expect(await game.keys()).not.toContain('watch-ad');
  });
});

it.each([
  ['crazygames', 'blocked', undefined],
  ['poki', 'blocked', undefined],
  ['crazygames', 'refusing', 'init'],
  ['crazygames', 'broken', 'init loadingStart'],
  ['poki', 'broken', 'init loaded start stop ad start'],
] as const)("goes from game to game with %s's SDK %s", async (portal, sdk, made) => {
  await arrive(portal, sdk);
  if (made) await expect.poll(calls, PATIENCE).toContain('init');
  await askForAnotherGame();
  await game.until('game', 'dobbelaars');
  expect(await calls()).toBe(made);
  expect(game.errors).toEqual([SDK_ADDRESSES[portal], ...(made ? [] : [expect.stringContaining('ERR_FAILED')])]);
});

it('still tells Poki of play when its SDK fails to start', async () => {
  await arrive('poki', 'refusing');
  await game.page.keyboard.press('Tab');
  await expect.poll(calls, PATIENCE).toBe('init loaded start');
  expect(game.errors).toEqual([SDK_ADDRESSES.poki]);
});

it("keeps every control from under Poki's badge, upright and on its side", async () => {
  game = await site.visit('poki/index.html?speed=instant', {
    ...QUICK,
    viewport: SMALL,
    hasTouch: true,
    before: (page) => standInForSdks(page, 'working'),
  });
  await expect.poll(calls, PATIENCE).toContain('loaded');
  const look = async (): Promise<void> => {
    for (const size of [SMALL_UPRIGHT, { width: 1366, height: 1024 }, SMALL]) {
      await game.page.setViewportSize(size);
      await game.page.evaluate(() => dispatchEvent(new Event('resize')));
      await game.tick(200);
      expect(await game.page.evaluate(() => standIn.underPill())).toEqual([]);
    }
  };
  for (const key of ['pause', 'quit', 'back', 'settings']) {
    await look();
    await game.press(key);
  }
  await look();
  expect(await breaches()).toEqual([]);
});
