import type { Tune } from '../../assets/sound/tune';
import type { Frame, Node, Point, Rect } from './node';
import type { PoseAnimation } from './poses';

/** One thing that the stage can show. It holds no Phaser object, so it can be redrawn at any time. */
export interface Screen {
  compose(frame: Frame): Node[];
  /** Real milliseconds since the last frame. */
  update?(ms: number): void;
  /** Hears `keydown` and `keyup`; true keeps the key from the browser. */
  key?(event: KeyboardEvent): boolean;
  /** An HTML page to lay over the canvas; the same element for as long as it stays open. */
  page?(): HTMLElement | undefined;
  tune?(): Tune | null;
  /** What the browser's Back does here, where that differs from Escape. */
  back?(): void;
  /** Units kept free below the frame, which the screen may draw in too. */
  footer?(portrait: boolean): number;
  /** It is read from across a room, so all of a big display goes on bigger things. */
  isForAfar?: boolean;
}

/** A screen with a Phaser scene of its own. */
export interface Layer extends Screen {
  /** The scene's key. When it changes, that scene is stopped and another is started. */
  scene(): string;
  /** The scenes beneath stand still, and hear no keys. An open page does the same, to its own scene too. */
  isModal?: boolean;
}

/** What a screen may ask of the stage. Times follow the speed setting. */
export interface Stage {
  readonly frame: Frame;
  /** Composes the screen again before the next frame. */
  redraw(): void;
  /** Composes it now, so that `placeOf` sees the result. */
  redrawNow(): void;
  /** Shows a node above the screen for one animation. */
  spawnEffect(node: Omit<Node, 'key'>, animation: PoseAnimation, ms: number, delay?: number): void;
  /** Adds an animation to the node with this key. */
  animateNode(key: string, animation: PoseAnimation, ms: number, delay?: number): void;
  /** Shakes the camera by this many units. */
  shake(units: number, ms: number): void;
  /** Holds every figure still for a moment, as a blow lands. Effects play on. */
  freeze(ms: number): void;
  /** Where a top-level node is. */
  placeOf(key: string): Point | undefined;
  clearEffects(): void;
  /** True while the player is on the keyboard, for hints that name the keys. */
  readonly usesKeys: boolean;
  /** The control whose press is being handled just now. */
  readonly pressedKey?: string;
  /** Moves the focus to the next control whose key starts with one of these. False when there is none. */
  focusAmong(prefixes: readonly string[]): boolean;
  /** Where a control was last placed. */
  rectOf(key: string): Rect | undefined;
}

export const pageLayer = (scene: string, page: HTMLElement): Layer => ({
  scene: () => scene,
  compose: () => [],
  page: () => page,
});

/** A screen in a scene, with some of its methods replaced. */
export const layer = (scene: string | (() => string), screen: Screen, changes: Partial<Layer> = {}): Layer => ({
  scene: typeof scene === 'string' ? () => scene : scene,
  compose: screen.compose.bind(screen),
  update: screen.update?.bind(screen),
  key: screen.key?.bind(screen),
  page: screen.page?.bind(screen),
  tune: screen.tune?.bind(screen),
  back: screen.back?.bind(screen),
  footer: screen.footer?.bind(screen),
  isForAfar: screen.isForAfar,
  ...changes,
});
