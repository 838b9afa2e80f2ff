import { describe, expect, it } from 'vitest';
import { emptyRoom, fight, sendIn, table, WANDERER } from './arrange';

const hand = ['hot-wash', 'cold-feet', 'bad-back', 'butterfingers'];

describe('a Hobbit', () => {
  it('sells one item a turn for double', () => {
    const game = table({ players: [{ race: 'hobbit', hand: ['beehive-wig', 'harp-bow'] }] }).play('sell', {
      cards: ['beehive-wig'],
    });
    expect([game.player().level, game.refusal('sell', { cards: ['harp-bow'] })]).toEqual([2, 'too-cheap']);
  });

  it('discards a card to flee again, once', () => {
    const retry = (second: number): ReturnType<typeof fight> =>
      fight('bookworm', [{ race: 'hobbit', hand }], { dice: [1, second] })
        .allPass()
        .flee('bookworm')
        .play('reroll', { card: 'hot-wash' });
    expect(retry(5).phase).toBe('turn.tidying');
    expect(retry(4).refusal('reroll', { card: 'cold-feet' })).toBe('power-spent');
  });
});

describe('an Elf', () => {
  it('escapes on a 4', () => {
    expect(
      fight('bookworm', [{ race: 'elf' }], { dice: [4] })
        .allPass()
        .flee('bookworm').phase,
    ).toBe('turn.tidying');
  });

  it('gains a level for each monster it helps to kill', () => {
    expect(
      sendIn(fight('bookworm', [{}, WANDERER, { race: 'elf', level: 5 }]))
        .hire(2)
        .allPass().levels,
    ).toEqual([3, 1, 7]);
  });
});

describe('a Human', () => {
  it('has no power', () => {
    const game = fight('wet-blanket', [{ hand }], { dice: [4] });
    expect(game.refusal('exert', { card: 'hot-wash' })).toBe('wrong-trait');
    expect(game.refusal('charm', { monster: 'wet-blanket' })).toBe('wrong-trait');
    game.allPass().flee('wet-blanket');
    expect([game.refusal('fly', { card: 'hot-wash' }), game.refusal('reroll', { card: 'hot-wash' })]).toEqual([
      'wrong-trait',
      'wrong-trait',
    ]);
  });
});

describe('a Warrior', () => {
  it('discards up to three cards for +1 each', () => {
    const game = fight('bookworm', [{ class: 'warrior', hand }]);
    for (const card of hand.slice(1)) game.play('exert', { card });
    expect([game.score, game.refusal('exert', { card: 'hot-wash' })]).toEqual([[4, 3], 'power-spent']);
  });

  it('cannot rage from the sidelines', () => {
    expect(fight('bookworm', [{}, { class: 'warrior', hand }]).refusal('exert', { card: 'hot-wash' }, 1)).toBe(
      'not-fighting',
    );
  });
});

describe('a Wizard', () => {
  it('charms a monster with the whole hand, for its treasure but no level', () => {
    const game = fight('troll-plumber', [{ class: 'wizard', hand }]).play('charm', { monster: 'troll-plumber' });
    expect(game.player().hand).toEqual([]);
    expect([game.allPass().player().hand.length, game.player().level]).toEqual([3, 1]);
  });

  it('needs three cards to charm', () => {
    expect(
      fight('bookworm', [{ class: 'wizard', hand: hand.slice(2) }]).refusal('charm', { monster: 'bookworm' }),
    ).toBe('too-few-cards');
  });

  it('flies a failed escape up by one a card, three at most', () => {
    const stumble = (face: number): ReturnType<typeof fight> =>
      fight('bookworm', [{ class: 'wizard', hand }], { dice: [face] })
        .allPass()
        .flee('bookworm');
    expect(stumble(3).play('fly', { card: 'hot-wash' }).play('fly', { card: 'cold-feet' }).phase).toBe('turn.tidying');
    expect(stumble(1).refusal('fly', { card: 'hot-wash' })).toBe('too-few-cards');
  });
});

describe('a Thief', () => {
  const players = [{ class: 'thief', level: 3, hand }, { worn: ['beehive-wig', 'pocket-catapult'] }];
  const theft = { card: 'hot-wash', target: 1, item: 'beehive-wig' };

  it('backstabs each fighter once for −2', () => {
    const game = fight('bookworm', [{ level: 5 }, { class: 'thief', hand }]).play(
      'backstab',
      { card: 'hot-wash', target: 0 },
      1,
    );
    expect([game.score, game.refusal('backstab', { card: 'cold-feet', target: 0 }, 1)]).toEqual([
      [3, 3],
      'power-spent',
    ]);
  });

  it('steals an item on 4 or more, once a turn', () => {
    const game = table({ players, dice: [4] }).play('steal', theft);
    expect([game.player().carried, game.refusal('steal', { ...theft, card: 'cold-feet' })]).toEqual([
      ['beehive-wig'],
      'power-spent',
    ]);
  });

  it('loses a level when caught', () => {
    expect(
      table({ players, dice: [3] })
        .play('steal', theft)
        .player(),
    ).toMatchObject({ level: 2, carried: [] });
  });

  it('cannot steal a Big item', () => {
    expect(table({ players }).refusal('steal', { ...theft, item: 'pocket-catapult' })).toBe('too-big');
  });
});

describe('a Priest', () => {
  it('turns the undead for +3 a card, and nothing else', () => {
    expect(fight('zombie-butler', [{ class: 'priest', hand }]).play('exert', { card: 'hot-wash' }).score).toEqual([
      4, 6,
    ]);
    expect(fight('bookworm', [{ class: 'priest', hand }]).refusal('exert', { card: 'hot-wash' })).toBe('no-undead');
  });

  it('takes the top discard in place of looting the room', () => {
    const game = emptyRoom([{ class: 'priest' }], { discards: ['harp-bow', 'beehive-wig'] });
    expect(game.refusal('scavenge', { deck: 'door' })).toBe('no-such-thing');
    expect([game.play('scavenge', { deck: 'treasure' }).player().hand, game.phase]).toEqual([
      ['on-stilts', 'beehive-wig'],
      'turn.tidying',
    ]);
  });
});
