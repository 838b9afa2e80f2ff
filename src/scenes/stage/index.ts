import type Phaser from 'phaser';
import { required } from '../../lib/lists';
import { followGamepads } from '../../platform/gamepad';
import { endSplash, isLoading } from '../../platform/loader';
import { reducesMotion } from '../../platform/preferences';
import { speedFactor } from '../../platform/settings';
import { keepPlaying, startSound, wakeSound } from '../../platform/sound';
import { ControlLayer } from './control-layer';
import { forAfar, type Viewport, viewportOf, withFooter } from './frame';
import { FrameLoop } from './frame-loop';
import { isGpuLost, largestSideOf, onGpuRestored, tellOfLastingLoss } from './gpu';
import type { Frame, Node, Point, Rect } from './node';
import type { SceneHost } from './node-scene';
import { type PlacedControl, placeControls } from './placed-controls';
import { Pointers } from './pointers';
import type { PoseAnimation } from './poses';
import { type Composition, firstNodesOf, SceneStack } from './scene-stack';
import type { Layer, Stage } from './screen';
import { bitmapEncoder, canvasEncoder } from './texture-encoder';
import { TextureBank } from './textures';
import { tipNode } from './tips';
import { FINGER, withTouchTargets } from './touch-targets';

const RESIZE_MS = 80;
const MUSIC_MS = 100;
/** This far into a frame, what is left to bake waits for the next. */
const BAKING_MS = 32;
/** Once a new screen's room is on show, the rest of it comes sooner in a few long frames. */
const ARRIVING_MS = 150;

/** What the stage tells the app. */
export interface StageListener {
  composed(): void;
  /** Hears the keys that no screen takes. */
  key(event: KeyboardEvent): boolean;
}

/** The window without the phone's notch and rounded corners. */
const stageElement = (): HTMLElement => required(document.getElementById('stage'), '#stage');

/** Shows a pile of screens, each in its own Phaser scene, and lays their controls over the canvas. */
export class PhaserStage implements Stage, SceneHost {
  readonly bank: TextureBank;
  listener: StageListener | undefined;
  private readonly pointers = new Pointers(() => this.redraw());
  private readonly controls = new ControlLayer(
    required(document.getElementById('controls'), '#controls'),
    this.pointers,
  );
  private readonly loop: FrameLoop;
  private readonly stack: SceneStack;
  private viewport: Viewport;
  private layers: readonly Layer[] = [];
  private compositions: Composition[] = [];
  private placed: PlacedControl[] = [];
  private touched: string[] = [];
  /** A composition is shown once its pictures are baked, and the one before stays until then. */
  private status: 'stale' | 'baking' | 'shown' = 'shown';
  /** A new scene is the exception: it shows as much as is ready, so that a press is answered soon. */
  private isArriving = false;
  /** For nodes that are not on show yet. */
  private waitingAnimations: (() => void)[] = [];
  private readonly idleJobs: (() => void)[] = [];

  constructor(private readonly game: Phaser.Game) {
    const encoder = 'gl' in game.renderer ? canvasEncoder() : bitmapEncoder();
    this.bank = new TextureBank(game.textures, encoder, largestSideOf(game));
    this.stack = new SceneStack(game.scene, this);
    this.viewport = this.fit();
    this.loop = new FrameLoop(game, { before: () => this.showComposed(), after: () => this.endFrame() });
    this.listen();
  }

  get frame(): Frame {
    return this.layout.frame;
  }

  get frameMs(): number {
    return this.status === 'baking' || isGpuLost(this.game) ? 0 : this.loop.frameMs;
  }

  get usesKeys(): boolean {
    return this.controls.usesKeys;
  }

  get pressedKey(): string | undefined {
    return this.pointers.acting;
  }

  readonly touch: SceneHost['touch'] = (key) => this.pointers.touch(key);

  /** Bottom first. A layer that is given again keeps its scene as it is. */
  show(layers: readonly Layer[]): void {
    this.layers = layers;
    this.redraw();
  }

  /** Stands still until the work is done, which on a slow device would otherwise wait for a frame at its every step. */
  async restWhile<Result>(work: Promise<Result>): Promise<Result> {
    this.loop.isResting = true;
    try {
      return await work;
    } finally {
      this.loop.isResting = false;
      this.loop.wake();
    }
  }

