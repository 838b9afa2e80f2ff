import { describe, expect, it } from 'vitest';
import { CoordinationToy } from '../../../src/physics/naheulbeuk/coordination';
import { coordinationPlayer } from '../../../src/physics/naheulbeuk/coordination-player';
import { placingOf } from '../../../src/physics/world';
import type { SpecOf } from '../../../src/rules/naheulbeuk/script';
import { type Attempt, attempt, checkToy, settingOf, type Variant } from './toy-checks';

const variant = (heroes: number, changes: Partial<SpecOf<'coordination'>> = {}): Variant<'coordination'> => ({
  spec: { kind: 'coordination', mark: 16, dropsLost: false, direction: 'left', ...changes },
  heroes,
});

checkToy({
  open: (setting) => new CoordinationToy(setting),
  player: coordinationPlayer,
  world: (toy) => toy.tiles.map(({ body, state }) => ({ ...placingOf(body), state })),
  variants: [
    variant(3, { mark: 10 }),
    variant(2),
    variant(4, { direction: 'right' }),
    variant(5, { dropsLost: true }),
    { ...variant(6, { dropsLost: true, direction: 'right' }), kneeling: true },
  ],
});

/** An attempt by a player who looks away for a second and a half. */
function withLapse(played: Variant<'coordination'>): Attempt {
  const toy = new CoordinationToy(settingOf(played));
  const player = coordinationPlayer(toy, 'pointer');
  return attempt(toy, played.spec, (at) => player(at).filter(() => at < 8000 || at > 9500));
}

describe('a lapse in the juggling', () => {
  it.each([3, 4, 5, 6])('drops tiles that %i heroes pick up and still get round in time', (heroes) => {
    const { won, reports } = withLapse(variant(heroes));
    expect(reports).toContainEqual({ event: 'tile.dropped' });
    expect(won).toBe(true);
  });

  it('loses the tiles for good when drops are lost', () => {
    expect(withLapse(variant(4, { dropsLost: true })).won).toBe(false);
  });
});

it('keeps alternate presses at any fast rate from passing for juggling', () => {
  const played = variant(3, { mark: 10 });
  const wins = [4, 6, 8].filter((steps) => {
    let step = 0;
    return attempt(new CoordinationToy(settingOf(played)), played.spec, (at) =>
      step++ % steps === 0 ? [{ type: 'down', x: (step - 1) % (steps * 2) === 0 ? 100 : 380, y: 200, at }] : [],
    ).won;
  });
  expect(wins).toEqual([]);
});
