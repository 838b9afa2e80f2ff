import { expect, it, vi } from 'vitest';
import { wrapText } from '../../../src/assets/art/ui/lettering';
import { balanced } from '../../../src/scenes/kit/note';

vi.mock('../../../src/assets/art/paint/picture', async (original) => ({
  ...(await original<object>()),
  blankCanvas: () => ({ measureText: (text: string) => ({ width: text.length * 10 }) }),
}));

it.each([
  ['Kick the door and grab the loot', 400, ['Kick the door and grab the loot']],
  ['Kick the door and grab the loot', 280, ['Kick the door and', 'grab the loot']],
  ['Unpronounceable', 50, ['Unpronounceable']],
])('a note sets "%s" evenly in %i units', (text, width, lines) => {
  expect(balanced(text, width).lines).toEqual(lines);
});

it.each([
  ['Kick the door and grab the loot', ['Kick the door and grab', 'the loot']],
  ['Kick the door and grab the\nloot', ['Kick the door and grab the', 'loot']],
  ['Grab unquestionably priceless antiquities', ['Grab unquestionably', 'priceless antiquities']],
  ['A monstrously overdressed antidisestablishment', ['A monstrously overdressed', 'antidisestablishment']],
])('any text sets "%s" without stranding a word that could have company', (text, lines) => {
  expect(wrapText(text, { size: 20 }, 280).lines).toEqual(lines);
});
