import { expect, it } from 'vitest';
import type { GameTypes } from '../../src/machines/game';
import { MatchHost } from '../../src/match/host';
import { replayOf, reproduces } from '../../src/match/replay';
import { lastEncounterOf } from '../../src/match/retry';
import { Parameters } from '../../src/platform/parameters';
import dobbelaars from '../../src/scenes/dobbelaars';
import naheulbeuk from '../../src/scenes/naheulbeuk';

const WHEN = '2026-01-01T00:00:00.000Z';

it.each([
  ['dobbelaars', dobbelaars, /^treasure\.shopping$/, ({ beaten }: { beaten: string[] }) => beaten.length],
  ['naheulbeuk', naheulbeuk, /^(room|fight|test)\./, ({ room }: { room: { index: number } }) => room.index],
])('takes up a lost game of %s at its last boss or room', (_, module, phase, reached) => {
  const { game, bots, encounterOf = () => undefined } = module;
  const playOn = (match: MatchHost<GameTypes>): MatchHost<GameTypes> => {
    while (match.step());
    return match;
  };
  const lostGame = (seed: number): MatchHost<GameTypes> => {
    const options = module.linkedOptions(new Parameters(`seed=retry${seed}&pace=printed`, () => undefined));
    const match = playOn(new MatchHost({ game, bots, options, standIns: [0] }));
    return match.winners?.includes(0) ? lostGame(seed + 1) : match;
  };
  const lost = lostGame(0);
  const replay = replayOf(lost, [], WHEN);
  const checkpoint = lastEncounterOf(game, replay, encounterOf);
  if (!checkpoint) throw new Error('There is no retry.');
  const retry = new MatchHost({ game, bots, ...checkpoint, standIns: [0] });
  expect(retry.phase).toMatch(phase);
  expect(reached(retry.view(0) as never)).toBe(reached(lost.view(0) as never));
  expect(reproduces(game, replayOf(playOn(retry), [], WHEN))).toBe(true);
  expect(lastEncounterOf(game, { ...replay, outcome: 'won' }, encounterOf), 'under other rules').toBeUndefined();
});
