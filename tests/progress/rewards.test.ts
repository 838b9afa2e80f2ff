import * as v from 'valibot';
import { describe, expect, it } from 'vitest';
import { BOSS_DIE, diceOf } from '../../src/assets/art/dobbelaars/pieces/plates';
import { channels } from '../../src/assets/art/paint/colour';
import { DICE_SETS } from '../../src/assets/art/rewards/dice';
import { IVORY } from '../../src/assets/art/ui/dice';
import { nextPrize, PRIZES, prizesBetween, REWARDS } from '../../src/progress/rewards';
import { PLACES } from '../../src/quests/adventure';
import { CHARACTER_IDS } from '../../src/rules/dobbelaars/cards';
import { openTab } from '../support/browser-storage';

const idsOf = (rewards) => rewards.map(({ id }) => id);

async function playerWith(stars: number) {
  const tab = await openTab();
  const { enterQuest } = await import('../../src/progress/adventure');
  const wardrobe = await import('../../src/progress/wardrobe');
  const reach = (total: number) => {
    for (const [index, { id }] of PLACES.slice(0, Math.ceil(total / 3)).entries())
      enterQuest(id, { stars: Math.min(3, total - index * 3), score: 0 }, new Date(0));
  };
  reach(stars);
  const wears = () => ['outfit', 'dice', 'back'].map((kind) => wardrobe.wornReward(kind)?.id);
  return { ...tab, ...wardrobe, reach, wears };
}

describe('the rewards', () => {
  it('start with dice at one star and an outfit at four, and end at the last star', () => {
    expect(REWARDS.slice(0, 2)).toMatchObject([
      { kind: 'dice', stars: 1 },
      { kind: 'outfit', stars: 4 },
    ]);
    expect(REWARDS.at(-1).stars).toBe(PLACES.length * 3);
    expect(new Set(idsOf(REWARDS)).size).toBe(REWARDS.length);
  });

  it('come one to a quest at most, and never more than five perfect quests apart', () => {
    const gaps = PRIZES.slice(1).map(({ stars }, index) => stars - PRIZES[index].stars);
    expect(gaps.filter((gap) => gap < 3 || gap > 15)).toEqual([]);
  });

  it('are earned on reaching their price', () => {
    expect(idsOf(prizesBetween(0, 3))).toEqual(['melon']);
    expect(idsOf(prizesBetween(1, 4))).toEqual(['duck']);
    expect([0, 1, 179, 180].map((held) => nextPrize(held)?.id)).toEqual(['melon', 'duck', 'crown', undefined]);
  });

  it('have dice with legible pips, and a colour that no other die has', () => {
    const linear = (value: number) => ((value / 255 + 0.055) / 1.055) ** 2.4;
    const light = (colour: string) =>
      channels(colour).reduce((total, value, at) => total + linear(value) * [0.2126, 0.7152, 0.0722][at], 0.05);
    const sets = Object.values(DICE_SETS);
    for (const { body, pips } of sets)
      expect(Math.max(light(body) / light(pips), light(pips) / light(body)), body).toBeGreaterThan(4);
    const bodies = [...sets, IVORY, BOSS_DIE, ...CHARACTER_IDS.map(diceOf)].map(({ body }) => body);
    expect(new Set(bodies).size).toBe(bodies.length);
  });
});

describe('the wardrobe', () => {
  it('wears the newest of each kind until told otherwise', async () => {
    const player = await playerWith(0);
    expect(player.wears()).toEqual([undefined, undefined, undefined]);
    player.reach(1);
    expect(player.wears()).toEqual([undefined, 'melon', undefined]);
    player.reach(22);
    expect(player.wears()).toEqual(['toadstool', 'biscuit', 'picnic']);
  });

  it('keeps a choice until another of that kind is earned', async () => {
    const player = await playerWith(22);
    player.chooseReward('outfit', 'duck');
    player.chooseReward('dice', null);
    player.reach(30);
    expect(player.wears()).toEqual(['duck', undefined, 'tiger']);
    player.reach(31);
    expect(player.wears()).toEqual(['propeller', undefined, 'tiger']);
  });

  it.each(['sombrero', 'crown', 'melon', 'constructor'])('ignores the outfit "%s"', async (id) => {
    const player = await playerWith(16);
    new player.Stored('wardrobe', v.unknown(), {}).update(() => ({ outfit: { id, stars: 16 } }));
    expect(player.wears()[0]).toBe('toadstool');
  });
});

describe('a table', () => {
  async function seated(held: number[], mode?: string) {
    await playerWith(8);
    const { withRewards } = await import('../../src/scenes/play/worn-rewards');
    const { hatOf, worn, wornDiceOf } = await import('../../src/assets/art/worn');
    const module = withRewards({ setup() {}, play() {}, online: { characterAt: (cast, seat) => cast[seat] } });
    const listeners = [];
    const updateOf = (view) => ({ seats: [{ view }] });
    const connection = { held, latest: updateOf(['elf', 'ogre']), subscribe: (hear) => listeners.push(hear) };
    module.play({ parameters: { choice: () => mode } }, connection);
    const recast = (cast) => listeners.map((hear) => hear(updateOf(cast)));
    const shown = () => ({ wearers: ['elf', 'ogre'].filter((id) => hatOf(id) || wornDiceOf(id)), back: worn.back?.id });
    return { recast, shown };
  }
  const BARE = { wearers: [], back: undefined };

  it("dresses only the person's character, whichever that becomes, until they are taken off", async () => {
    const { recast, shown } = await seated([1]);
    expect(shown()).toEqual({ wearers: ['ogre'], back: 'picnic' });
    recast(['ogre', 'elf']);
    expect(shown().wearers).toEqual(['elf']);
    (await import('../../src/assets/art/worn')).takeOffRewards();
    expect(shown()).toEqual(BARE);
  });

  it('shows no reward when it is only watched, or at a stand', async () => {
    expect((await seated([])).shown()).toEqual(BARE);
    expect((await seated([0], 'stand')).shown()).toEqual(BARE);
  });
});
