import type { Pose } from '../../assets/art/paint/picture';
import { playSound } from '../../platform/sound';
import type { Control, Gesture, Point } from './node';
import { covers, type PlacedControl } from './placed-controls';
import { scaled } from './poses';

const DRAG_UNITS = 9;
const HOVER_MS = 450;
const LONG_PRESS_MS = 500;

interface Hold {
  key: string;
  from: Point;
  draggedTo?: Point;
}

/** Turns what pointers and focus do to the buttons into presses, drags, gestures and tips. */
export class Pointers {
  private placed: PlacedControl[] = [];
  private scale = 1;
  /** The stage's corner in the window, which a notch pushes inwards. */
  corner: Point = { x: 0, y: 0 };
  /** The control whose press or drop is being handled. */
  acting: string | undefined;
  private hovered: string | undefined;
  private lastSeen: Point | undefined;
  private awaitsMove = false;
  /** By pointer, since several people may share a touch screen. */
  private readonly holds = new Map<number, Hold>();
  private tipKey: string | undefined;
  private tipTimer: ReturnType<typeof setTimeout> | undefined;
  /** The click that ends a drag or a long press is no press. */
  private swallowsClick = false;

  constructor(private readonly changed: () => void) {
    // On the window, so that a drag survives its button being redrawn and a release outside the frame still arrives.
    window.addEventListener('pointermove', (event) => this.move(event));
    window.addEventListener('pointerup', (event) => this.release(event, true));
    window.addEventListener('pointercancel', (event) => this.release(event, false));
    window.addEventListener('pointerdown', () => this.showTip(undefined), true);
  }

  /** The control whose tip is open. */
  get tipped(): PlacedControl | undefined {
    return this.find(this.tipKey);
  }

  /** The controls that are hovered or held. */
  get touched(): string[] {
    return [this.hovered, ...[...this.holds.values()].map(({ key }) => key)].filter((key) => key !== undefined);
  }

  track(placed: PlacedControl[], scale: number): void {
    this.placed = placed;
    this.scale = scale;
    for (const [pointer, { key }] of this.holds) if (!this.find(key)) this.holds.delete(pointer);
    if (!this.find(this.hovered)) this.hovered = undefined;
    if (!this.tipped) this.tipKey = undefined;
  }

  touch(key: string): { pose?: Pose; heldAt?: Point } | undefined {
    const hold = [...this.holds.values()].find((one) => one.key === key);
    if (!hold && this.hovered !== key) return undefined;
    const control = this.find(key)?.control;
    if (!control?.press || control.size) return undefined;
    if (hold?.draggedTo) return { heldAt: hold.draggedTo, pose: scaled(1.1) };
    return { pose: hold ? scaled(0.96) : { y: -2, ...scaled(1.025) } };
  }

  listen(button: HTMLButtonElement, key: string): void {
    button.addEventListener('click', (event) => this.click(key, event.detail === 0));
    button.addEventListener('pointerdown', (event) => this.grab(key, button, event));
    button.addEventListener('contextmenu', (event) => event.preventDefault());
    button.addEventListener('pointerenter', (event) => event.pointerType === 'mouse' && this.enter(key, event));
    button.addEventListener('pointerleave', ({ pointerType }) => pointerType === 'mouse' && this.hover(undefined));
    button.addEventListener(
      'focus',
      () => button.matches(':focus-visible, [data-keys] *') && this.showTip(key, HOVER_MS * 2),
    );
    button.addEventListener('blur', () => this.tipKey === key && this.showTip(undefined));
  }

  private find(key: string | undefined): PlacedControl | undefined {
    return key === undefined ? undefined : this.placed.find((placed) => placed.key === key);
  }

  private pointOf({ clientX, clientY }: PointerEvent): Point {
    return { x: (clientX - this.corner.x) / this.scale, y: (clientY - this.corner.y) / this.scale };
  }

  private gesture(key: string | undefined, type: Gesture['type'], event: PointerEvent): void {
    this.find(key)?.control.gesture?.({ type, ...this.pointOf(event), timeStamp: event.timeStamp });
  }

