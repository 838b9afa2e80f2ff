import { describe, expect, it } from 'vitest';
import { ClimbingToy, FATAL_NEEDLE } from '../../../src/physics/naheulbeuk/climbing';
import { climbingPlayer } from '../../../src/physics/naheulbeuk/climbing-player';
import { STEP_MS, ToyDriver } from '../../../src/physics/toy';
import { checkToy, settingOf } from './toy-checks';

const spec = { kind: 'climbing', steps: 2, rickety: false } as const;

checkToy<'climbing', ClimbingToy>({
  open: (setting) => new ClimbingToy(setting),
  player: climbingPlayer,
  world: (toy) => [toy.climbed, toy.timings, toy.tile.placing],
  variants: [
    ...([2, 3, 4] as const).flatMap((steps) => [false, true].map((rickety) => ({ spec: { ...spec, steps, rickety } }))),
    { spec: { ...spec, steps: 4, rickety: true }, kneeling: true },
  ],
});

/** Takes one step at each of the needle's places, in turn. */
function climb(...needles: number[]): ClimbingToy {
  const toy = new ClimbingToy(settingOf<'climbing'>({ spec }));
  const driver = new ToyDriver(toy);
  for (const needle of needles) {
    while (Math.abs(toy.needle - needle) > 0.02) driver.advance(STEP_MS);
    driver.queue({ type: 'down', x: 0, y: 0, at: driver.elapsed });
    driver.advance(1000);
  }
  return toy;
}

describe('a step', () => {
  it('jolts the tile further the worse it is timed, to the side of the needle', () => {
    expect(climb(0.35).tile.peril).toBeGreaterThan(climb(0.22).tile.peril);
    expect(climb(-0.22).tile.peril).toBeLessThan(-0.2);
  });

  it('throws off a centred tile only in the red', () => {
    expect(climb(FATAL_NEEDLE - 0.05).phase).toBe('poised');
    expect(climb(FATAL_NEEDLE + 0.05).phase).toBe('dropped');
  });

  it('adds to the last jolt, unless it is smooth enough to settle the tile', () => {
    expect(climb(0.35, 0.35).phase).toBe('dropped');
    expect(climb(0.35, 0).tile.peril).toBeLessThan(climb(0.35).tile.peril / 2);
  });
});
