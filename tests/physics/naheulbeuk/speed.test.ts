import { describe, expect, it } from 'vitest';
import { SpeedToy, TABLE } from '../../../src/physics/naheulbeuk/speed';
import { speedPlayer } from '../../../src/physics/naheulbeuk/speed-player';
import { Finger, pause, perform, type Routine, until } from '../../../src/physics/naheulbeuk/tossing';
import { ToyDriver } from '../../../src/physics/toy';
import { placingOf } from '../../../src/physics/world';
import type { Report } from '../../../src/rules/naheulbeuk/reports';
import { checkToy, settingOf, type Variant } from './toy-checks';

const variant = (tiles: 1 | 2 | 3, kneeling = false): Variant<'speed'> => ({
  spec: { kind: 'speed', tiles, tries: 1 },
  kneeling,
});

checkToy({
  open: (setting) => new SpeedToy(setting),
  player: speedPlayer,
  world: (toy) => toy.tiles.map(placingOf),
  variants: [variant(1), variant(2), variant(3), variant(3, true)],
});

/** The reports of a swipe that lasts `swipeMs`, and of whatever follows it. */
function afterSwipe(swipeMs: number, follow: (toy: SpeedToy, finger: Finger) => Routine): Report[] {
  const toy = new SpeedToy(settingOf(variant(1)));
  const x = TABLE.edge + 30;
  const finger = new Finger({ x, y: TABLE.top + 60 });
  function* routine(): Routine {
    yield* finger.press(finger.glide(() => ({ x, y: TABLE.top - 40 }), swipeMs));
    yield* follow(toy, finger);
  }
  return new ToyDriver(toy, perform(routine())).advance(6000).reports;
}

function* snatch(toy: SpeedToy, finger: Finger): Routine {
  yield* finger.glide(() => toy.centre, 0);
  yield* finger.press(pause(0));
}

function* snatchOnceTurned(toy: SpeedToy, finger: Finger): Routine {
  yield* until(() => toy.turnedAt !== null);
  yield* pause(300);
  yield* snatch(toy, finger);
}

describe('a flicked tile', () => {
  it.each([30, 100, 200])('leaves 300 ms to react after a swipe of %i ms', (ms) => {
    expect(afterSwipe(ms, snatchOnceTurned)).toEqual([{ event: 'tile.caught', turned: true }]);
  });

  it('flops after a limp swipe, and reports it once', () => {
    expect(afterSwipe(1000, snatchOnceTurned)).toEqual([{ event: 'tile.dropped' }]);
  });

  it('is caught unturned by a hasty hand', () => {
    expect(afterSwipe(100, snatch)).toEqual([{ event: 'tile.caught', turned: false }]);
  });

  it('slips past a hand that has just closed on thin air', () => {
    const reports = afterSwipe(100, function* (toy, finger) {
      yield* finger.glide(() => ({ x: 450, y: 50 }), 900);
      yield* finger.press(pause(50));
      yield* snatch(toy, finger);
    });
    expect(reports).toEqual([{ event: 'tile.dropped' }]);
  });
});