  private showTip(key: string | undefined, after = 0): void {
    clearTimeout(this.tipTimer);
    const next = after > 0 || !this.find(key)?.control.tip ? undefined : key;
    if (after > 0) this.tipTimer = setTimeout(() => this.showTip(key), after);
    if (next === this.tipKey) return;
    this.tipKey = next;
    if (next && this.holds.size > 0) this.swallowsClick = true;
    this.changed();
  }

  private hasMoved({ clientX, clientY }: PointerEvent): boolean {
    return clientX !== this.lastSeen?.x || clientY !== this.lastSeen.y;
  }

  /** A control that appears under a resting mouse was not pointed at, so its tip waits for the mouse to move. */
  private enter(key: string, event: PointerEvent): void {
    this.hover(this.hasMoved(event) ? key : undefined);
    this.hovered = key;
    this.awaitsMove = !this.hasMoved(event);
  }

  private hover(key: string | undefined): void {
    this.awaitsMove = false;
    this.hovered = key;
    if (this.holds.size === 0) this.showTip(key, key ? HOVER_MS : 0);
  }

  private click(key: string, byKeyboard: boolean): void {
    const control = this.find(key)?.control;
    if (control && !control.gesture && (byKeyboard || !(this.swallowsClick || control.isEager)))
      this.press(key, control);
  }

  private press(key: string, control: Control): void {
    this.showTip(control.press ? undefined : key);
    playSound('tap');
    this.act(key, () => control.press?.());
    this.changed();
  }

  private act(key: string, handle: () => void): void {
    this.acting = key;
    try {
      handle();
    } finally {
      this.acting = undefined;
    }
  }

  private grab(key: string, button: HTMLButtonElement, event: PointerEvent): void {
    if (event.button !== 0) return;
    this.swallowsClick = false;
    // A control follows one finger, the latest.
    for (const [pointer, hold] of this.holds) if (hold.key === key) this.holds.delete(pointer);
    this.holds.set(event.pointerId, { key, from: this.pointOf(event) });
    const control = this.find(key)?.control;
    if (control?.drop || control?.gesture) button.setPointerCapture(event.pointerId);
    if (event.pointerType !== 'mouse') this.showTip(key, LONG_PRESS_MS);
    this.gesture(key, 'down', event);
    if (control?.isEager) this.press(key, control);
  }

  private move(event: PointerEvent): void {
    const hold = this.holds.get(event.pointerId);
    if (!hold && this.holds.size > 0) return;
    // A button that was reordered under the mouse never hears it leave.
    const under = this.find(this.hovered);
    if (!hold && under && !covers(under.rect, this.pointOf(event))) this.hover(undefined);
    if (this.awaitsMove && this.hasMoved(event)) this.hover(this.hovered);
    this.lastSeen = { x: event.clientX, y: event.clientY };
    const samples = event.getCoalescedEvents?.() ?? [];
    for (const sample of samples.length > 0 ? samples : [event])
      this.gesture(hold?.key ?? this.hovered, 'move', sample);
    if (!hold || !this.find(hold.key)?.control.drop) return;
    const point = this.pointOf(event);
    if (!hold.draggedTo && Math.hypot(point.x - hold.from.x, point.y - hold.from.y) < DRAG_UNITS) return;
    if (!hold.draggedTo) {
      this.find(hold.key)?.control.lift?.();
      this.changed();
    }
    hold.draggedTo = point;
    this.swallowsClick = true;
    this.showTip(undefined);
  }

  private release(event: PointerEvent, isMeant: boolean): void {
    const hold = this.holds.get(event.pointerId);
    if (!hold) return;
    this.holds.delete(event.pointerId);
    clearTimeout(this.tipTimer);
    this.gesture(hold.key, 'up', event);
    if (!hold.draggedTo) return;
    const point = this.pointOf(event);
    const own = this.find(hold.key);
    // A thumb that slid a little and stayed on the card meant a tap.
    if (isMeant && own && covers(own.rect, point)) this.swallowsClick = false;
    else if (isMeant) {
      const under = this.placed.filter(({ rect }) => covers(rect, point));
      this.act(hold.key, () => own?.control.drop?.(under.map(({ key }) => key).reverse()));
    }
    this.changed();
  }
}
