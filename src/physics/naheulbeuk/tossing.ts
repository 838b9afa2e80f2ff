import Matter from 'matter-js';
import { type Player, STEP_MS, type ToyInput, type ToyKey } from '../toy';
import { blend, type Point } from '../world';

export const FATE_TILES = 16;

export const distance = (from: Point, to: Point): number => Matter.Vector.magnitude(Matter.Vector.sub(to, from));

/** The power of a held key: it climbs from 0 to 1 in `riseMs`, sinks again, and so on. */
export const windUp = (heldMs: number, riseMs: number): number => 1 - Math.abs(((heldMs / riseMs) % 2) - 1);

export const flown = (from: Point, velocity: Point, gravity: number, seconds: number): Point => ({
  x: from.x + velocity.x * seconds,
  y: from.y + (velocity.y + (gravity * seconds) / 2) * seconds,
});

/** The velocity that carries a tile to a point in a given time. */
export const lob = (from: Point, to: Point, gravity: number, seconds: number): Point => ({
  x: (to.x - from.x) / seconds,
  y: (to.y - from.y) / seconds - (gravity * seconds) / 2,
});

/** An input that is yet to be given its time. */
type Move = { type: 'down' | 'move' | 'up'; x: number; y: number } | { type: 'key'; key: ToyKey; pressed: boolean };

/** A stretch of play, which yields the moves of one step after another. */
export type Routine = Generator<Move[], void>;

export const perform =
  (routine: Routine): Player =>
  (at) =>
    (routine.next().value ?? []).map((move): ToyInput => ({ ...move, at }));

export function* pause(ms: number): Routine {
  for (let step = Math.round(ms / STEP_MS); step > 0; step--) yield [];
}

export function* until(done: () => boolean): Routine {
  while (!done()) yield [];
}

export function* holdKey(key: ToyKey, wait: Routine): Routine {
  yield [{ type: 'key', key, pressed: true }];
  yield* wait;
  yield [{ type: 'key', key, pressed: false }];
}

/** A scripted player's pointer, which remembers where it is. */
export class Finger {
  constructor(private place: Point) {}

  /** Travels to a point, which may move meanwhile. */
  *glide(target: () => Point, ms: number): Routine {
    const from = this.place;
    const steps = Math.max(1, Math.round(ms / STEP_MS));
    for (let step = 1; step <= steps; step++) {
      const to = target();
      this.place = { x: blend(from.x, to.x, step / steps), y: blend(from.y, to.y, step / steps) };
      yield [{ type: 'move', ...this.place }];
    }
  }

  *press(during: Routine): Routine {
    yield [{ type: 'down', ...this.place }];
    yield* during;
    yield [{ type: 'up', ...this.place }];
  }
}
