import fc from 'fast-check';
import * as v from 'valibot';
import { describe, expect, it } from 'vitest';
import { seal, unseal } from '../../src/platform/formats';
import { FakeStorage, openTab } from '../support/browser-storage';
import { playedFor, SHORT_GAMES } from '../support/games';

const KEY = 'dungeon-night:naheulbeuk:save';
const setup = SHORT_GAMES.naheulbeuk('stored');
const saveAfter = (moves: number) => ({
  checkpoint: playedFor(setup, moves).checkpoint(),
  journal: [`Move ${moves}.`],
});
const [EARLY, LATE, LATEST] = [saveAfter(10), saveAfter(11), saveAfter(12)];

async function storageWith(...saves) {
  const storage = new FakeStorage();
  const slot = new (await openTab(storage)).SaveSlot('naheulbeuk');
  for (const save of saves) slot.write(save);
  return storage;
}

const damage = (text: string) =>
  fc.oneof(
    fc.nat(text.length - 1).map((cut) => text.slice(0, cut)),
    fc
      .tuple(fc.nat(text.length - 1), fc.string({ minLength: 1, maxLength: 3 }))
      .map(([at, junk]) => text.slice(0, at) + junk + text.slice(at + 1)),
    fc.json(),
  );

describe('a format', () => {
  it('is migrated in order, from the version that it was stored in', () => {
    const steps = [(name, data) => [...data, `${name} to 2`], (_, data) => [...data, 'to 3']];
    const first = seal(['stored']);
    expect(unseal('list', first, steps)).toEqual({ kind: 'sound', data: ['stored', 'list to 2', 'to 3'] });
    expect(unseal('list', first.replace('"version":1', '"version":2'), steps)).toEqual({
      kind: 'sound',
      data: ['stored', 'to 3'],
    });
  });

  it('notices damage that still parses', () => {
    expect(unseal('gold', seal({ gold: 3 }).replace('"gold":3', '"gold":9'))).toEqual({ kind: 'damaged' });
  });
});

describe('a save', () => {
  it('comes back in another tab, under prefixed keys', async () => {
    const storage = await storageWith(EARLY, LATE);
    const tab = await openTab(storage);
    expect(new tab.SaveSlot('naheulbeuk').load(setup.game).journal).toEqual(LATE.journal);
    expect([...storage.items.keys()]).toEqual([KEY, `${KEY}:previous`]);
    expect(tab.notices).toEqual([]);
  });

  it('falls back on the one before however it is damaged, says so, and keeps the damaged text for export', async () => {
    const sound = (await storageWith(EARLY, LATE)).items;
    const isDamaged = (text: string) => unseal('save', text).kind === 'damaged';
    await fc.assert(
      fc.asyncProperty(damage(sound.get(KEY)).filter(isDamaged), async (text) => {
        const storage = new FakeStorage();
        for (const [key, item] of [...sound, [KEY, text]]) storage.setItem(key, item);
        const tab = await openTab(storage);
        const slot = new tab.SaveSlot('naheulbeuk');
        expect(slot.load(setup.game).journal).toEqual(EARLY.journal);
        slot.write(LATEST);
        expect(tab.notices).toEqual([expect.stringContaining('the copy before it')]);
        expect(tab.backUp().items.map((item) => item.text)).toContain(text);
      }),
      { seed: 6, numRuns: 40 },
    );
  });

  it('falls back too when it is well formed but no game can go on from it', async () => {
    const stuck = {
      ...LATE,
      checkpoint: { ...LATE.checkpoint, position: { ...LATE.checkpoint.position, value: 'gone' } },
    };
    const tab = await openTab(await storageWith(EARLY, stuck));
    expect(new tab.SaveSlot('naheulbeuk').load(setup.game).journal).toEqual(EARLY.journal);
  });

  it('is left where it is when damaged with no room for a copy', async () => {
    const storage = new FakeStorage();
    storage.setItem(KEY, 'garbled');
    storage.quota = 10;
    const slot = new (await openTab(storage)).SaveSlot('naheulbeuk');
    expect(slot.load(setup.game)).toBeNull();
    storage.quota = Infinity;
    slot.write(LATE);
    expect(storage.getItem(KEY)).toBe('garbled');
  });

  it('from a newer version is left untouched, while play goes on', async () => {
    const storage = new FakeStorage();
    storage.setItem(KEY, '{"version":99,"anything":true}');
    const tab = await openTab(storage);
    const slot = new tab.SaveSlot('naheulbeuk');
    expect(slot.load(setup.game)).toBeNull();
    slot.write(LATE);
    expect(slot.load(setup.game).journal).toEqual(LATE.journal);
    slot.clear();
    expect([...storage.items]).toEqual([[KEY, '{"version":99,"anything":true}']]);
    expect(tab.notices).toEqual([expect.stringContaining('newer')]);
  });

  it('is never overwritten or cleared by a stale tab', async () => {
    const storage = await storageWith(EARLY);
    const [stale, fresh] = [await openTab(storage), await openTab(storage)];
    const [behind, ahead] = [new stale.SaveSlot('naheulbeuk'), new fresh.SaveSlot('naheulbeuk')];
    for (const slot of [behind, ahead]) slot.load(setup.game);
    ahead.write(LATEST);
    behind.write(LATE);
    behind.clear();
    expect(ahead.load(setup.game).journal).toEqual(LATEST.journal);
    expect([stale.notices, fresh.notices]).toEqual([[expect.stringContaining('another tab')], []]);
  });

  it.each([
    ['blocked', null],
    ['full', Object.assign(new FakeStorage(), { quota: 5 })],
  ])('lasts the visit, with one notice, when storage is %s', async (_, storage) => {
    const tab = await openTab(storage);
    const slot = new tab.SaveSlot('naheulbeuk');
    for (const save of [EARLY, LATE]) slot.write(save);
    expect(slot.load(setup.game).journal).toEqual(LATE.journal);
    expect(tab.backUp().items.map(({ name }) => name)).toContain('naheulbeuk:save');
    expect(tab.notices).toEqual([expect.stringContaining('will not store')]);
  });
});

