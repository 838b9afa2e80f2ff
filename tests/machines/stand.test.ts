import { describe, expect, it } from 'vitest';
import { createActor } from 'xstate';
import { appMachine, type StandEvent } from '../../src/machines/app';
import { dobbelaars } from '../../src/machines/dobbelaars/game';
import type { Game, GameTypes } from '../../src/machines/game';
import { munchkin } from '../../src/machines/munchkin/game';
import { naheulbeuk } from '../../src/machines/naheulbeuk/game';
import { placeOf } from '../../src/quests/adventure';
import dobbelaarsRounds from '../../src/scenes/dobbelaars/stand-rounds';
import munchkinRounds from '../../src/scenes/munchkin/stand-rounds';
import naheulbeukRounds from '../../src/scenes/naheulbeuk/stand-rounds';
import type { StandContent } from '../../src/scenes/stand/content';

function after(...events: StandEvent[]): unknown {
  const actor = createActor(appMachine).start();
  for (const type of ['stand', ...events]) actor.send({ type });
  return actor.getSnapshot().value.stand;
}

describe('the stand machine', () => {
  it('leads from the loop through a round and the initials, and back', () => {
    expect(after('touch', 'start', 'record', 'sign')).toEqual({ visit: { screen: 'score', visitor: 'present' } });
    expect(after('touch', 'start', 'finish', 'leave')).toBe('attract');
  });

  it.each<StandEvent[]>([[], ['start'], ['start', 'pause'], ['start', 'record'], ['start', 'finish']])(
    'warns once before it ends a visit, wherever the visitor is (%#)',
    (...way) => {
      expect(after('touch', ...way, 'idle')).toMatchObject({ visit: { visitor: 'warned' } });
      expect(after('touch', ...way, 'idle', 'touch')).toEqual(after('touch', ...way));
      expect(after('touch', ...way, 'idle', 'idle')).toBe('attract');
    },
  );

  it('calls each player of a tournament, with or without their initials between', () => {
    const turn = { visit: { screen: 'turn', visitor: 'present' } };
    expect(after('touch', 'call', 'start', 'call')).toEqual(turn);
    expect(after('touch', 'call', 'start', 'record', 'call')).toEqual(turn);
  });

  it('gives the screen to phones only from the loop, and no idle timer takes it from them', () => {
    expect(after('gather', 'deal', 'idle', 'touch')).toEqual({ phones: 'playing' });
    expect(after('deal', 'gather', 'disperse')).toBe('attract');
    expect(after('touch', 'gather', 'deal')).toEqual(after('touch'));
  });

  it("opens the operator's panel outside rounds only, and never leaves it open", () => {
    expect(after('operate')).toBe('operator');
    expect(after('operate', 'idle')).toBe('attract');
    expect(after('touch', 'start', 'operate')).toEqual(after('touch', 'start'));
  });
});

const TITLES = [
  [naheulbeuk, naheulbeukRounds],
  [dobbelaars, dobbelaarsRounds],
  [munchkin, munchkinRounds],
] as unknown as [Game<GameTypes>, StandContent][];

for (const [game, { highlights, rounds }] of TITLES) {
  describe(`${game.id} at the stand`, () => {
    it('has a shot in the trailer for each of its rounds', () => {
      expect(new Set(highlights.shots.map(({ round }) => round))).toEqual(new Set(rounds.map(({ id }) => id)));
    });

    it.each(rounds)('plays quests of the Adventure in its $id round', ({ quests }) => {
      expect(quests.length).toBeGreaterThan(0);
      expect(quests.map(({ id }) => placeOf(id)?.game)).toEqual(quests.map(() => game.id));
    });
  });
}
