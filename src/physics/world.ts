import Matter from 'matter-js';
import { STEP_MS } from './toy';

/** Thin tiles tunnel through each other, and a house of them sags, with fewer. */
export const SUB_STEPS = 4;
export const STEP_SECONDS = STEP_MS / 1000;

export interface Point {
  x: number;
  y: number;
}

/** Angles are in radians, clockwise on screen. */
export interface Placing extends Point {
  angle: number;
}

/** A matter-js world that advances by one toy step at a time. */
export class World {
  // Asleep, a body would float when its support went.
  readonly engine = Matter.Engine.create({ enableSleeping: false });

  /** `gravity` is in units per second squared. */
  constructor(
    gravity = 1000,
    private readonly subSteps = SUB_STEPS,
  ) {
    this.engine.gravity.y = gravity / 1000;
  }

  add(body: Matter.Body): Matter.Body {
    Matter.Composite.add(this.engine.world, body);
    return body;
  }

  remove(body: Matter.Body): void {
    Matter.Composite.remove(this.engine.world, body);
  }

  /** Adds a rectangle centred on x, y. */
  block(
    x: number,
    y: number,
    width: number,
    height: number,
    options: Matter.IChamferableBodyDefinition = {},
  ): Matter.Body {
    const body = Matter.Bodies.rectangle(x, y, width, height, options);
    // Matter gives a static body a friction of 1, whatever was asked for.
    body.friction = options.friction ?? body.friction;
    return this.add(body);
  }

  /** Adds a floor whose top is at `y`, far wider than the screen. */
  floor(y: number): Matter.Body {
    return this.block(0, y + 200, 8000, 400, { isStatic: true });
  }

  /** `beforeEach` runs before every sub-step, with the share of the step that will then be done, up to 1. */
  step(beforeEach?: (share: number) => void): void {
    for (let done = 1; done <= this.subSteps; done++) {
      beforeEach?.(done / this.subSteps);
      Matter.Engine.update(this.engine, STEP_MS / this.subSteps);
    }
  }

  /** The bodies in contact with this one. */
  touching(body: Matter.Body): Matter.Body[] {
    const pairs: Matter.Pair[] = this.engine.pairs.list;
    return pairs.flatMap(({ isActive, collision: { parentA, parentB } }) => {
      if (!isActive || (parentA !== body && parentB !== body)) return [];
      return [parentA === body ? parentB : parentA];
    });
  }
}

// Matter's typings leave out the last argument, which makes the move count as a velocity.
const setPosition: (body: Matter.Body, position: Point, moving: boolean) => void = Matter.Body.setPosition;
const setAngle: (body: Matter.Body, angle: number, moving: boolean) => void = Matter.Body.setAngle;

/** Moves a static body so that it carries what rests on it. Call it at every sub-step, or it keeps its last velocity. */
export function carry(body: Matter.Body, { x, y, angle }: Placing): void {
  setPosition(body, { x, y }, true);
  setAngle(body, angle, true);
}

/** Puts a body somewhere, at rest. */
export function place(body: Matter.Body, { x, y, angle }: Placing): void {
  Matter.Body.setPosition(body, { x, y });
  Matter.Body.setAngle(body, angle);
  Matter.Body.setVelocity(body, { x: 0, y: 0 });
  Matter.Body.setAngularVelocity(body, 0);
}

/** Adds to a body's velocity, in units and radians per second. */
export function nudge(body: Matter.Body, x: number, y: number, spin = 0): void {
  const velocity = Matter.Body.getVelocity(body);
  Matter.Body.setVelocity(body, { x: velocity.x + x * STEP_SECONDS, y: velocity.y + y * STEP_SECONDS });
  Matter.Body.setAngularVelocity(body, Matter.Body.getAngularVelocity(body) + spin * STEP_SECONDS);
}

/** In units per second. */
export const velocityOf = (body: Matter.Body): Point => Matter.Vector.div(Matter.Body.getVelocity(body), STEP_SECONDS);

export const placingOf = ({ position, angle }: Matter.Body): Placing => ({ x: position.x, y: position.y, angle });

export const blend = (from: number, to: number, share: number): number => from + (to - from) * share;

export const blendPlacing = (from: Placing, to: Placing, share: number): Placing => ({
  x: blend(from.x, to.x, share),
  y: blend(from.y, to.y, share),
  angle: blend(from.angle, to.angle, share),
});

/** Where something placed within a frame lies in the world. */
export function within(frame: Placing, { x, y, angle }: Placing): Placing {
  const turned = Matter.Vector.rotate({ x, y }, frame.angle);
  return { x: frame.x + turned.x, y: frame.y + turned.y, angle: frame.angle + angle };
}

/** Where something in the world lies as seen from a frame: the inverse of `within`. */
export function seenFrom(frame: Placing, { x, y, angle }: Placing): Placing {
  const turned = Matter.Vector.rotate({ x: x - frame.x, y: y - frame.y }, -frame.angle);
  return { x: turned.x, y: turned.y, angle: angle - frame.angle };
}

export const degrees = (radians: number): number => (radians * 180) / Math.PI;
