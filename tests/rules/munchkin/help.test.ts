import { describe, expect, it } from 'vitest';
import { fight, helpFor } from './arrange';

describe('ruling 4: help', () => {
  const treasure = ['beehive-wig', 'pocket-sand', 'harp-bow'];
  const pair = [{ level: 5, carried: ['jar-of-wasps'] }, { level: 6 }];

  it('adds the strengths, and takes one helper only', () => {
    const game = fight('troll-plumber', pair).hire(1);
    expect(game.score).toEqual([11, 10]);
    expect(game.refusal('propose', { target: 2, terms: helpFor(1) })).toBe('one-helper');
  });

  it('gives the helper no level', () => {
    expect(fight('troll-plumber', pair).hire(1).allPass().levels).toEqual([6, 6, 1]);
  });

  it('gives an Elf a level, even the winning one', () => {
    expect(
      fight('bookworm', [{}, { level: 9, race: 'elf' }])
        .hire(1)
        .allPass().match.winners,
    ).toEqual([1]);
    expect(
      fight('bookworm', [{ level: 9 }, { level: 9, race: 'elf' }])
        .hire(1)
        .allPass().match.winners,
    ).toEqual([0, 1]);
  });

  it('turns the treasure face up, to be picked in the agreed order and number', () => {
    const game = fight('troll-plumber', pair, { treasure })
      .hire(1, helpFor(2, { helperFirst: true }))
      .allPass();
    expect(game.told('treasure.revealed')[0]?.cards).toEqual(treasure);
    expect(game.refusal('pick', { card: 'harp-bow' })).toBe('not-your-turn');
    game.play('pick', { card: 'harp-bow' }, 1).play('pick', { card: 'beehive-wig' });
    expect([game.player().hand, game.player(1).hand]).toEqual([['beehive-wig'], ['harp-bow', 'pocket-sand']]);
  });

  it('binds the fighter to the items promised', () => {
    const game = fight('troll-plumber', pair).hire(1, helpFor(0, { items: ['jar-of-wasps'] }));
    expect(game.refusal('throw', { card: 'jar-of-wasps', side: 'heroes' })).toBe('pledged');
    expect(game.allPass().player(1).carried).toEqual(['jar-of-wasps']);
  });

  it('cannot be bought with more treasure than there is', () => {
    expect(fight('troll-plumber', pair).refusal('propose', { target: 1, terms: helpFor(4) })).toBe('bad-terms');
  });

  it('is haggled over, until an offer is the last', () => {
    const game = fight('troll-plumber', pair).play('propose', { target: 0, terms: helpFor(3) }, 1);
    for (const [round, treasures] of [0, 2, 1, 2].entries())
      game.play('counter', { terms: helpFor(treasures) }, round % 2);
    expect(game.refusal('counter', { terms: helpFor(1) })).toBe('last-offer');
    expect(game.play('accept').state.fight).toMatchObject({ helper: 1, deal: { treasures: 2 } });
  });

  it('can be asked of one rival three times a turn', () => {
    const game = fight('troll-plumber', pair);
    for (const treasures of [0, 1, 2])
      game.play('propose', { target: 1, terms: helpFor(treasures) }).play('decline', {}, 1);
    expect(game.refusal('propose', { target: 1, terms: helpFor(3) })).toBe('asked-enough');
  });
});
