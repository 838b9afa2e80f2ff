import { describe, expect, it } from 'vitest';
import { bossNumber } from '../../../src/rules/dobbelaars/bosses';
import { bossFight } from './arrange';

describe("the rulebook's worked examples", () => {
  it('adds 0, 8 or 16 to the d8, by the d6', () => {
    expect([1, 2, 3, 4, 5, 6].map((d6) => bossNumber(3, d6))).toEqual([3, 3, 11, 11, 19, 19]);
  });

  it('aims "do 2 damage" at the roller, and gives "get 5 Shield" to the boss', () => {
    const fight = bossFight({ others: [{}], boss: { id: 'sonya' }, phase: 'boss-round.boss-turn' });
    fight.rig(1, 5).do({ type: 'roll-boss-die' }).do({ type: 'roll-boss-die', seat: 1 });
    expect(fight.changes).toBe('boss shield +5, me life -2');
  });

  it('aims damage to all players at all of them', () => {
    const fight = bossFight({ others: [{}], boss: { id: 'pepe' }, phase: 'boss-round.boss-turn' });
    expect(fight.rig(6).do({ type: 'roll-boss-die' }).changes).toBe('me life -1, friend life -1');
  });

  it('gives Sonya 1 Shield for each 1 rolled', () => {
    const fight = bossFight({ boss: { id: 'sonya' }, phase: 'boss-round.rolling' });
    expect(fight.rig(1, 4, 1).do({ type: 'roll' }).boss.shield).toBe(2);
  });

  it('leaves a defeated player out of the Doomed Parchment', () => {
    const fight = bossFight({ others: [{}, { life: 0 }], table: { curses: ['doomed-parchment'] } });
    expect(fight.endRound().changes).toBe('boss life +2, boss strong +1');
  });

  it('turns 5 + 3 into a 6 and a 2, which are gone when the round ends', () => {
    const fight = bossFight({ treasures: ['sourdough'], dice: [5] }).play('sourdough', [5]);
    expect(fight.dice()).toEqual([6, 2]);
    expect(fight.endRound().me).toMatchObject({ dice: [], diceCount: 3 });
  });

  it("allows Robin's -3 only on a 4 or more", () => {
    const fight = bossFight({ id: 'robot', dice: [1, 3, 4] });
    expect([fight.tryPower(1), fight.tryPower(3)]).toEqual(['below-one', 'below-one']);
    expect(fight.power(4).dice()).toEqual([1, 3, 1]);
  });

  it.each([
    [0, 2],
    [1, 3],
  ])('makes the Eye Laser, with Strong %i, do %i damage three times', (strong, damage) => {
    const fight = bossFight({ treasures: ['eye-laser'], dice: [4, 4], strong }).play('eye-laser', [4, 4]);
    expect(fight.cues.flatMap((cue) => (cue.type === 'damaged' ? cue.count : []))).toEqual([damage, damage, damage]);
  });

  it('makes Perfect Partners do 5 damage when both players have Strong 1', () => {
    const fight = bossFight({
      treasures: ['perfect-partners'],
      dice: [2],
      strong: 1,
      others: [{ dice: [5], strong: 1 }],
    });
    expect(fight.play('perfect-partners', [2, 5]).boss.life).toBe(45);
  });

  it.each([
    [20, 3, 17, 2],
    [10, 2, 8, 1],
  ])('takes %i life with %i Poison to %i life with %i', (life, poison, lifeAfter, poisonAfter) => {
    expect(bossFight({ id: 'robot', life, poison }).endRound().me).toMatchObject({
      life: lifeAfter,
      poison: poisonAfter,
    });
  });

  it('does not lower Poison against Giovanna', () => {
    expect(bossFight({ life: 10, poison: 2, boss: { id: 'giovanna' } }).endRound().me).toMatchObject({
      life: 8,
      poison: 2,
    });
  });

  it.each([
    [0, 13],
    [2, 11],
  ])('takes 10 life with %i Poison to %i life with Heal 3', (poison, life) => {
    const fight = bossFight({ treasures: ['syrup-waffle'], dice: [1], life: 10, poison });
    expect(fight.play('syrup-waffle', [1], { ally: 0 }).me).toMatchObject({ life, poison: 0 });
  });

  it('gives "get 7 Shield" to the owner', () => {
    expect(bossFight({ treasures: ['tortoise-shell'], dice: [6] }).play('tortoise-shell', [6]).me.shield).toBe(7);
  });

  it('distributes 3 Shield as 2 and 1', () => {
    const fight = bossFight({ treasures: ['big-umbrella'], dice: [1], others: [{}] });
    expect(fight.play('big-umbrella', [1], { shares: [2, 1] }).changes).toBe(
      'boss life -1, me shield +2, friend shield +1',
    );
  });

  it.each([
    [5, 2],
    [1, 1],
    [0, 0],
  ])('lets "take 2 Shield" move, out of %i, only %i', (shield, moved) => {
    const fight = bossFight({ shield, boss: { id: 'magda' }, phase: 'boss-round.boss-turn' })
      .rig(2)
      .do({ type: 'roll-boss-die' });
    expect([fight.me.shield, fight.boss.shield]).toEqual([shield - moved, moved]);
  });

  it.each([
    [5, [3, 2]],
    [4, [2, 2]],
  ])('splits a %i into %j', (value, halves) => {
    expect(
      bossFight({ id: 'archaeologist', dice: [value] })
        .power(value)
        .dice(),
    ).toEqual(halves);
  });

  it('cannot split a 1', () => {
    expect(bossFight({ id: 'archaeologist', dice: [1] }).tryPower(1)).toBe('cannot-split');
  });

  it('turns a 6 into a 6 and a 2 with one +2', () => {
    expect(
      bossFight({ treasures: ['bicycle-pump'], dice: [6] })
        .play('bicycle-pump', [6])
        .dice(),
    ).toEqual([6, 2]);
  });

  it('turns a 6 into a 6 and two 1s with the Merry Whistler', () => {
    const fight = bossFight({ id: 'flautist', dice: [6] });
    expect(fight.power(6).dice()).toEqual([6, 1]);
    expect(fight.power(6).dice()).toEqual([6, 1, 1]);
  });

  it.each([
    ['conner', 1],
    ['pepe', 2],
  ])('has %s punish both Chop Down and the Wishing Well', (id, damage) => {
    const fight = bossFight({ id: 'lumberjack', treasures: ['wishing-well'], dice: [1, 2], life: 15, boss: { id } });
    expect(fight.rig(5).power(1).me.life).toBe(15 - damage);
    expect(fight.play('wishing-well', [2]).me.life).toBe(15 - 2 * damage);
  });

  it('makes 2 damage 6 with Strong 4, and leaves Poison as it is', () => {
    expect(bossFight({ id: 'bandit', dice: [5], strong: 4 }).play('dirty-trick', [5]).changes).toBe(
      'boss life -6, boss poison +2',
    );
  });

  it('makes 2 damage 4 when both payers are Strong', () => {
    const fight = bossFight({ treasures: ['campfire'], dice: [3], strong: 1, others: [{ dice: [4], strong: 1 }] });
    expect(fight.play('campfire', [3, 4]).boss.life).toBe(46);
  });

  it('lets every player use the Triangular Pill, again and again', () => {
    const fight = bossFight({ treasures: ['triangular-pill'], dice: [3, 3], others: [{ dice: [3] }] });
    for (const seat of [0, 1, 0]) fight.play('triangular-pill', [3], { seat, ally: 1 });
    expect(fight.player(1).strong).toBe(3);
  });

  it("donates dice through the Missing Triplet, for Robin's Binary Bash", () => {
    const fight = bossFight({ id: 'robot', treasures: ['missing-triplet'], dice: [1], others: [{ dice: [2, 2] }] });
    fight.play('missing-triplet', [2, 2], { seat: 1 });
    expect([fight.dice(0), fight.dice(1)]).toEqual([[1, 2, 2, 2], []]);
    expect(fight.play('binary-bash', [1, 2, 2, 2]).changes).toBe('boss life -24');
  });

  it("donates dice through the Combinator, for the Archaeologist's Unique Artefact", () => {
    const fight = bossFight({ id: 'archaeologist', treasures: ['combinator'], dice: [1], others: [{ dice: [2, 3] }] });
    expect(fight.play('combinator', [2, 3], { seat: 1 }).play('unique-artefact', [1, 5, 6]).changes).toBe(
      'boss life -6',
    );
  });
});