describe('a value that is freed from memory', () => {
  it('is validated again only if it has been changed meanwhile', async () => {
    const storage = new FakeStorage();
    const tab = await openTab(storage);
    const checked = [];
    const isNumber = (item) => checked.push(item) > 0 && typeof item === 'number';
    const list = new tab.Stored('list', v.array(v.custom(isNumber)), []);
    list.update(() => [1, 2]);
    list.forget();
    expect([list.read(), checked]).toEqual([[1, 2], []]);
    list.forget();
    storage.setItem('dungeon-night:list', seal(['three']));
    expect([list.read(), checked]).toEqual([[], ['three']]);
    expect(tab.notices).toHaveLength(1);
  });
});

describe('a backup', () => {
  const bytes = (text: string) => new TextEncoder().encode(text);
  const dungeonsIn = (tab) => new tab.Stored('dungeons', v.array(v.string()), []);

  async function exported() {
    const tab = await openTab(await storageWith(EARLY, LATE));
    dungeonsIn(tab).update(() => ['theirs', 'shared']);
    return tab.writeGameFile({ kind: 'backup', backup: tab.backUp() });
  }

  it('carries everything to another browser, adding to the lists there', async () => {
    const file = await exported();
    const tab = await openTab(new FakeStorage());
    dungeonsIn(tab).update(() => ['shared', 'mine']);
    tab.restore(tab.readGameFile(bytes(`\ufeff${file.replace('\n', '\r\n')}`)).backup);
    expect(new tab.SaveSlot('naheulbeuk').load(setup.game).journal).toEqual(LATE.journal);
    expect(dungeonsIn(tab).read()).toEqual(['shared', 'mine', 'theirs']);
  });

  it('is refused with its cause', async () => {
    const file = await exported();
    const { readGameFile } = await openTab(new FakeStorage());
    const causes = [
      [new Uint8Array(20_000_001), /over 20 MB/],
      [bytes(' \n'), /empty/],
      [bytes('{"name":"A dungeon","rooms":[5]}'), /not a Dungeon Night/],
      [bytes('<html>'), /not a Dungeon Night/],
      [bytes(file.slice(0, 900)), /cut off/],
      [bytes(file.replace('theirs', 'edited')), /damaged/],
      [bytes(file.replace('"version":1', '"version":2')), /newer/],
    ];
    for (const [content, cause] of causes) expect(() => readGameFile(content)).toThrow(cause);
  });

  it('however it is damaged, is refused or opens whole', async () => {
    const file = await exported();
    const { readGameFile, FileError } = await openTab(new FakeStorage());
    const whole = readGameFile(bytes(file));
    const outcome = (text: string) => {
      try {
        return readGameFile(bytes(text));
      } catch (error) {
        expect(error).toBeInstanceOf(FileError);
        return whole;
      }
    };
    fc.assert(
      fc.property(damage(file), (text) => void expect(outcome(text)).toEqual(whole)),
      { seed: 6, numRuns: 200 },
    );
  });

  it('changes nothing when storage runs out half way', async () => {
    const file = await exported();
    const storage = new FakeStorage();
    const tab = await openTab(storage);
    dungeonsIn(tab).update(() => ['mine']);
    const before = new Map(storage.items);
    storage.quota = 500;
    expect(() => tab.restore(tab.readGameFile(bytes(file)).backup)).toThrow(/nothing was changed/);
    expect(storage.items).toEqual(before);
    expect(new tab.SaveSlot('naheulbeuk').isFilled).toBe(false);
  });
});
