import { expect, it, vi } from 'vitest';
import { toss } from '../../../src/physics/dice/toss';
import { DobbelaarsScreen } from '../../../src/scenes/dobbelaars/play';
import { bossFight } from '../../rules/dobbelaars/arrange';
import { UNSEEN } from '../../support/unseen-stage';

vi.mock('../../../src/platform/announcer');
vi.mock('../../../src/physics/dice/toss', { spy: true });

it('works out one player’s toss in a frame when the whole party rolls', () => {
  const bot = { person: false };
  const { match } = bossFight({ others: [bot, bot, bot], phase: 'boss-round.rolling' });
  const screen = new DobbelaarsScreen({ stage: UNSEEN, send: () => undefined } as never, match);
  const tossesIn = (frame: () => unknown): number => {
    vi.mocked(toss).mockClear();
    frame();
    return vi.mocked(toss).mock.calls.length;
  };
  const press = () => screen.play({ type: 'roll', seat: 0 });
  const next = () => screen.update(16);
  next();
  expect([press, next, next, next, next].map(tossesIn)).toEqual([1, 1, 1, 1, 0]);
});
