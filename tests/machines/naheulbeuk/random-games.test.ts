import { describe, it } from 'vitest';
import { naheulbeukBots } from '../../../src/bots/naheulbeuk';
import { naheulbeuk } from '../../../src/machines/naheulbeuk/game';
import { defaultOptions } from '../../../src/rules/naheulbeuk/setup';
import { checkRandomGame } from '../../support/harness';

describe('random games of Naheulbeuk', () => {
  it.each([0, 1, 4])('keep every invariant with %i people at the table', (people) => {
    checkRandomGame({ game: naheulbeuk, bots: naheulbeukBots, options: defaultOptions('harness', 4, people) });
  });
});
