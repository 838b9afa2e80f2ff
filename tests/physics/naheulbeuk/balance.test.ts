import { describe, expect, it } from 'vitest';
import { BalanceToy } from '../../../src/physics/naheulbeuk/balance';
import { balancePlayer } from '../../../src/physics/naheulbeuk/balance-player';
import { stickByPointer } from '../../../src/physics/naheulbeuk/stick-player';
import { ToyDriver } from '../../../src/physics/toy';
import { attempt, checkToy, settingOf } from './toy-checks';

const spec = { kind: 'balance', laps: 1, gait: 'walking' } as const;

checkToy<'balance', BalanceToy>({
  open: (setting) => new BalanceToy(setting),
  player: balancePlayer,
  world: (toy) => [toy.walked, toy.tile.placing],
  variants: [
    ...([1, 2] as const).flatMap((laps) =>
      (['walking', 'backwards', 'hopping'] as const).map((gait) => ({ spec: { ...spec, laps, gait } })),
    ),
    { spec: { ...spec, laps: 2, gait: 'hopping' }, kneeling: true },
  ],
});

describe('the walk', () => {
  it('waits for the first touch', () => {
    const toy = new BalanceToy(settingOf<'balance'>({ spec }));
    expect(new ToyDriver(toy).advance(10_000).reports).toEqual([]);
    expect(toy.walked).toBe(0);
  });

  it('drops the tile of a hero who never leans, and says so once', () => {
    const toy = new BalanceToy(settingOf<'balance'>({ spec }));
    const driver = new ToyDriver(
      toy,
      stickByPointer({ x: 240, y: 300 }, () => ({ x: 0, y: 0 })),
    );
    expect(driver.advance(20_000).reports).toEqual([{ event: 'tile.dropped' }]);
  });

  it('keeps the foot of the tile on the head for two whole laps', () => {
    const setting = settingOf<'balance'>({ spec: { ...spec, laps: 2, gait: 'hopping' } });
    const toy = new BalanceToy(setting);
    attempt(toy, setting.spec, balancePlayer(toy, 'pointer'));
    const { x, y, angle } = toy.tile.placing;
    expect(Math.abs(x - y / Math.tan(angle))).toBeLessThan(8);
  });
});
