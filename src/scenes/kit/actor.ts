import Phaser from 'phaser';
import type { Pose } from '../../assets/art/paint/picture';
import { reducesMotion } from '../../platform/preferences';
import type { Entrance, Node, Point } from './node';
import { addPose, blendPoses, easeBack, easeOut, type Flourish, type FullPose } from './poses';
import { TextureBank } from './textures';

const ENTRANCE_MS = 320;

export interface Backstage {
  scene: Phaser.Scene;
  bank: TextureBank;
  /** Ms for idle motions, which keep their pace, and for everything else, which follows the speed setting. */
  idleTime: number;
  time: number;
  /** What pointers do to controls: hovering, pressing, dragging. */
  touch(key: string): { pose?: Pose; heldAt?: Point } | undefined;
}

/** With reduced motion, things fade instead of flying in or out. */
const calmed = (pose: Pose | undefined): Pose | undefined => (reducesMotion() ? { alpha: 0 } : pose);

function restingPose({ x, y, angle = 0, scale = 1, alpha = 1 }: Node): FullPose {
  return { x, y, angle, scaleX: scale, scaleY: scale, alpha };
}

/** Keeps one node's Phaser objects in step with it from one redraw to the next. */
export class Actor {
  readonly body: Phaser.GameObjects.Container;
  children: Actor[] = [];
  private image: Phaser.GameObjects.Image | undefined;
  private texture = '';
  private density = 1;
  private readonly born: number;
  private left: number | undefined;
  private base: FullPose;
  private gliding: { from: FullPose; since: number } | undefined;
  private flourishes: { flourish: Flourish; since: number; ms: number }[] = [];

  constructor(
    private readonly backstage: Backstage,
    public node: Node,
  ) {
    this.body = new Phaser.GameObjects.Container(backstage.scene, 0, 0);
    this.born = backstage.time;
    this.base = restingPose(node);
  }

  follow(node: Node, parentDensity: number): void {
    const old = this.node;
    const moved = (['x', 'y', 'angle', 'scale', 'alpha'] as const).some((name) => old[name] !== node[name]);
    if (moved && node.glide) this.gliding = { from: this.base, since: this.backstage.time };
    this.node = node;
    this.left = undefined;
    this.density = parentDensity * (node.fineness ?? 1);
    this.showPicture();
    if (!node.live) this.adopt(node.children ?? []);
  }

  flourish(flourish: Flourish, ms: number, delay = 0): void {
    this.flourishes.push({ flourish, ms, since: this.backstage.time + delay });
  }

  find(key: string): Actor | undefined {
    const own = this.children.find((child) => child.node.key === key && child.left === undefined);
    return this.children.reduce<Actor | undefined>((found, child) => found ?? child.find(key), own);
  }

  /** Poses it for this frame. False once it has finished leaving. */
  animate(): boolean {
    const { node, backstage, body } = this;
    const touch = node.control && backstage.touch(node.key);
    this.settle(touch?.heldAt);
    const pose = { ...this.base };
    addPose(pose, node.motion?.(backstage.idleTime / 1000));
    addPose(pose, touch?.pose);
    if (node.enter) this.playEntrance(pose, node.enter);
    if (this.flourishes.length > 0) this.playFlourishes(pose);
    if (this.left !== undefined) {
      const share = this.shareSince(this.left, node.exit);
      if (share >= 1) return false;
      addPose(pose, calmed(node.exit), share * share);
    }
    body.setPosition(pose.x, pose.y).setAngle(pose.angle).setAlpha(pose.alpha);
    body.setScale(node.mirrored ? -pose.scaleX : pose.scaleX, pose.scaleY);
    if (touch?.heldAt) body.parentContainer?.bringToTop(body);
    if (node.live && this.left === undefined) this.adopt(node.live());
    for (const child of this.children.filter((actor) => !actor.animate())) this.dismiss(child);
    return true;
  }

  private settle(heldAt: Point | undefined): void {
    const { node, gliding, backstage } = this;
    const resting = restingPose(node);
    if (heldAt) {
      this.base = { ...resting, ...heldAt, angle: 0 };
      this.gliding = { from: this.base, since: backstage.time };
      return;
    }
    const share = gliding ? (backstage.time - gliding.since) / (node.glide ?? ENTRANCE_MS) : 1;
    this.base = gliding && share < 1 ? blendPoses(gliding.from, resting, easeOut(share)) : resting;
  }

  private shareSince(since: number, { delay = 0, ms = ENTRANCE_MS }: Entrance = {}): number {
    return (this.backstage.time - since - delay) / ms;
  }

  private playEntrance(pose: FullPose, enter: Entrance): void {
    const share = Math.max(0, this.shareSince(this.born, enter));
    const ease = enter.scaleX === undefined ? easeOut : easeBack;
    if (share < 1) addPose(pose, calmed(enter), 1 - ease(share));
  }

  private playFlourishes(pose: FullPose): void {
    const { time } = this.backstage;
    this.flourishes = this.flourishes.filter(({ since, ms }) => time < since + ms);
    for (const { flourish, since, ms } of this.flourishes)
      if (time >= since) addPose(pose, flourish((time - since) / ms));
  }

  private showPicture(): void {
    const { picture, origin = [0.5, 0.5], glows } = this.node;
    const { bank, scene } = this.backstage;
    const wanted = picture ? TextureBank.keyOf(picture, this.density) : '';
    if (wanted !== this.texture) {
      bank.release(this.texture);
      this.texture = picture ? bank.take(picture, this.density) : '';
      this.image?.destroy();
      this.image = picture && new Phaser.GameObjects.Image(scene, 0, 0, this.texture);
      if (this.image) this.body.addAt(this.image, 0);
    }
    if (!picture || !this.image) return;
    this.image.setDisplaySize(picture.width, picture.height).setOrigin(...origin);
    this.image.setBlendMode(glows ? Phaser.BlendModes.ADD : Phaser.BlendModes.NORMAL);
  }

  private adopt(nodes: readonly Node[]): void {
    if (nodes.length === 0 && this.children.length === 0) return;
    const former = new Map(this.children.map((child) => [child.node.key, child]));
    const kept = nodes.map((node) => {
      const child = former.get(node.key) ?? new Actor(this.backstage, node);
      if (!former.delete(node.key)) this.body.add(child.body);
      child.follow(node, this.density);
      return child;
    });
    this.children.forEach((child, index) => {
      if (kept.includes(child)) return;
      if (child.node.exit) {
        child.left ??= this.backstage.time;
        kept.splice(index, 0, child);
      } else child.destroy();
    });
    this.children = kept;
    this.body.list = [...(this.image ? [this.image] : []), ...kept.map((child) => child.body)];
  }

  private dismiss(child: Actor): void {
    this.children = this.children.filter((other) => other !== child);
    child.destroy();
  }

  destroy(): void {
    for (const child of this.children) child.destroy();
    this.backstage.bank.release(this.texture);
    this.body.destroy();
  }
}
