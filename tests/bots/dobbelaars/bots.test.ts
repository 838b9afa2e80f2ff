import { describe, expect, it } from 'vitest';
import { dobbelaarsBots } from '../../../src/bots/dobbelaars';
import { type Playout, playOut } from '../../../src/bots/simulate';
import { BOT_LEVELS, type BotLevel } from '../../../src/machines/bot-protocol';
import { type Dobbelaars, dobbelaars } from '../../../src/machines/dobbelaars/game';
import { defaultOptions } from '../../../src/rules/dobbelaars/setup';
import { range } from '../../../src/rules/shared/lists';
import { type Arrangement, bossFight, type Scene, treasurePhase } from '../../rules/dobbelaars/arrange';

const simulate = (seed: string, players: number, ...levels: BotLevel[]): Playout<Dobbelaars> =>
  playOut({ game: dobbelaars, bots: dobbelaarsBots, options: defaultOptions(seed, players, 0), levels });

/** Lets bots play the rest of the round. */
function botRound(arrangement: Arrangement): Scene {
  const fight = bossFight({ person: false, ...arrangement });
  while (fight.phase === 'boss-round.playing' && fight.match.step());
  return fight;
}

describe('Dobbelaars bots', { timeout: 120_000 }, () => {
  it.each(BOT_LEVELS)('finish games at every table size when %s', (level) => {
    for (const players of [1, 2, 3, 4])
      expect(simulate(level, players, level)).toMatchObject({ stalled: false, violation: null });
  });

  it('finish a game with every level at one table, the same way twice', () => {
    const [first, second] = range(2).map(() => simulate('mixed', 4, ...BOT_LEVELS));
    expect(first).toMatchObject({ stalled: false, violation: null });
    expect(first?.match.position).toEqual(second?.match.position);
  });

  it('win far more often as experts than at random', () => {
    const wins = (level: BotLevel): number =>
      range(12).filter((game) => simulate(`${game}`, 1, level).match.winners?.length).length;
    expect(wins('expert')).toBeGreaterThan(wins('random') + 4);
  });

  it('gain Strong before a flurry', () => {
    const fight = botRound({ id: 'robot', powerLeft: 0, treasures: ['woodpecker', 'spinach-tin'], dice: [3, 5] });
    expect(fight.changes).toBe('boss life -12');
  });

  it('use a power to make the die that a card wants', () => {
    expect(botRound({ id: 'bandit', treasures: ['golden-hammer'], dice: [1] }).changes).toBe('boss life -9');
  });

  it('lift a curse that would cost more than the die would do', () => {
    expect(botRound({ id: 'bandit', powerLeft: 0, life: 4, dice: [4], table: { curses: ['bad-apple'] } }).changes).toBe(
      '',
    );
  });

  it('put their dice together on a Group card', () => {
    const others = [{ person: false, powerLeft: 0, dice: [2] }];
    expect(botRound({ powerLeft: 0, treasures: ['tandem'], dice: [2], others }).changes).toBe('boss life -12');
  });

  it("leave a person's dice alone until allowed, then help", () => {
    const fight = bossFight({ treasures: ['golden-hammer'], dice: [1], others: [{ id: 'bandit', person: false }] });
    expect(fight.settle().dice()).toEqual([1]);
    expect(fight.do({ type: 'share-dice', allowed: true }).settle().dice()).toEqual([6]);
  });

  it('keep their dice until the person has played, then wait for the boss die', () => {
    const fight = bossFight({ others: [{ id: 'robot', person: false, powerLeft: 0, dice: [6] }] });
    expect(fight.settle().dice(1)).toEqual([6]);
    expect([fight.do({ type: 'end-turn' }).settle().phase, fight.boss.life]).toEqual(['boss-round.boss-turn', 46]);
  });

  it('give a person the first pick of the treasures', () => {
    const scene = treasurePhase({ id: 'lumberjack', others: [{ id: 'bandit', person: false }] }).settle();
    expect(scene.player(1).points).toBe(2);
    const { treasures, diceCount } = scene.do({ type: 'ready' }).settle().player(1);
    expect(treasures.length + diceCount).toBe(4);
  });
});
