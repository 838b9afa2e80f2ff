import { readdirSync, readFileSync } from 'node:fs';
import { describe, expect, it, vi } from 'vitest';
import { reproduces } from '../../src/match/replay';
import { formatVersion, unseal } from '../../src/platform/storage/formats';
import { isBulky, isSpare } from '../../src/platform/storage/names';
import { readGameFile } from '../../src/progress/files';
import { GAMES } from '../../src/scenes/games';
import { newBrowser, openTab } from '../support/browser-storage';
import { playedFor } from '../support/games';

const modules = await Promise.all(GAMES.map(async ({ load }) => (await load()).default));
const fileOf = (version: string, name: string) => readGameFile(readFileSync(`tests/fixtures/${version}/${name}.json`));
const itemsOf = (version: string) => fileOf(version, 'backup').backup.items.filter(({ name }) => !isSpare(name));

/** Everything that the tab's code reads from storage, apart from games and replays, by name. */
async function readersIn(tab) {
  const readers = new Map();
  class Listed extends tab.Stored {
    constructor(name, ...rest) {
      super(name, ...rest);
      readers.set(name, this);
    }
  }
  vi.resetModules();
  vi.doMock('../../src/platform/storage', () => ({ ...tab, Stored: Listed }));
  for (const { load, loadSetup } of (await import('../../src/scenes/games')).GAMES)
    await Promise.all([load(), loadSetup()]);
  await import('../../src/progress/challenge');
  await import('../../src/progress/naheulbeuk/draft');
  await import('../../src/platform/stand/logo');
  await import('../../src/platform/stand/pin');
  await import('../../src/platform/stand/plays');
  await import('../../src/platform/stand/scores');
  await import('../../src/platform/stand/settings');
  (await import('../../src/progress/records')).recordsOf('dobbelaars');
  vi.doUnmock('../../src/platform/storage');
  return readers;
}

const WAYS = {
  'where it lies': async (version: string) => {
    const browser = newBrowser();
    for (const { name, text } of fileOf(version, 'backup').backup.items)
      browser.local.setItem(`dungeon-night:${name}`, text);
    await openTab(browser);
    return openTab(browser);
  },
  'from an export': async (version: string) => {
    const tab = await openTab();
    await tab.restore(fileOf(version, 'backup').backup);
    return tab;
  },
};

it("the current version's fixture holds everything that is stored", async () => {
  const names = itemsOf(`version-${formatVersion()}`).map(({ name }) => name);
  const readers = await readersIn(await openTab());
  expect(names.filter((name) => !isBulky(name)).sort()).toEqual([...readers.keys()].sort());
});

describe.each(readdirSync('tests/fixtures'))('what %s stored', (version) => {
  it.each(Object.entries(WAYS))('opens whole %s', async (_, open) => {
    const tab = await open(version);
    const readers = await readersIn(tab);
    const stored = { saves: [], replays: [] };
    for (const { name, text } of itemsOf(version)) {
      const { data } = unseal(name, text);
      if (name.includes(':save')) stored.saves.push(data);
      else if (name.startsWith('replay')) stored.replays.push(...[data].flat());
      else expect(readers.get(name).read(), name).toMatchObject(data);
    }
    const saves = GAMES.flatMap(({ id }) => tab.savedGames(id).map(({ save }) => save));
    expect(saves).toHaveLength(stored.saves.length);
    expect(saves).toEqual(expect.arrayContaining(stored.saves));
    expect(tab.replays()).toMatchObject(stored.replays.sort((a, b) => b.finishedAt.localeCompare(a.finishedAt)));
    expect(tab.notices).toEqual([]);
  });

  it.each(modules.map((module) => [module.game.id, module]))(
    'has a game of %s that goes on',
    async (id, { game, bots }) => {
      const [{ slot }] = (await WAYS['where it lies'](version)).savedGames(id);
      const match = playedFor({ game, bots, ...slot.load(game).checkpoint }, 0);
      while (!match.winners && match.moves < 60) {
        if (!match.step()) expect(match.play((await match.advise(0)) ?? match.legalMoves(0)[0])).toBeNull();
        expect(game.violations(match.position.context)).toEqual([]);
      }
      expect(match.moves).toBeGreaterThan(10);
    },
  );

  it('has a replay that can be watched, with its journal and result', () => {
    const { replay } = fileOf(version, 'replay');
    expect(replay.journal.length).toBeGreaterThan(20);
    expect(reproduces(modules.find(({ game }) => game.id === replay.game).game, replay)).toBe(true);
  });
});

it("importing version 1's backup where its games lie already adds no twin", async () => {
  const tab = await WAYS['where it lies']('version-1');
  const names = () => tab.safeStorage.names().filter((name) => isBulky(name) && !isSpare(name));
  const before = names();
  await tab.restore(fileOf('version-1', 'backup').backup);
  expect(names()).toEqual(before);
});
