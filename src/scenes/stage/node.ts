import type Phaser from 'phaser';
import type { Picture, Pose, Sprite } from '../../assets/art/paint/picture';

/** The screen in units: at least 800x450, or 450x800 in portrait. */
export interface Frame {
  width: number;
  height: number;
  portrait: boolean;
  /** The screen's footer lies below the frame. The smallest displays have no room for that. */
  hasFooter?: boolean;
}

export interface Point {
  x: number;
  y: number;
}

/** From its top left corner. */
export interface Rect extends Point {
  width: number;
  height: number;
}

export interface Tip {
  title: string;
  text: string;
  picture?: Picture;
}

export interface Gesture extends Point {
  type: 'down' | 'move' | 'up';
  /** On the clock of `performance.now`. */
  timeStamp: number;
}

/** Declared once, on the node that draws it; it serves pointer, touch, keyboard and screen reader. */
export interface Control {
  label: string;
  /** Without one, a press shows the tip. */
  press?(): void;
  /** A press advances the game: the button gets `data-move`. */
  advances?: boolean;
  /** An earlier move has yet to be answered, so `data-move` waits. */
  isPending?: boolean;
  /** Lower comes first in the tab order. The default is 50; pressing the first that advances must get somewhere. */
  rank?: number;
  selected?: boolean;
  /** Shown on hover, focus or a long press. */
  tip?: Tip;
  /** May be pressed as soon as it is drawn, in play against the clock. Any other must first have been seen. */
  isQuick?: boolean;
  /** Is pressed as soon as a finger lands, since a browser sends no click while other fingers are down. */
  isEager?: boolean;
  /** The controls that this one hides stay in sight, so they are not new when they come back. */
  isSeeThrough?: boolean;
  /** The title screen's large button. */
  isPrimary?: boolean;
  /** It is the obvious next press. */
  beckons?: boolean;
  /** Makes the node draggable. Hears the keys of the controls that it was let go on, topmost first. */
  drop?(targets: string[]): void;
  /** Hears that a drag has begun. */
  lift?(): void;
  /** Makes the node a surface for raw gestures, in the frame's units. */
  gesture?(gesture: Gesture): void;
  /** The default is the picture's size. */
  size?: readonly [number, number];
}

export interface Entrance extends Pose {
  ms?: number;
  delay?: number;
}

/** A sprite that can also move by itself and be pressed. Screens return a tree of these, and the stage follows. */
export interface Node extends Sprite {
  children?: readonly Node[];
  control?: Control;
  /** The place of the control that this node points at. */
  pointsAt?: Rect;
  /** Hides every earlier control. */
  modal?: boolean;
  /** Eases to a new place, angle, scale or alpha over this many ms instead of jumping. */
  glide?: number;
  /** The pose that it comes from when it first appears, and goes to when it is gone. */
  enter?: Entrance;
  exit?: Entrance;
  /** Children that change every frame, such as a physics world. They hold no controls. */
  live?(): readonly Node[];
  /** Turns its picture, and then stretches it along the node's own axes. With `angle`, that makes any shear. */
  shear?: { radians: number; scaleX: number; scaleY: number };
  /** Emits its picture instead of showing it. `scale` is the one at which a particle has the picture's size. */
  particles?(scale: number): Phaser.Types.GameObjects.Particles.ParticleEmitterConfig;
  /** Bakes its pictures this much finer, for a node that is shown scaled. */
  fineness?: number;
}

/** The same node, with every control in it quick. */
export const quick = (node: Node): Node => ({
  ...node,
  control: node.control && { ...node.control, isQuick: true },
  children: node.children?.map(quick),
});

/** Has a node's pictures baked now, for it to show later. */
export const preloaded = ({ key, picture, fineness, children }: Node): Node => ({
  key: `unseen:${key}`,
  x: 0,
  y: 0,
  alpha: 0,
  picture,
  fineness,
  children: children?.map(preloaded),
});

/** Keeps pictures baked and out of sight, for a moment that must not wait for them. */
export function preloadTextures(key: string, pictures: readonly (Picture | undefined)[], fineness?: number): Node {
  const children = pictures.map((picture, index) => ({ key: String(index), x: 0, y: 0, picture }));
  return preloaded({ key, x: 0, y: 0, fineness, children });
}

export const centreOf = ({ x, y, width, height }: Rect): Point => ({ x: x + width / 2, y: y + height / 2 });

export const inset = ({ x, y, width, height }: Rect, by: number, vertically = by): Rect => ({
  x: x + by,
  y: y + vertically,
  width: width - 2 * by,
  height: height - 2 * vertically,
});

export const centred = ({ x, y }: Point, width: number, height: number): Rect => ({
  x: x - width / 2,
  y: y - height / 2,
  width,
  height,
});

export const wholeOf = ({ width, height }: Frame): Rect => ({ x: 0, y: 0, width, height });

/** Cells row by row. A short last row is centred. */
export function grid(area: Rect, count: number, columns: number, gap = 6): Rect[] {
  const rows = Math.ceil(count / columns);
  const width = Math.floor((area.width - gap * (columns - 1)) / columns);
  const height = Math.floor((area.height - gap * (rows - 1)) / rows);
  return Array.from({ length: count }, (_, index) => {
    const row = Math.floor(index / columns);
    const indent = (columns - Math.min(columns, count - row * columns)) / 2;
    return {
      x: area.x + (indent + (index % columns)) * (width + gap),
      y: area.y + row * (height + gap),
      width,
      height,
    };
  });
}

/** Lays items out in the cells of a grid. */
export function inGrid<Item>(
  items: readonly Item[],
  area: Rect,
  columns: number,
  draw: (item: Item, cell: Rect, index: number) => Node,
  gap?: number,
): Node[] {
  return grid(area, items.length, columns, gap).map((cell, index) => draw(items[index] as Item, cell, index));
}
