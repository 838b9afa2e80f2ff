import type { Figure } from '../../../assets/art/figure';
import type { Pose } from '../../../assets/art/paint/picture';
import type { RoomLook } from '../../../assets/art/room';
import { reducesMotion } from '../../../platform/preferences';
import { centreOf, type Frame, type Node, type Point, type Rect } from '../../stage/node';
import { addPose, type PoseAnimation, scaled } from '../../stage/poses';
import type { Stage } from '../../stage/screen';
import { scenery, standing } from '../../widgets/scenery';

/** The side of a square as large as what the camera takes in. A table shows about 750. */
const FIELD = 430;
const CAMERA = 'camera';

/** Where a figure stands, and how tall it is. */
export interface Spot extends Point {
  size: number;
}

interface Timed {
  animation: PoseAnimation;
  start: number;
  ms: number;
}

/**
 * A stage within the screen, magnified, for one shot of the trailer. Its effects and its shaking stay among its own
 * nodes, so they pass beneath the invitation and leave it still. It keeps its own clock, whatever the speed setting.
 */
export class CloseUp implements Stage {
  readonly frame: Frame;
  /** The part of the frame that neither the caption nor the invitation covers. */
  readonly clear: Rect;
  readonly hero: Spot;
  readonly foe: Spot;
  readonly usesKeys = false;
  private readonly zoom: number;
  private readonly nodes = new Map<string, Node>();
  private effects: (Timed & { node: Node })[] = [];
  private moves: (Timed & { key: string })[] = [];
  private spawned = 0;
  private now = 0;
  /** Stands still in a freeze. */
  private figureTime = 0;
  private frozenMs = 0;

  /** `window` and `clear` are in the screen's units. */
  constructor(
    private readonly screen: Stage,
    private readonly window: Rect,
    clear: Rect,
  ) {
    const zoom = Math.sqrt(window.width * window.height) / FIELD;
    const [width, height] = [Math.ceil(window.width / zoom), Math.ceil(clear.height / zoom)];
    const top = Math.round((clear.y - window.y) / zoom);
    const portrait = width < height;
    const size = Math.round(portrait ? Math.min(width * 0.74, height * 0.62) : Math.min(height * 0.98, width * 0.46));
    const feet = top + height - 4;
    this.zoom = zoom;
    this.frame = { width, height: Math.ceil(window.height / zoom), portrait };
    this.clear = { x: 0, y: top, width, height };
    this.hero = { x: width * 0.25, y: feet, size: Math.round(size * (portrait ? 0.8 : 0.95)) };
    this.foe = { x: width * (portrait ? 0.62 : 0.72), y: portrait ? top + height * 0.7 : feet, size };
  }

  /** Shows a node, in the place of any that has its key. */
  put(node: Node): void {
    this.nodes.set(node.key, { ...node, motion: (seconds) => this.poseOf(node.key, node.motion?.(seconds)) });
    this.redraw();
  }

  stand(key: string, figure: Figure, { x, y }: Point): void {
    this.put(standing(key, figure, { x, y }));
  }

  remove(key: string): void {
    this.nodes.delete(key);
    this.redraw();
  }

  pass(ms: number): void {
    this.now += ms;
    this.figureTime += Math.max(0, ms - this.frozenMs);
    this.frozenMs = Math.max(0, this.frozenMs - ms);
    this.effects = this.effects.filter((effect) => this.now < effect.start + effect.ms);
    this.moves = this.moves.filter((move) => this.figureTime < move.start + move.ms);
  }

  node(key: string, look: RoomLook): Node {
    const { frame, zoom, window, foe } = this;
    const effects = { key: 'effects', x: 0, y: 0, live: () => this.effects.map(({ node }) => node) };
    const children = [scenery(look, frame, foe.y - foe.size * 0.16), ...this.nodes.values(), effects];
    return {
      key,
      ...centreOf(window),
      scale: zoom,
      fineness: zoom,
      motion: () => this.poseOf(CAMERA),
      children: [{ key: 'set', x: -frame.width / 2, y: -frame.height / 2, children }],
    };
  }

  redraw(): void {
    this.screen.redraw();
  }

  redrawNow(): void {
    this.screen.redrawNow();
  }

  spawnEffect(node: Omit<Node, 'key'>, animation: PoseAnimation, ms: number, delay = 0): void {
    const start = this.now + delay;
    const motion = (): Pose => (this.now < start ? { alpha: 0 } : animation(Math.min(1, (this.now - start) / ms)));
    this.effects.push({ animation, start, ms, node: { ...node, key: `effect:${this.spawned++}`, motion } });
  }

  clearEffects(): void {
    this.effects = [];
  }

  animateNode(key: string, animation: PoseAnimation, ms: number, delay = 0): void {
    if (!reducesMotion()) this.moves.push({ key, animation, start: this.figureTime + delay, ms });
  }

  /** The camera also jumps closer, which keeps the room's edges out of sight. */
  shake(units: number, ms: number): void {
    const jolt: PoseAnimation = (share) => {
      const reach = units * (1 - share);
      return { x: Math.sin(share * 31) * reach, y: Math.cos(share * 23) * reach, ...scaled(1 + reach / 110) };
    };
    this.animateNode(CAMERA, jolt, ms);
  }

  freeze(ms: number): void {
    this.frozenMs = ms;
  }

  placeOf(key: string): Point | undefined {
    return this.nodes.get(key);
  }

  /** A shot has no controls. */
  focusAmong(): boolean {
    return false;
  }

  rectOf(): undefined {
    return undefined;
  }

  private poseOf(key: string, own?: Pose): Pose {
    const pose = { x: 0, y: 0, angle: 0, scaleX: 1, scaleY: 1, alpha: 1 };
    addPose(pose, own);
    for (const move of this.moves) {
      if (move.key === key && this.figureTime >= move.start)
        addPose(pose, move.animation((this.figureTime - move.start) / move.ms));
    }
    return pose;
  }
}

export const middleOf = ({ x, y, size }: Spot): Point => ({ x, y: y - size * 0.5 });
