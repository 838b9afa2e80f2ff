import { afterEach, beforeEach, describe, expect, it, vi } from 'vitest';
import { range } from '../../src/lib/lists';
import { playsCsv, scoresCsv } from '../../src/platform/stand/csv';
import { KEPT_DAYS } from '../../src/platform/stand/days';
import { hasPin, secondsToWait, setPin, tryPin } from '../../src/platform/stand/pin';
import { countPlay, playCounts } from '../../src/platform/stand/plays';
import {
  addScore,
  boardOf,
  clearScores,
  KEPT_PLACES,
  removeScore,
  scoreDays,
  signatureFor,
  todaysBoards,
} from '../../src/platform/stand/scores';
import { enabledRounds, saveStandSettings, standSettings } from '../../src/platform/stand/settings';
import { seal } from '../../src/platform/storage/formats';
import { mergeItem } from '../../src/progress/merging';
import { FakeStorage } from '../support/browser-storage';

let storage: FakeStorage;
const at = (day: number, hour = 12, minute = 0): unknown => vi.setSystemTime(new Date(2026, 9, day, hour, minute));
const lines = (csv: string): string[] => csv.split('\r\n').slice(1, -1);

beforeEach(() => {
  storage = new FakeStorage();
  vi.stubGlobal('localStorage', storage);
  vi.useFakeTimers({ toFake: ['Date'] });
  at(1);
});
afterEach(() => {
  vi.useRealTimers();
  vi.unstubAllGlobals();
});

describe('plays', () => {
  it('are counted by local hour and round, across midnight', () => {
    at(1, 23, 0);
    countPlay('boss', 1);
    at(1, 23, 59);
    countPlay('party', 4);
    countPlay('party', 6);
    at(2, 0, 0);
    countPlay('party', 2);
    expect(playsCsv('semicolon')).toBe(
      '\ufeff"day";"hour";"round";"plays";"players"\r\n"2026-10-01";23;"boss";1;1\r\n' +
        '"2026-10-01";23;"party";2;10\r\n"2026-10-02";0;"party";1;2\r\n',
    );
  });

  it('and scores last for so many days of play, however far apart', () => {
    for (const day of range(KEPT_DAYS + 1)) {
      at(1 + day * 7);
      countPlay('boss', 1);
      addScore('boss', 'Zoe', day + 1);
    }
    expect([playCounts().length, playCounts()[0]?.day]).toEqual([KEPT_DAYS, '2026-10-08']);
    expect([scoreDays().length, scoreDays()[0]?.day]).toEqual([KEPT_DAYS, 'Thu Oct 08 2026']);
  });
});

describe('scores', () => {
  it("of the released format outlast midnight, and the clearing of today's", () => {
    const released = { day: 'Thu Oct 01 2026', boards: { boss: [{ initials: 'OLD', score: 7 }] } };
    storage.setItem('dungeon-night:stand:scores', seal(released));
    expect(boardOf('boss')).toEqual(released.boards.boss);
    at(2);
    expect(boardOf('boss')).toEqual([]);
    addScore('boss', 'New', 3);
    expect(lines(scoresCsv('comma'))).toEqual([`"'OLD",7,"boss",1,"2026-10-01"`, `"'New",3,"boss",1,"2026-10-02"`]);
    clearScores();
    expect(scoreDays()).toEqual([released]);
  });

  it('join those of an import day by day, once', () => {
    addScore('boss', 'One', 1);
    at(2);
    addScore('boss', 'Two', 2);
    const day = (name: string, initials: string) => ({ day: name, boards: { boss: [{ initials, score: 9 }] } });
    for (const _ of range(2))
      mergeItem('stand:scores', { ...day('Sat Oct 03 2026', 'SAT'), earlier: [day('Thu Oct 01 2026', 'THU')] });
    const names = scoreDays().map(({ boards }) => boards.boss?.map(({ initials }) => initials));
    expect(names).toEqual([['THU', 'One'], ['Two'], ['SAT']]);
  });

  it('are exported with every name as text', () => {
    for (const name of ['=1+1', '---', '@A', '007', 'MAY', 'a";=b', 'Мария']) addScore('party', name, 5);
    const cells = lines(scoresCsv('semicolon')).map((line) => line.slice(0, line.indexOf(';5;')));
    expect(cells).toEqual([`"'=1+1"`, `"'---"`, `"'@A"`, `"'007"`, `"'MAY"`, `"'a"";=b"`, `"'Мария"`]);
  });

  it('take names of up to ten characters in any script', () => {
    for (const name of ['🐉'.repeat(12), '李', '  ']) addScore('party', name, 5);
    storage.setItem('dungeon-night:stand:scores', `${storage.getItem('dungeon-night:stand:scores')} `);
    expect(boardOf('party').map(({ initials }) => initials)).toEqual(['🐉'.repeat(10), '李']);
  });

  it('never hold a rude name, not even in the spare copy', () => {
    const sign = signatureFor('boss', 9);
    for (const letters of ['F', 'FU', 'FUK']) {
      sign(letters);
      addScore('party', 'Merde', 9);
      expect([...storage.items.values()].join()).not.toMatch(/FU|Merde/);
    }
    expect(boardOf('boss')).toEqual([]);
  });

  it('lose only the one that is removed, and the next moves up', () => {
    for (const score of [...range(KEPT_PLACES + 5), 24]) addScore('boss', 'Zoe', score);
    expect(todaysBoards().boss).toHaveLength(KEPT_PLACES);
    removeScore('boss', { initials: 'Zoe', score: 24 });
    expect(boardOf('boss').map(({ score }) => score)).toEqual([24, 23, 22, 21, 20]);
  });
});

it('offers the rounds of the one title, even if all of them were withdrawn, with released settings kept', () => {
  const released = { language: 'nl', volume: 0.3, withdrawn: ['b', 'c'], address: 'https://example.org/' };
  const rounds = [...'abc'].map((id) => ({ id, game: { id: id === 'c' ? 'two' : 'one' } }));
  const offeredBy = (only: string): string[] => {
    saveStandSettings({ only });
    return enabledRounds(rounds).map(({ id }) => id);
  };
  storage.setItem('dungeon-night:stand:settings', seal(released));
  expect(['one', 'two', 'gone'].map(offeredBy)).toEqual([['a'], ['c'], ['a']]);
  expect(standSettings()).toMatchObject(released);
});

it('slows wrong PINs, up to a minute, and takes not even the right one meanwhile', () => {
  setPin('0420');
  const waits = range(7).map(() => {
    vi.setSystemTime(Date.now() + secondsToWait() * 1000);
    tryPin('420');
    return secondsToWait();
  });
  expect(waits).toEqual([0, 0, 5, 15, 30, 60, 60]);
  expect(tryPin('0420')).toBe(false);
  at(0);
  expect([tryPin('0420'), secondsToWait(), hasPin()], 'with the clock set back').toEqual([true, 0, true]);
});