  /** For work that would hold up a screen that is on its way. */
  whenIdle(job: () => void): void {
    this.idleJobs.push(job);
  }

  /** After an error: throws away every scene, and starts the frames again in case they stopped. */
  restart(): void {
    this.stack.stopAll();
    this.clearEffects();
    this.redrawNow();
    this.loop.restart();
  }

  redraw(): void {
    this.status = 'stale';
    this.loop.wake();
  }

  redrawNow(): void {
    const { frame, scale } = this.layout;
    const top = this.topModal;
    const page = this.layers[top]?.page?.();
    this.status = 'baking';
    stageElement().setAttribute('aria-busy', 'true');
    this.compositions = this.layers.map((layer, index) => ({
      layer,
      key: layer.scene(),
      nodes: layer.compose(frame),
      isPaused: index < top || (index === top && page !== undefined),
    }));
    this.stack.holdAllBut(this.compositions);
    this.placed = placeControls(this.nodes);
    const { frame: whole, scale: wholeScale } = this.viewport;
    const bounds = { width: frame.width, height: (whole.height * wholeScale) / scale };
    this.controls.show(withTouchTargets(this.placed, FINGER / scale, bounds), scale, page);
    this.listener?.composed();
    this.loop.wake();
  }

  spawnEffect(node: Omit<Node, 'key'>, animation: PoseAnimation, ms: number, delay = 0): void {
    this.stack.effects.spawn({ ...node, key: 'effect' }, this.density, animation, ms, delay);
    this.loop.wake();
  }

  clearEffects(): void {
    this.stack.effects.clearEffects();
    this.waitingAnimations = [];
  }

  animateNode(key: string, animation: PoseAnimation, ms: number, delay?: number): void {
    if (reducesMotion()) return;
    const start = (): void => {
      for (const scene of this.stack.scenes) scene.find(key)?.motion.play(animation, { ms, delay });
    };
    if (this.status === 'shown') start();
    else this.waitingAnimations.push(start);
  }

  shake(units: number, ms: number): void {
    if (reducesMotion()) return;
    // Phaser multiplies this by the camera's size in pixels and by its zoom, and then zooms the result.
    for (const { cameras } of this.stack.scenes)
      cameras.main.shake(ms / speedFactor(), units / (cameras.main.width * this.density), true);
  }

  freeze(ms: number): void {
    for (const scene of this.stack.scenes) if (scene !== this.stack.effects) scene.frozenMs = ms;
  }

  placeOf(key: string): Point | undefined {
    const within = (nodes: readonly Node[]): Node | undefined =>
      nodes.reduce<Node | undefined>(
        (found, { children = [] }) => found ?? within(children),
        nodes.find((node) => node.key === key),
      );
    const node = within(this.nodes);
    return node && { x: node.x, y: node.y };
  }

  focusAmong(prefixes: readonly string[]): boolean {
    return this.controls.focusAmong(prefixes);
  }

  rectOf(key: string): Rect | undefined {
    return this.placed.find((placed) => placed.key === key)?.rect;
  }

  private get nodes(): Node[] {
    return this.compositions.flatMap(({ nodes }) => nodes);
  }

  private get layout(): Viewport {
    const footer = this.layers.at(-1)?.footer?.(this.viewport.frame.portrait);
    const viewport = this.layers[0]?.isForAfar ? forAfar(this.viewport) : this.viewport;
    return footer ? withFooter(viewport, footer) : viewport;
  }

  private get density(): number {
    const { scale, ratio } = this.layout;
    return scale * ratio;
  }

  /** The index of the highest layer that holds those beneath it; -1 if none does. */
  private get topModal(): number {
    return this.layers.findLastIndex((layer) => layer.isModal || layer.page?.());
  }

