import { describe, expect, it } from 'vitest';
import { actionOf } from '../../../src/rules/dobbelaars/library';
import { type Arrangement, battle, bossFight, type Scene } from './arrange';

const defeat = (given: Arrangement = {}): Scene =>
  bossFight({ life: 1, poison: 1, others: [{ life: 0 }, { life: 0 }], ...given }).endRound();

describe('the Battle for the Boot', () => {
  it('needs two players who want it', () => {
    const scene = defeat().do({ type: 'enter-battle' });
    expect([scene.phase, scene.match.winners]).toEqual(['ending.defeat', null]);
    expect([scene.everybody('retire').phase, scene.match.winners]).toEqual(['over', []]);
  });

  it('gives all life back, and leaves out whoever declined', () => {
    const scene = defeat().do({ type: 'retire', seat: 2 }).everybody('enter-battle').do({ type: 'roll' });
    expect(scene.state.players.map(({ life, maxLife }) => maxLife - life)).toEqual([0, 0, 0]);
    expect(scene.state.players.map(({ dice }) => dice.length)).toEqual([1, 1, 0]);
  });

  it('first swaps each Group card for one of two new treasures', () => {
    const scene = defeat({ treasures: ['tandem', 'odd-sock', 'campfire'] }).everybody('enter-battle');
    for (const old of ['tandem', 'campfire']) {
      const { offer } = scene.state.battle ?? {};
      expect([offer?.old, offer?.cards.map((card) => actionOf(card).group)]).toEqual([old, [undefined, undefined]]);
      scene.do({ type: 'keep', card: offer?.cards[1] ?? '' });
    }
    expect([scene.phase, scene.me.treasures.length]).toEqual(['battle.rolling', 3]);
  });

  it('goes one card at a time by initiative, at a target of choice, until all have passed', () => {
    const scene = battle({ dice: [5, 1], others: [{ dice: [1, 2] }, { dice: [3] }] });
    expect(scene.tryPlay('shrill-note', [5], { foe: 0 })).toBe('bad-target');
    scene.play('shrill-note', [5], { foe: 2 });
    expect(scene.tryPlay('marching-tune', [1], { foe: 2, ally: 0 })).toBe('not-your-turn');
    scene.do({ type: 'end-turn', seat: 1 }).play('piston-punch', [3], { seat: 2, foe: 1 }).do({ type: 'end-turn' });
    expect([scene.changes, scene.phase]).toEqual(['friend life -4, third life -5', 'battle.rolling']);
  });

  it("allows the dice power on one's own dice only, at no cost of a turn", () => {
    const scene = battle({ dice: [1], others: [{ dice: [4] }] });
    expect(scene.tryPower(4)).toBe('own-dice-only');
    expect(scene.power(1).state.battle?.turn).toBe(0);
  });

  it('ticks Poison and clears Strong after each round', () => {
    expect(battle({ poison: 2, strong: 3 }).endRound().changes).toBe('me life -2, me strong -3, me poison -1');
  });

  it('has one winner even when all would fall at once, and leaves the outcome as it was', () => {
    const scene = battle({ life: 1, poison: 5, others: [{ life: 1, poison: 5 }] }).endRound();
    expect([scene.state.battle?.champion, scene.match.winners]).toEqual([1, [0, 1]]);
  });

  it('ends even when nobody attacks', () => {
    const scene = battle({ shield: 12 }).endRound();
    while (scene.phase !== 'over') scene.do({ type: 'roll' }).endRound();
    expect(scene.cues.at(-1)?.type).toBe('battle.won');
  });
});
