import { afterEach, beforeEach, describe, expect, it, vi } from 'vitest';
import { overlaid, overlayFor } from '../../scripts/vite/portal-names';
import { reportsBetween } from '../../src/platform/embedding/messages';
import { PortalVisit } from '../../src/platform/portals/visit';

describe('the portal names', () => {
  const names = { Elf: 'Elmling', 'Elf Queen': 'Boss' };

  it('replace whole words, longest first, and leave keys and placeholders alone', () => {
    const texts = { Elf: ["The Elf's Elfé", 'ELF and Elf Queen', '{{Elf}} $t(Elf)'] };
    expect(overlaid('a.json', texts, { names })).toEqual({
      Elf: ["The Elmling's Elfé", 'ELMLING and Boss', '{{Elf}} $t(Elf)'],
    });
  });

  it('stop the build for a text that has moved, or a language with no overlay', () => {
    expect(() => overlaid('a.json', {}, { names, texts: { 'a.json': { gone: '' } } })).toThrow('gone');
    expect(() => overlayFor('xx')).toThrow('xx.json');
  });
});

it('tells the parent of a save that opens paused, and of a game that is left', () => {
  const paused = { screen: 'paused', game: 'munchkin' };
  expect(reportsBetween(undefined, paused).map(({ type }) => type.split(':')[1])).toEqual([
    'ready',
    'started',
    'paused',
  ]);
  expect(reportsBetween(paused, { screen: 'title' })).toEqual([{ type: 'dungeon-night:left', game: 'munchkin' }]);
});

describe('an ad', () => {
  beforeEach(() => {
    vi.useFakeTimers();
    vi.stubGlobal('document', { getElementById: () => null });
  });
  afterEach(() => {
    vi.useRealTimers();
    vi.unstubAllGlobals();
  });

  function askForSecondGame(showAd: (onStart: () => void) => Promise<void>): Record<'start' | 'pause', () => void> {
    const [start, pause] = [vi.fn(), vi.fn()];
    const visit = new PortalVisit(pause);
    visit.connect({ awaitsInput: false, loaded: vi.fn(), startPlay: vi.fn(), stopPlay: vi.fn(), showAd });
    for (const screen of ['playing', 'result']) visit.follow({ screen });
    visit.beforeGame(start);
    visit.beforeGame(start);
    return { start, pause };
  }

  it('that fails starts the game, once', async () => {
    const { start } = askForSecondGame(() => Promise.reject(new Error('No ad.')));
    await vi.advanceTimersByTimeAsync(0);
    expect(start).toHaveBeenCalledOnce();
  });

  it('that is late is not waited for, and pauses the game when it comes', async () => {
    const { start, pause } = askForSecondGame((onStart) => new Promise(() => setTimeout(onStart, 15_000)));
    await vi.advanceTimersByTimeAsync(10_000);
    expect(start).toHaveBeenCalledOnce();
    expect(pause).not.toHaveBeenCalled();
    await vi.advanceTimersByTimeAsync(5_000);
    expect(pause).toHaveBeenCalledOnce();
  });
});
