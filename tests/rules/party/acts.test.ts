import { describe, expect, it } from 'vitest';
import { partyBots } from '../../../src/bots/party';
import { range, required } from '../../../src/lib/lists';
import { type PartyRound, partyRound } from '../../../src/machines/party/game';
import { MatchHost } from '../../../src/match/host';
import { ONLOOKER } from '../../../src/match/seat';
import { actionOf } from '../../../src/rules/dobbelaars/library';
import { BACKS } from '../../../src/rules/munchkin/cards';
import { bossFightOf, damageOf, rollerAt, WEAPONS } from '../../../src/rules/party/boss';
import { catcherOf, LONGEST_WAIT_MS, lettersLacked, spellerAt } from '../../../src/rules/party/fight';
import { defaultOptions } from '../../../src/rules/party/round';
import { duellistAt } from '../../../src/rules/party/showdown';
import { jugglerAt, MARK } from '../../../src/rules/party/speed';
import type { State } from '../../../src/rules/party/state';
import { standings } from '../../../src/rules/party/table';

type Match = MatchHost<PartyRound>;

/** Three people at the start of a phase, with no points. */
function at(phase: string, arrange?: (state: State) => void, seed = 'acts'): Match {
  const setup = { game: partyRound, bots: partyBots, options: defaultOptions(seed, 3) };
  const match = new MatchHost(setup);
  while (match.phase !== phase) match.step();
  const position = structuredClone(match.position);
  arrange?.(position.context);
  return new MatchHost({ ...setup, position });
}

const points = ({ position }: Match): number[] => position.context.players.map((player) => player.points);
const diceOf = (...values: number[]) => values.map((value, id) => ({ id, value }));

describe('the Fight', () => {
  const lacking = (state: State): void =>
    ['BAM', 'PIF', 'TOP'].forEach((word, seat) => {
      const hand = [...(['PPTZ', 'BZZZ', 'PTZZ'][seat] ?? '')].map((letter, id) => ({
        id: 100 + seat * 4 + id,
        letter,
      }));
      Object.assign(spellerAt(state, seat), { word, gaps: [0], hand });
    });

  it('throws a letter to whoever lacks it, and pays the thrower and then the word', () => {
    const match = at('fight', lacking);
    expect(match.play({ type: 'slam', seat: 0, word: 'BAM' })).toBe('not-now');
    match.play({ type: 'give', seat: 1, card: 104 });
    const { life } = required(match.view(0).fight, 'a Fight').foe;
    expect(match.play({ type: 'slam', seat: 0, word: 'BAM' })).toBeNull();
    expect([points(match), match.view(0).fight?.foe.life]).toEqual([[15, 15, 0], life - 3]);
  });

  it('charges for a letter that nobody lacks, but not for losing a dead heat, and gives nothing for your own', () => {
    const match = at('fight', lacking);
    match.play({ type: 'give', seat: 0, card: 100 });
    match.play({ type: 'give', seat: 0, card: 101 });
    expect(points(match)).toEqual([15, 0, 0]);
    match.play({ type: 'give', seat: 0, card: 103 });
    match.play({ type: 'give', seat: 2, card: 109 });
    expect([points(match), spellerAt(match.view(2), 2).gaps]).toEqual([[10, 0, 0], []]);
  });

  it('brings a letter from the pile when nobody has thrown it', () => {
    const match = at('fight', lacking);
    match.advance(LONGEST_WAIT_MS - 1);
    expect(spellerAt(match.view(0), 0).gaps).toEqual([0]);
    match.advance(1);
    expect(spellerAt(match.view(0), 0).gaps).toEqual([]);
  });

  it.each(range(8))('has somebody else hold every letter that is lacked at the deal (%i)', (deal) => {
    const view = at('fight', undefined, `deal ${deal}`).view(0);
    for (const seat of range(3)) {
      const held = range(3).flatMap((other) => (other === seat ? [] : spellerAt(view, other).hand));
      for (const letter of lettersLacked(spellerAt(view, seat)))
        expect(held.map((card) => card.letter)).toContain(letter);
    }
  });

  it('throws nothing to somebody who has gone, and gives them no place', () => {
    const match = at('fight', lacking);
    match.handOver({ type: 'handover', seat: 1, person: false, name: null });
    expect(catcherOf(match.view(0), 0, 'P')).toBeUndefined();
    expect(match.legalMoves(1)).toEqual([]);
    expect(standings(match.view(0)).map(({ seat }) => seat)).toEqual([0, 2]);
  });
});

