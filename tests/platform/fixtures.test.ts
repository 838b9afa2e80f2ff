import { readdirSync, readFileSync } from 'node:fs';
import { describe, expect, it, vi } from 'vitest';
import { notify } from '../../src/platform/announcer';
import { restore } from '../../src/platform/backup';
import { ledgerOf } from '../../src/platform/career/ledger';
import { readGameFile } from '../../src/platform/files';
import { formatVersion, unseal } from '../../src/platform/formats';
import { SaveSlot } from '../../src/platform/saves';
import { shelf } from '../../src/platform/shelf';
import { GAMES } from '../../src/scenes/games';
import { FakeStorage } from '../support/browser-storage';
import { playedFor } from '../support/games';
import '../../src/platform/stand/scores';
import '../../src/platform/stand/settings';

const readers = vi.hoisted(() => new Map());
vi.mock('../../src/platform/announcer', () => ({ notify: vi.fn() }));
vi.mock('../../src/platform/storage', async (importOriginal) => {
  const storage = await importOriginal();
  class Listed extends storage.Stored {
    constructor(name, ...rest) {
      super(name, ...rest);
      readers.set(name, this);
    }
  }
  return { ...storage, Stored: Listed };
});

const modules = await Promise.all(GAMES.map(async ({ load }) => (await load()).default));
for (const { id } of GAMES) new SaveSlot(id);
ledgerOf('dobbelaars');

const fileOf = (version: string, name: string) => readGameFile(readFileSync(`tests/fixtures/${version}/${name}.json`));
const itemsOf = (version: string) =>
  fileOf(version, 'backup').backup.items.filter(({ name }) => !name.endsWith(':previous'));

it("the current version's fixture holds everything that is stored", () => {
  const names = itemsOf(`version-${formatVersion()}`).map(({ name }) => name);
  expect(names.sort()).toEqual([...readers.keys()].sort());
});

describe.each(readdirSync('tests/fixtures'))('what %s stored', (version) => {
  it('opens whole, where it lies or from an export', () => {
    const lay = () => itemsOf(version).map(({ name, text }) => shelf.put(name, text));
    for (const fill of [lay, () => restore(fileOf(version, 'backup').backup)]) {
      vi.stubGlobal('localStorage', new FakeStorage());
      fill();
      for (const { name, text } of itemsOf(version))
        expect(readers.get(name).read(), name).toMatchObject(unseal(name, text).data);
    }
    expect(notify).not.toHaveBeenCalled();
  });

  it.each(modules.map((module) => [module.game.id, module]))(
    'has a game of %s that goes on',
    async (id, { game, bots }) => {
      vi.stubGlobal('localStorage', new FakeStorage());
      restore(fileOf(version, 'backup').backup);
      const match = playedFor({ game, bots, ...new SaveSlot(id).load(game).checkpoint }, 0);
      while (!match.winners && match.moves < 60) {
        if (!match.step()) expect(match.play((await match.advise(0)) ?? match.legalMoves(0)[0])).toBeNull();
        expect(game.violations(match.position.context)).toEqual([]);
      }
      expect(match.moves).toBeGreaterThan(10);
    },
  );

  it('has a replay that opens with its journal and result', () => {
    const { replay } = fileOf(version, 'replay');
    expect(replay.journal.length).toBeGreaterThan(20);
    expect(replay).toMatchObject({ game: 'dobbelaars', outcome: expect.stringMatching(/^(won|lost)$/) });
  });
});
