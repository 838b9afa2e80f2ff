import { describe, expect, it } from 'vitest';
import { tallyAfter, whyNot } from '../../../src/rules/munchkin/preview';
import type { Asking } from '../../../src/rules/munchkin/state';
import { fight, sendIn, table, WANDERER } from './arrange';

describe('a fight', () => {
  it('sets level, gear and one-shots against the monster, and explains each term', () => {
    const game = fight('tooth-ogre', [{ level: 2, race: 'hobbit', worn: ['beehive-wig'], hand: ['jar-of-wasps'] }]);
    const { heroes, monsters } = game.play('throw', { card: 'jar-of-wasps', side: 'heroes' }).tally;
    expect(heroes.terms.map(({ source, amount }) => [source, amount])).toEqual([
      ['level', 2],
      ['gear', 3],
      ['shot', 4],
    ]);
    expect(monsters.terms.map(({ source, amount }) => [source, amount])).toEqual([
      ['monster', 6],
      ['against', 3],
    ]);
  });

  it('gives a lone winner a level and the treasure face down', () => {
    const game = fight('toll-gnome', [{ level: 4 }]).allPass();
    expect([game.player().level, game.player().hand.length, game.told('treasure.revealed')]).toEqual([5, 2, []]);
  });

  it('is lost on a tie (ruling 2)', () => {
    expect(fight('bookworm', [{ level: 3 }]).allPass().phase).toBe('fight.fleeing');
  });

  it('is won on a tie when a Warrior fights or helps (ruling 2)', () => {
    expect(
      fight('bookworm', [{ level: 3, class: 'warrior' }])
        .allPass()
        .player().level,
    ).toBe(4);
    expect(
      fight('bookworm', [{ level: 2 }, { class: 'warrior' }])
        .hire(1)
        .allPass()
        .player().level,
    ).toBe(3);
  });

  it('gives a level for each of several monsters (ruling 3)', () => {
    const game = sendIn(fight('bookworm', [{ level: 5 }, WANDERER])).allPass();
    expect([game.player().level, game.player().hand.length]).toEqual([7, 2]);
  });

  it('gives nothing unless all of them are beaten together (ruling 3)', () => {
    const game = sendIn(fight('bookworm', [{ level: 4 }, WANDERER])).allPass();
    expect([game.player().level, game.player().hand, game.phase]).toEqual([4, [], 'fight.fleeing']);
  });

  it('is previewed exactly', () => {
    const game = fight('bookworm', [
      { worn: ['beehive-wig'] },
      { hand: ['hat-eating-wind', 'on-stilts', 'pocket-sand'] },
    ]);
    for (const type of ['curse', 'enhance', 'throw']) {
      const move = game.match.legalMoves(1).find((legal) => legal.type === type);
      if (!move) throw new Error(`No ${type}.`);
      const expected = tallyAfter(game.match.view(1), move);
      game.match.play(move);
      expect(game.tally).toEqual(expected);
    }
  });

  it('says why each card in the hand cannot be played', () => {
    const hand = ['pocket-sand', 'beehive-wig', 'harp-bow', 'wandering-monster', 'folding-exit', 'chicken-soup'];
    const { match } = fight('bookworm', [{ hand }]);
    expect(hand.map((card) => whyNot(match.view(0), 0, match.legalMoves(0), card))).toEqual([
      null,
      'in-a-fight',
      'wrong-trait',
      'needs-a-monster',
      'needs-a-flight',
      'needs-a-hex',
    ]);
  });
});

describe('ruling 5: chances to answer', () => {
  const players = [{ level: 5 }, { hand: ['pocket-sand'] }, { hand: ['jar-of-wasps', 'on-stilts'] }];

  it('come again after every play, until all pass', () => {
    const game = fight('bookworm', players).play('pass').play('pass', {}, 1);
    expect(game.awaited).toEqual([2]);
    expect(game.play('throw', { card: 'jar-of-wasps', side: 'heroes' }, 2).awaited).toEqual([0, 1, 2]);
    expect(game.play('pass').play('pass', {}, 1).play('pass', {}, 2).phase).toBe('turn.tidying');
  });

  it('skip a person with nothing to play, but never a bot', () => {
    expect(fight('bookworm', [{}, { hand: ['elf'] }, { person: false }]).awaited).toEqual([0, 2]);
  });

  it('stop for somebody who passes for the whole fight', () => {
    const game = fight('bookworm', players)
      .play('sit-out', {}, 1)
      .play('enhance', { card: 'on-stilts', monster: 'bookworm' }, 2);
    expect(game.awaited).toEqual([0, 2]);
  });

  it.each<[Asking, number[]]>([
    ['always', [2, 4, 6, 9]],
    ['matters', [4, 9]],
    ['wins', [9]],
  ])('with the setting "%s" come against the levels %j', (asking, expected) => {
    const isAsked = (level: number): boolean =>
      fight('bookworm', [{ level }, { hand: ['pocket-sand'] }])
        .play('prefer', { asking }, 1)
        .awaited.includes(1);
    expect([2, 4, 6, 9].filter(isAsked)).toEqual(expected);
  });
});

describe('ruling 6: curses', () => {
  it("are played in anybody's turn", () => {
    const game = table({ players: [{}, { hand: ['banana-skin'] }, { level: 2 }] }).play(
      'curse',
      { card: 'banana-skin', target: 2 },
      1,
    );
    expect([game.levels, game.phase]).toEqual([[1, 1, 1], 'turn.door']);
  });

  it('on the next fight hit the one in progress, and end with it', () => {
    const game = fight('bookworm', [{ level: 8 }, { hand: ['pins-and-needles'] }]).play(
      'curse',
      { card: 'pins-and-needles', target: 0 },
      1,
    );
    expect(game.score).toEqual([4, 3]);
    expect(game.allPass().player().hexes).toEqual([]);
  });

  it('interrupt a fight for the victim to choose a loss', () => {
    const game = fight('bookworm', [{ worn: ['beehive-wig', 'dustbin-lid'] }, { hand: ['spring-cleaning'] }]);
    game.play('curse', { card: 'spring-cleaning', target: 0 }, 1);
    expect([game.phase, game.awaited]).toEqual(['loss', [0]]);
    expect([game.play('surrender', { card: 'dustbin-lid' }).phase, game.score]).toEqual(['fight.answering', [4, 3]]);
  });

  it('can drive a helper out, and the deal with them', () => {
    const game = fight('bookworm', [{}, { level: 5 }, { hand: ['garlic-breath'] }]).hire(1);
    expect(game.play('curse', { card: 'garlic-breath', target: 0 }, 2).state.fight).toMatchObject({
      helper: null,
      deal: null,
    });
  });
});
