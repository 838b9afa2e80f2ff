import { expect, it, vi } from 'vitest';
import { naheulbeukBots } from '../../../src/bots/naheulbeuk';
import { Match } from '../../../src/machines/match';
import { naheulbeuk } from '../../../src/machines/naheulbeuk/game';
import { defaultOptions } from '../../../src/rules/naheulbeuk/setup';
import { NaheulbeukScreen } from '../../../src/scenes/naheulbeuk/play';
import { UNSEEN } from '../../support/unseen-stage';

vi.mock('../../../src/platform/announcer');
vi.mock('../../../src/assets/art/paint/picture', async (original) => ({
  ...(await original<object>()),
  blankCanvas: () => ({ measureText: (text: string) => ({ width: text.length * 10 }) }),
}));

it('spares a redraw only for a move that leaves the screen as it is', () => {
  const options = { ...defaultOptions('haggle', 6), dungeon: [2], pace: 'printed' };
  const match = new Match({ game: naheulbeuk, bots: naheulbeukBots, options });
  const redraw = vi.fn();
  const shell = { stage: { ...UNSEEN, redraw }, send: vi.fn(), parameters: { choice: vi.fn() } };
  const screen = new NaheulbeukScreen(shell as never, match);
  const look = (): string => JSON.stringify([screen.compose(UNSEEN.frame), screen.journal]);
  let [shown, spared] = ['', 0];
  match.subscribe((_, move) => {
    if (!move || redraw.mock.calls.length > 0) return;
    spared++;
    expect(look()).toBe(shown);
  });
  for (let frame = 0; frame < 1500 && !match.winners; frame++) {
    const [move] = screen.personMoves;
    if (move && match.phase !== 'fight.brawling') screen.play(move);
    screen.update(50);
    if (redraw.mock.calls.length > 0) shown = look();
    redraw.mockClear();
  }
  expect(spared).toBeGreaterThan(5);
});
