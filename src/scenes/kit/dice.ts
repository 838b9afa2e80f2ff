import { type DieColours, dieFace, dieShadow, IVORY } from '../../assets/art/ui/dice';
import { about, followedBy, type Rotation, raising, rotated, UP, type Vector } from '../../physics/dice/rotation';
import { FACES, type Sides, topFace } from '../../physics/dice/shapes';
import { type Pose, posesAt, type Throw, type Toss, toss } from '../../physics/dice/toss';
import { STEP_MS } from '../../physics/toy';
import { speedFactor } from '../../platform/settings';
import { playSound } from '../../platform/sound';
import { clamp, required } from '../../rules/shared/lists';
import type { Node, Point, Rect } from './node';
import { easeOut } from './poses';

/** The camera leans back this far from straight down, so that a die at rest shows a side. */
const TILT = 0.36;
const SHADES = 4;
/** The recording is played this much faster than it was simulated. */
const HASTE = 1.3;
const GATHER_MS = 260;
const DEGREES = 180 / Math.PI;
const KNOCKS = { die: 'clack', wall: 'thud', floor: 'clack' } as const;

export interface DieLook {
  value: number;
  sides?: Sides;
  colours?: DieColours;
}

const projected = ([x, y, z]: Vector): Point => ({ x, y: y * Math.cos(TILT) - z * Math.sin(TILT) });

/** Nodes cannot be sheared, but any shear is a turn, a stretch and another turn. */
function sheared(node: Node, across: Point, down: Point): Node {
  const [e, f] = [(across.x + down.y) / 2, (across.x - down.y) / 2];
  const [g, h] = [(across.y + down.x) / 2, (across.y - down.x) / 2];
  const [even, odd] = [Math.hypot(e, h), Math.hypot(f, g)];
  const [sum, difference] = [Math.atan2(h, e), Math.atan2(g, f)];
  const stretch = { scaleX: even + odd, scaleY: even - odd };
  return {
    key: node.key,
    x: node.x,
    y: node.y,
    angle: ((sum + difference) / 2) * DEGREES,
    motion: () => stretch,
    children: [{ ...node, x: 0, y: 0, angle: ((sum - difference) / 2) * DEGREES }],
  };
}

function visibleFaces({ sides = 6, colours = IVORY }: DieLook, rotation: Rotation, size: number): Node[] {
  return FACES[sides].flatMap((face) => {
    const seen = (vector: Vector): Point => projected(rotated(vector, rotation));
    const [across, down, centre] = [seen(face.across), seen(face.down), seen(face.centre)];
    if (across.x * down.y - across.y * down.x < 0.03) return [];
    const shade = Math.round((1 - Math.max(0, rotated(face.normal, rotation)[2])) * SHADES) / SHADES;
    const picture = dieFace(face.value, sides, size, colours, shade);
    return [sheared({ key: `face-${face.value}`, x: centre.x * size, y: centre.y * size, picture }, across, down)];
  });
}

/** Turns a die that lies flat about the vertical, by a share of the way to lying square. */
function squared(sides: Sides, rotation: Rotation, share: number): Rotation {
  const [x, y] = rotated(topFace(sides, rotation).across, rotation);
  return followedBy(rotation, about(UP, -Math.atan2(y, x) * share));
}

/** The parts of a die that lies square with its value up, around 0, 0. */
export function restingDie(look: DieLook, size: number): Node[] {
  const sides = look.sides ?? 6;
  const { normal } = required(FACES[sides][look.value - 1], 'a face');
  return [
    { key: 'shadow', x: size * 0.08, y: size * 0.2, picture: dieShadow(size), scale: 0.9 },
    ...visibleFaces(look, squared(sides, raising(normal), 1), size),
  ];
}

export interface Roll extends Pick<Throw, 'seed' | 'size' | 'direction' | 'force'> {
  dice: readonly DieLook[];
  tray: Rect;
  /** Plays faster still, for a die that is thrown often. */
  haste?: number;
  /** Where the dice slide to once they have stopped; there they look like `restingDie`. */
  gather?: { places: readonly Point[]; size: number };
}

/** A toss that plays once, with its sounds, from when its node is first drawn. Then the dice stay where they are. */
export class RollingDice {
  private readonly toss: Toss;
  private since: number | undefined;
  private readonly haste: number;
  private heard = 0;

  constructor(private readonly roll: Roll) {
    this.haste = HASTE * (roll.haste ?? 1);
    this.toss = toss({ ...roll, width: roll.tray.width, height: roll.tray.height });
  }

  /** How long it takes at normal speed: what a prelude returns. */
  get ms(): number {
    return this.toss.ms / this.haste + (this.roll.gather ? GATHER_MS : 0);
  }

  /** For a screen to compose, or to flash. */
  node(key = 'rolling-dice'): Node {
    return { key, x: 0, y: 0, live: () => this.frame() };
  }

  private frame(): Node[] {
    this.since ??= performance.now();
    const ms = (performance.now() - this.since) * speedFactor();
    this.knock(ms * this.haste);
    const gathered = easeOut(clamp((ms - this.toss.ms / this.haste) / GATHER_MS, 0, 1));
    const dice = posesAt(this.toss, ms * this.haste)
      .map((pose, index) => ({ height: pose.z + pose.y * 0.3, ...this.parts(pose, index, gathered) }))
      .sort((left, right) => left.height - right.height);
    return [...dice.map(({ shadow }) => shadow), ...dice.map(({ body }) => body)];
  }

  private parts(pose: Pose, index: number, gathered: number): { shadow: Node; body: Node } {
    const { dice, tray, gather } = this.roll;
    const look = required(dice[index], 'a die');
    const from = { x: tray.x + pose.x, y: tray.y + pose.y };
    const to = gather?.places[index] ?? from;
    const [x, y] = [from.x + (to.x - from.x) * gathered, from.y + (to.y - from.y) * gathered];
    const size = Math.round(this.toss.size);
    const lift = Math.max(0, pose.z - size / 2) * (1 - gathered);
    const scale = 1 + ((gather?.size ?? size) / size - 1) * gathered;
    const rotation = gather && gathered > 0 ? squared(look.sides ?? 6, pose.rotation, gathered) : pose.rotation;
    const shadow = { x: x + size * 0.08 + lift * 0.2, y: y + size * 0.2, picture: dieShadow(size), scale: scale * 0.9 };
    const body = { x, y: y - lift * 0.6, scale: scale + (lift / size) * 0.2 };
    return {
      shadow: { key: `shadow-${index}`, ...shadow },
      body: { key: `die-${index}`, ...body, children: visibleFaces(look, rotation, size) },
    };
  }

  private knock(ms: number): void {
    for (const { frame, against, strength } of this.toss.knocks.slice(this.heard)) {
      if (frame * STEP_MS > ms) return;
      this.heard++;
      playSound(KNOCKS[against], 0.25 + 0.75 * strength);
    }
  }
}
