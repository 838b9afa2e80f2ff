import { describe, expect, it } from 'vitest';
import { EnduranceToy } from '../../../src/physics/naheulbeuk/endurance';
import { endurancePlayer } from '../../../src/physics/naheulbeuk/endurance-player';
import { ToyDriver } from '../../../src/physics/toy';
import { checkToy, settingOf } from './toy-checks';

const spec = { kind: 'endurance', tremor: 1, distraction: 'none' } as const;

checkToy<'endurance', EnduranceToy>({
  open: (setting) => new EnduranceToy(setting),
  player: endurancePlayer,
  world: ({ tiles }) => [tiles.fingers.placing, tiles.thigh.placing],
  seeds: 1,
  variants: [
    ...([1, 2, 3] as const).flatMap((tremor) =>
      (['none', 'fly', 'draught'] as const).map((distraction) => ({ spec: { ...spec, tremor, distraction } })),
    ),
    { spec: { ...spec, tremor: 3, distraction: 'fly' }, kneeling: true },
  ],
});

describe('the pose', () => {
  it('reports one drop, though both tiles fall', () => {
    const toy = new EnduranceToy(settingOf<'endurance'>({ spec }));
    const driver = new ToyDriver(toy);
    for (const key of ['left', 'up'] as const) driver.queue({ type: 'key', key, pressed: true, at: 0 });
    expect(driver.advance(6000).reports).toEqual([{ event: 'tile.dropped' }]);
    expect([toy.tiles.fingers.fallen, toy.tiles.thigh.fallen]).toEqual([true, true]);
  });

  it('tires over the whole timer, and drops nothing once it has run out', () => {
    const toy = new EnduranceToy(settingOf<'endurance'>({ spec, seconds: 60 }));
    const driver = new ToyDriver(toy, endurancePlayer(toy, 'pointer'));
    driver.advance(30_000);
    expect(toy.fatigue).toBeCloseTo(0.5);
    driver.advance(30_100);
    expect(new ToyDriver(toy).advance(10_000).reports).toEqual([]);
    expect(toy.phase).toBe('held');
  });
});
