import { describe, expect, it } from 'vitest';
import { overlaid, overlayFor } from '../../scripts/vite/portal-names';
import { reportsBetween } from '../../src/platform/embedding/messages';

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
