import { describe, expect, it } from 'vitest';
import { partyBots } from '../../../src/bots/party';
import { partyRound } from '../../../src/machines/party/game';
import { MatchHost } from '../../../src/match/host';
import { defaultOptions } from '../../../src/rules/party/round';
import { TITLES } from '../../../src/rules/party/state';
import { checkRandomGame } from '../../support/harness';
import { walkPhases } from '../../support/phases';

const setup = (...options: Parameters<typeof defaultOptions>) => ({
  game: partyRound,
  bots: partyBots,
  options: defaultOptions(...options),
});

describe('a party round', () => {
  it('takes every transition of its machine', () => walkPhases([setup('walk', 2)]));

  it.each([[2, 2, undefined], [3, 1, undefined], [6, 4, undefined], ...TITLES.map((only) => [3, 2, only] as const)])(
    'keeps its rules and its secrets under random play: %i seats, %i people, %s',
    (seats, people, only) => {
      expect(checkRandomGame(setup(`random ${seats}`, seats, people, only)).winners?.length).toBeGreaterThan(0);
    },
  );

  it.each([undefined, ...TITLES])('ends by itself in about three minutes when nobody moves (%s)', (only) => {
    const match = new MatchHost(setup('idle', 4, 4, only));
    while (match.step());
    expect(match.winners).not.toBeNull();
    expect(match.checkpoint().runner.now / 60_000).toBeCloseTo(3, 0);
  });
});
