import Matter from 'matter-js';
import type { SpecOf } from '../../rules/naheulbeuk/script';
import { carry, type Placing, place, placingOf, seenFrom, type World, within } from '../world';

export const FLOOR = 352;
export const BOX = { width: 86, height: 38 };
export const HEAD = { y: FLOOR - 84, radius: 24 };
const WALL = 6;
const BOX_SIDES = [
  { x: 0, y: (BOX.height - WALL) / 2, width: BOX.width, height: WALL },
  { x: (WALL - BOX.width) / 2, y: 0, width: WALL, height: BOX.height },
  { x: (BOX.width - WALL) / 2, y: 0, width: WALL, height: BOX.height },
];

/** The Skill Test's target: a box, and a head that long throws bounce off. */
export class Holder {
  readonly head: Matter.Body;
  private readonly sides: { body: Matter.Body; offset: Placing }[];

  constructor(
    world: World,
    private readonly hold: SpecOf<'skill'>['hold'],
  ) {
    this.head = world.add(Matter.Bodies.circle(0, 0, HEAD.radius, { isStatic: true }));
    this.head.restitution = 0.9;
    this.sides = BOX_SIDES.map(({ x, y, width, height }) => ({
      body: world.block(0, 0, width, height, { isStatic: true }),
      offset: { x, y, angle: 0 },
    }));
    this.move(0, place);
  }

  /** Where the feet and the box's centre are at a given time. */
  at(ms: number): { x: number; box: Placing } {
    const wave = (period: number): number => Math.sin((ms / period) * Math.PI * 2);
    switch (this.hold) {
      case 'steady':
        return { x: 436, box: { x: 362, y: 268 + wave(2600), angle: 0 } };
      case 'overhead':
        return { x: 408, box: { x: 408 + wave(3100) * 4, y: 196, angle: wave(3100) * 0.04 } };
      case 'swaying':
        return { x: 436, box: { x: 350 + wave(3000) * 22, y: 262 + wave(1500) * 12, angle: wave(3000) * -0.16 } };
      case 'walking': {
        const x = 408 + wave(5200) * 30;
        return { x, box: { x: x - 72, y: 262 + wave(600) * 2, angle: 0 } };
      }
    }
  }

  move(ms: number, put = carry): void {
    const { x, box } = this.at(ms);
    put(this.head, { x, y: HEAD.y, angle: 0 });
    for (const { body, offset } of this.sides) put(body, within(box, offset));
  }

  holds(tile: Matter.Body, ms: number): boolean {
    const { x, y } = seenFrom(this.at(ms).box, placingOf(tile));
    return Math.abs(x) < BOX.width / 2 - WALL && Math.abs(y) < BOX.height / 2;
  }
}
