import { describe, expect, it } from 'vitest';
import { SkillToy } from '../../../src/physics/naheulbeuk/skill';
import { skillPlayer } from '../../../src/physics/naheulbeuk/skill-player';
import { ToyDriver } from '../../../src/physics/toy';
import { placingOf } from '../../../src/physics/world';
import type { SpecOf } from '../../../src/rules/naheulbeuk/script';
import { checkToy, settingOf, type Variant } from './toy-checks';

const variant = (hold: SpecOf<'skill'>['hold'], mark: number, heroes: number, kneeling = false): Variant<'skill'> => ({
  spec: { kind: 'skill', mark, hold },
  heroes,
  kneeling,
});

checkToy({
  open: (setting) => new SkillToy(setting),
  player: skillPlayer,
  world: (toy) => toy.tiles.map(({ body }) => placingOf(body)),
  variants: [
    variant('steady', 4, 4),
    variant('steady', 16, 2, true),
    variant('overhead', 16, 3, true),
    variant('swaying', 16, 5, true),
    variant('walking', 16, 6, true),
  ],
});

describe('the shooters', () => {
  it.each(['pointer', 'clumsy'] as const)('have each of their 16 tiles reported once, in %s play', (style) => {
    const toy = new SkillToy(settingOf(variant('steady', 6, 4)));
    expect(new ToyDriver(toy, skillPlayer(toy, style)).advance(25_000).reports).toHaveLength(16);
  });

  it('take turns, and keep the tile when a pull is called off', () => {
    const toy = new SkillToy(settingOf(variant('steady', 6, 3)));
    const driver = new ToyDriver(toy);
    const shooterAfterPull = (length: number): number => {
      driver.queue({ type: 'down', x: 200, y: 100, at: driver.elapsed });
      driver.queue({ type: 'up', x: 200 - length, y: 100 + length, at: driver.elapsed });
      driver.advance(400);
      return toy.shooter;
    };
    expect([60, 3, 60].map(shooterAfterPull)).toEqual([1, 1, 0]);
  });
});
