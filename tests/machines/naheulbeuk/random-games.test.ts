import { describe, expect, it, vi } from 'vitest';
import { SCENARIO_IDS } from '../../../src/assets/content/naheulbeuk/scenarios';
import { naheulbeukBots } from '../../../src/bots/naheulbeuk';
import { BOT_LEVELS } from '../../../src/machines/bot-protocol';
import { naheulbeuk } from '../../../src/machines/naheulbeuk/game';
import { journalLine } from '../../../src/platform/naheulbeuk/journal';
import { violations } from '../../../src/rules/naheulbeuk/invariants';
import { defaultOptions } from '../../../src/rules/naheulbeuk/setup';
import { DIFFICULTIES, type Options, PACES, type State } from '../../../src/rules/naheulbeuk/state';
import { range } from '../../../src/rules/shared/lists';
import { between, oneOf, seeded } from '../../../src/rules/shared/random';
import { checkRandomGame } from '../../support/harness';
import { brawling } from '../../support/naheulbeuk';

const GAMES = 12;

describe('the harness', () => {
  it.each(range(GAMES))('finds nothing wrong with random game %i, and the journal tells all of it', (game) => {
    const chance = seeded(`options ${game}`);
    const players = between(chance, 3, 6);
    const options: Options = {
      ...defaultOptions(`harness ${game}`, players, [0, 1, 2, players][game % 4]),
      scenario: oneOf(chance, SCENARIO_IDS),
      difficulty: oneOf(chance, DIFFICULTIES),
      pace: oneOf(chance, PACES),
      friends: oneOf(chance, [true, false]),
      companionsVote: oneOf(chance, [true, false]),
      commandments: oneOf(chance, [true, false]),
    };
    const levels = range(players).map(() => oneOf(chance, BOT_LEVELS));
    const missingText = vi.spyOn(console, 'error').mockClear();
    checkRandomGame({ game: naheulbeuk, bots: naheulbeukBots, options, levels }, () => (cues) => {
      for (const cue of cues) expect(journalLine(cue) ?? '').not.toMatch(/\{\{|undefined/);
    });
    expect(missingText).not.toHaveBeenCalled();
  });
});

describe('the invariants', () => {
  it.each<[string, (state: State) => unknown]>([
    ['Fight card', ({ hidden }) => hidden.fightDeck.pop()],
    ['Fight card', ({ hidden }) => hidden.fightDeck.copyWithin(0, 1, 2)],
    ['Search card', ({ heroes }) => heroes[0]?.items.push('harp')],
    ['GP', ({ reserve }) => reserve.gold--],
    ['XP', ({ reserve }) => reserve.xp++],
    ['booklets', ({ reserve }) => reserve.booklets.pop()],
  ])('notice a wrong count of %s', (what, spoil) => {
    const state = structuredClone(brawling().state);
    spoil(state);
    expect(violations(state).join()).toContain(what);
  });
});