describe('the Speed duel', () => {
  it('counts an attempt once, believes no pace beyond a hand, and ends at the mark', () => {
    const match = at('speed');
    expect(match.play({ type: 'catch', seat: 1, attempt: 0 })).toBeNull();
    expect(match.play({ type: 'catch', seat: 1, attempt: 1 })).toBe('not-now');
    match.advance(5000);
    expect(match.play({ type: 'catch', seat: 1, attempt: 0 })).toBe('not-now');
    for (const attempt of range(MARK - 1)) match.play({ type: 'catch', seat: 1, attempt: attempt + 2 });
    expect([match.phase, jugglerAt(match.view(0), 1).catches, points(match)]).toEqual(['scoring', MARK, [0, 280, 0]]);
  });
});

describe('the dice boss', () => {
  const armed = (life: number) => (state: State) => {
    Object.assign(bossFightOf(state), { cards: ['frying-pan', 'golden-hammer', 'pocket-cannon'], nextDie: 9 });
    Object.assign(bossFightOf(state).foe, { life, maxLife: life });
    rollerAt(state, 0).dice = diceOf(6, 5, 2, 1);
  };

  it('deals only cards whose whole effect it plays', () => {
    for (const card of WEAPONS.flat()) expect(actionOf(card).effects.map(({ kind }) => kind)).toEqual(['damage']);
    expect([damageOf('frying-pan', diceOf(4)), damageOf('eye-laser', diceOf(2, 2))]).toEqual([4, 6]);
  });

  it('takes each die and each card once, and no new throw while one fits', () => {
    const match = at('boss', armed(99));
    expect(match.play({ type: 'play', seat: 0, card: 'pocket-cannon', dice: [0, 0] })).toBe('no-such-thing');
    expect(match.play({ type: 'play', seat: 0, card: 'pocket-cannon', dice: [0, 1] })).toBeNull();
    expect(match.play({ type: 'play', seat: 0, card: 'golden-hammer', dice: [0] })).toBe('no-such-thing');
    expect(match.play({ type: 'throw', seat: 0, throwsLeft: 4 })).toBe('not-now');
    match.play({ type: 'play', seat: 0, card: 'frying-pan', dice: [2] });
    expect(match.play({ type: 'play', seat: 0, card: 'frying-pan', dice: [3] })).toBe('no-such-thing');
    expect([points(match), match.play({ type: 'throw', seat: 0, throwsLeft: 4 })]).toEqual([[60, 0, 0], null]);
  });

  it("takes a die from the leader's next throw once it has lost a third", () => {
    const match = at('boss', armed(39));
    match.play({ type: 'play', seat: 0, card: 'pocket-cannon', dice: [0, 1] });
    match.play({ type: 'play', seat: 0, card: 'frying-pan', dice: [2] });
    for (const seat of [0, 1]) match.play({ type: 'throw', seat, throwsLeft: 4 });
    expect([0, 1].map((seat) => rollerAt(match.view(0), seat).dice.length)).toEqual([3, 4]);
  });

  it('pays everybody for its fall, and the last blow more', () => {
    const match = at('boss', armed(9));
    match.play({ type: 'play', seat: 0, card: 'golden-hammer', dice: [0] });
    expect([match.phase, points(match)]).toEqual(['scoring', [106, 50, 50]]);
  });
});

describe('the showdown', () => {
  /** +2, +3 and +4, each against a monster of level 10. */
  const HANDS = [['bottled-sneeze'], ['custard-grenade'], ['jar-of-wasps']];
  const dealt = (state: State): void =>
    HANDS.forEach((hand, seat) => void Object.assign(duellistAt(state, seat), { hand, monster: 'vegan-vampire' }));

  it('shows a card to its player alone, until all are down', () => {
    const match = at('showdown.laying', dealt);
    match.play({ type: 'lay', seat: 2, card: 'jar-of-wasps', target: 0 });
    const seen = [0, 2, ONLOOKER].map((seat) => duellistAt(match.view(seat), 0));
    expect(seen.map(({ laid }) => laid[0]?.card)).toEqual([BACKS.treasure, 'jar-of-wasps', BACKS.treasure]);
    expect(seen.map(({ hand }) => hand[0])).toEqual(['bottled-sneeze', BACKS.treasure, BACKS.treasure]);
  });

  it('gives a tie to the monster, a level to a winner, and points to whoever backed a monster that won', () => {
    const match = at('showdown.laying', dealt);
    match.play({ type: 'lay', seat: 0, card: 'bottled-sneeze', target: 0 });
    match.play({ type: 'lay', seat: 1, card: 'custard-grenade', target: 1 });
    match.play({ type: 'lay', seat: 2, card: 'jar-of-wasps', target: 0 });
    do match.step();
    while (match.phase !== 'showdown.laying');
    expect(points(match)).toEqual([0, 100, 40]);
    expect(range(3).map((seat) => duellistAt(match.view(0), seat).level)).toEqual([8, 9, 8]);
  });
});
