import { describe, expect, it } from 'vitest';
import type { Player } from '../../../src/rules/munchkin/state';
import { fight, table } from './arrange';

function wearing(cards: string[], more: Partial<Player> = {}): Player {
  const game = table({ players: [{ hand: cards, ...more }] });
  for (const card of cards) game.play('wear', { card });
  return game.player();
}

describe('ruling 10: slots', () => {
  it.each([
    ['head', 'beehive-wig', 'tea-cosy-crown'],
    ['armour', 'grannys-jumper', 'cardboard-cuirass'],
    ['pair of boots', 'anvil-clogs', 'battle-slippers'],
    ['Big item', 'barrel-with-braces', 'portable-soapbox'],
  ])('hold one %s, and the other is carried', (_, old, fresh) => {
    expect(wearing([old, fresh])).toMatchObject({ worn: [fresh], carried: [old] });
  });

  it('hold two things in two hands, the weaker making way for a third', () => {
    expect(wearing(['stale-baguette', 'actual-swordfish', 'pointed-remark']).carried).toEqual(['stale-baguette']);
  });

  it('need both hands for a two-handed weapon', () => {
    expect(wearing(['stale-baguette', 'dustbin-lid', 'mop-of-ages']).worn).toEqual(['mop-of-ages']);
  });

  it('let a Dwarf use any number of Big items', () => {
    expect(wearing(['barrel-with-braces', 'portable-soapbox', 'pocket-catapult'], { race: 'dwarf' }).carried).toEqual(
      [],
    );
  });

  it('give nothing for an item that is only carried', () => {
    const game = table({ players: [{ hand: ['harp-bow'] }], door: ['bookworm'] });
    expect(game.refusal('wear', { card: 'harp-bow' })).toBe('wrong-trait');
    expect(game.play('stow', { card: 'harp-bow' }).play('kick').score).toEqual([1, 3]);
  });

  it('are all rechecked at once when a race is lost', () => {
    const worn = ['periscope-helmet', 'barrel-with-braces', 'pocket-catapult'];
    const game = table({ players: [{ race: 'dwarf', worn }], door: ['family-secret'] }).play('kick');
    expect(game.player()).toMatchObject({ race: null, worn: ['pocket-catapult'], carried: worn.slice(0, 2) });
  });

  it('are rechecked when a class is replaced or given up', () => {
    const players = [{ class: 'wizard', hand: ['priest'], worn: ['thinking-cap'], carried: ['clip-on-halo'] }];
    const game = table({ players }).play('adopt', { card: 'priest' });
    expect([game.player().worn, game.state.discards.door]).toEqual([['clip-on-halo'], ['wizard']]);
    expect(game.play('renounce', { card: 'priest' }).player().worn).toEqual([]);
  });
});

describe('ruling 9: sales and trades', () => {
  const seller = { hand: ['pocket-catapult', 'pocket-sand'], worn: ['wearable-stove'], carried: ['harp-bow'] };
  const swap = { kind: 'trade', give: ['harp-bow'], take: ['beehive-wig'] };

  it('give a level for each full 1,000 gold, from the hand or the table', () => {
    const cards = ['pocket-catapult', 'wearable-stove', 'harp-bow'];
    expect(
      table({ players: [seller] })
        .play('sell', { cards })
        .player(),
    ).toMatchObject({ level: 3, worn: [], carried: [] });
  });

  it('give no change', () => {
    const game = table({ players: [seller] }).play('sell', { cards: ['pocket-catapult', 'wearable-stove'] });
    expect(game.refusal('sell', { cards: ['harp-bow', 'pocket-sand'] })).toBe('too-cheap');
  });

  it('cannot sell an item twice over, or out of turn', () => {
    const game = table({ players: [{ hand: ['grandfather-clock'] }, seller] });
    expect(game.refusal('sell', { cards: ['grandfather-clock', 'grandfather-clock'] })).toBe('not-yours');
    expect(game.refusal('sell', { cards: seller.hand }, 1)).toBe('not-your-turn');
  });

  it('swap items once both agree, and the turn goes on', () => {
    const game = table({ players: [seller, { carried: ['beehive-wig'] }] }).play('propose', { target: 1, terms: swap });
    expect(game.refusal('accept')).toBe('not-your-turn');
    game.play('accept', {}, 1);
    expect([game.player().worn, game.player(1).carried, game.phase]).toEqual([
      ['wearable-stove', 'beehive-wig'],
      ['harp-bow'],
      'turn.door',
    ]);
  });

  it('trade only what is on the table', () => {
    const game = table({ players: [seller, { hand: ['beehive-wig'] }] });
    expect(game.refusal('propose', { target: 1, terms: swap })).toBe('not-on-table');
  });

  it('are closed during a fight, like equipping (ruling 6)', () => {
    const game = fight('bookworm', [seller, { carried: ['beehive-wig'] }]);
    expect(game.refusal('wear', { card: 'pocket-catapult' })).toBe('not-now');
    expect(game.refusal('sell', { cards: seller.hand })).toBe('not-now');
    expect(game.refusal('propose', { target: 1, terms: swap })).toBe('in-a-fight');
  });
});