  private showComposed(): void {
    if (this.status === 'stale') this.redrawNow();
    if (this.status !== 'baking') return;
    const { density, stack } = this;
    this.isArriving ||= !stack.isShowing(this.compositions);
    const deadline =
      this.loop.frameStart + (this.isArriving && stack.isShowing(this.compositions) ? ARRIVING_MS : BAKING_MS);
    const { nodes } = this;
    const ready = this.bank.prepare(nodes, density, deadline);
    if (ready < nodes.length) {
      if (this.isArriving && stack.show(firstNodesOf(this.compositions, ready), density)) this.markArriving();
      return;
    }
    if (!stack.show(this.compositions, density)) return;
    this.isArriving = false;
    stageElement().removeAttribute('data-arriving');
    const { tipped } = this.pointers;
    stack.effects.draw(tipped?.control.tip ? [tipNode(tipped.control.tip, tipped.rect, this.frame)] : [], density);
    this.status = 'shown';
    stageElement().removeAttribute('aria-busy');
    for (const start of this.waitingAnimations.splice(0)) start();
  }

  private markArriving(): void {
    stageElement().setAttribute('data-arriving', '');
    endSplash();
  }

  /** True while there is anything left to draw. */
  private endFrame(): boolean {
    // What is ready of a new screen is painted before any more of it is baked.
    if (!this.isArriving) this.showComposed();
    const { scenes } = this.stack;
    const { touched } = this.pointers;
    for (const scene of scenes) {
      for (const key of new Set([...this.touched, ...touched])) scene.touched(key);
      scene.applyPoses();
    }
    this.touched = touched;
    if (this.status !== 'shown' || isGpuLost(this.game)) return true;
    this.controls.drawn();
    this.bank.sweep();
    if (this.layers.length > 0) endSplash();
    return scenes.some(({ isMoving }) => isMoving);
  }

  private fit(): Viewport {
    const { game } = this;
    const { x, y, width, height } = stageElement().getBoundingClientRect();
    const viewport = viewportOf(width, height, window.devicePixelRatio, largestSideOf(game));
    this.pointers.corner = { x, y };
    game.scale.resize(Math.round(width * viewport.ratio), Math.round(height * viewport.ratio));
    game.scale.setZoom(1 / viewport.ratio);
    // Whole canvas pixels overshoot the window at a fractional density.
    Object.assign(game.canvas.style, { width: `${width}px`, height: `${height}px` });
    return viewport;
  }

  private listen(): void {
    let resizing: ReturnType<typeof setTimeout> | undefined;
    window.addEventListener('resize', () => {
      clearTimeout(resizing);
      resizing = setTimeout(() => {
        this.viewport = this.fit();
        this.clearEffects();
        this.redraw();
      }, RESIZE_MS);
    });
    for (const type of ['pointerdown', 'pointerup']) window.addEventListener(type, () => this.noteInput(false));
    for (const type of ['keydown', 'keyup'] as const) window.addEventListener(type, (event) => this.hearKey(event));
    // Under a page, no control of the canvas is left to hover.
    for (const type of ['pointermove', 'pointerdown', 'pointerup'])
      window.addEventListener(type, () => this.placed.length > 0 && this.loop.wake());
    this.game.canvas.addEventListener('contextrestored', () => this.redraw());
    onGpuRestored(this.game, () => {
      this.bank.bakeAgain();
      this.redraw();
    });
    tellOfLastingLoss(this.game);
    followGamepads();
    // Not on frames, which stop while nothing moves.
    setInterval(() => document.hidden || this.runBackground(), MUSIC_MS);
  }

  private runBackground(): void {
    if (this.status === 'shown' && !isLoading()) for (const job of [startSound, ...this.idleJobs.splice(0)]) void job();
    keepPlaying(this.layers.findLast(({ tune }) => tune)?.tune?.() ?? null);
  }

  private noteInput(isKey: boolean): void {
    if (isKey && !this.controls.usesKeys) this.redraw();
    this.controls.usesKeys = isKey;
    document.documentElement.toggleAttribute('data-keys', isKey);
    wakeSound();
  }

  private hearKey(event: KeyboardEvent): void {
    if (event.ctrlKey || event.metaKey || event.altKey) return;
    const isDown = event.type === 'keydown';
    this.noteInput(true);
    // A key that was held when a screen was covered must not stay down for it.
    const hearers = this.layers.slice(isDown ? Math.max(0, this.topModal) : 0).reverse();
    const isTaken = hearers.some((layer) => layer.key?.(event)) || this.listener?.key(event);
    if (isTaken || (isDown && this.controls.steer(event.key))) event.preventDefault();
  }
}
