import { best } from '../../lib/lists';
import { centreOf } from './node';
import type { PlacedControl } from './placed-controls';
import type { Pointers } from './pointers';
import { type Appearance, appearancesIn, PressGuard } from './press-guard';

const USUAL_RANK = 50;
const ARROWS: Record<string, readonly [number, number]> = {
  ArrowLeft: [-1, 0],
  ArrowRight: [1, 0],
  ArrowUp: [0, -1],
  ArrowDown: [0, 1],
};

type Dress = Record<string, string | undefined>;

const flag = (isSet: unknown): string | undefined => (isSet ? '' : undefined);

function dressOf({ control, rect, isPointedAt }: PlacedControl, height: number, scale: number): Dress {
  const { label, tip, selected } = control;
  const pixels = (units: number): string => `${Math.round(units * scale * 10) / 10}px`;
  return {
    'aria-label': label,
    'aria-description': tip?.text || undefined,
    'aria-pressed': selected?.toString(),
    'data-move': flag(control.advances && !control.isPending),
    'data-primary': flag(control.isPrimary),
    'data-pointed': flag(isPointedAt),
    'data-beckons': flag(control.beckons),
    'data-surface': flag(control.gesture),
    'data-area': flag(control.size),
    'data-quiet': flag(!control.press && !control.gesture),
    style: `left:${pixels(rect.x)};top:${pixels(rect.y)};width:${pixels(rect.width)};height:${pixels(rect.height)};z-index:${height}`,
  };
}

/** What each button wears, since asking the DOM costs more than composing the screen. */
const WORN = new WeakMap<HTMLButtonElement, Dress>();

function putOn(button: HTMLButtonElement, dress: Dress): void {
  const worn = WORN.get(button);
  WORN.set(button, dress);
  for (const name in dress) {
    const value = dress[name];
    if (value === worn?.[name]) continue;
    if (value === undefined) button.removeAttribute(name);
    // A strict content security policy refuses the attribute, but not the property.
    else if (name === 'style') button.style.cssText = value;
    else button.setAttribute(name, value);
  }
}

/** Keeps one real button in `#controls` over each thing that the canvas shows as pressable. */
export class ControlLayer {
  private readonly buttons = new Map<string, HTMLButtonElement>();
  private placed: PlacedControl[] = [];
  private order: HTMLButtonElement[] = [];
  private page: HTMLElement | undefined;
  private readonly guard: PressGuard;
  private readonly pageWatcher = new MutationObserver(() => this.trackPage());
  /** Focus is only moved for somebody who is using the keyboard. */
  usesKeys = false;

  constructor(
    private readonly host: HTMLElement,
    private readonly pointers: Pointers,
  ) {
    this.guard = new PressGuard(host);
  }

  /** An HTML page takes the place of every other control while it is open. */
  show(controls: PlacedControl[], scale: number, page: HTMLElement | undefined): void {
    const hadFocus = this.host.contains(document.activeElement);
    this.placed = page ? [] : controls;
    this.pointers.track(this.placed, scale);
    const keys = new Set(this.placed.map(({ key }) => key));
    for (const [key, button] of this.buttons) {
      if (keys.has(key)) continue;
      button.remove();
      this.buttons.delete(key);
    }
    if (page !== this.page) this.turnTo(page);
    this.arrange(scale);
    const isSeeThrough = this.placed.some(({ control }) => control.isSeeThrough);
    if (!page) this.guard.track(this.appearances(), isSeeThrough);
    if (!(hadFocus || this.usesKeys) || this.host.contains(document.activeElement)) return;
    this.focusFirst();
    this.guard.focusMoved();
  }

  /** The picture has caught up with the controls. */
  drawn(): void {
    this.guard.drawn();
  }

  /** Arrow keys move the focus to the nearest control that way. */
  steer(key: string): boolean {
    const [dx, dy] = ARROWS[key] ?? [];
    if (dx === undefined || dy === undefined || this.page) return false;
    const current = this.placed.find((placed) => this.buttons.get(placed.key) === document.activeElement);
    if (!current) {
      this.focusFirst();
      return true;
    }
    const from = centreOf(current.rect);
    const offsets = this.placed.map(({ key: target, rect }) => {
      const [x, y] = [centreOf(rect).x - from.x, centreOf(rect).y - from.y];
      return { target, ahead: x * dx + y * dy, aside: Math.abs(x * dy + y * dx) };
    });
    const nearest = best(
      offsets.filter(({ ahead, aside }) => ahead > 12 && aside < ahead * 6),
      ({ ahead, aside }) => -ahead - 2.5 * aside,
    );
    this.buttons.get(nearest?.target ?? '')?.focus({ preventScroll: true });
    return true;
  }

  focusAmong(prefixes: readonly string[]): boolean {
    // `card:1` does not start `card:10`, and a control that two prefixes name is visited once.
    const starts = (key: string, prefix: string): boolean =>
      key.startsWith(prefix) && !/^\d\d$/.test(key.slice(prefix.length - 1, prefix.length + 1));
    const keys = prefixes.flatMap((prefix) => this.placed.flatMap(({ key }) => (starts(key, prefix) ? [key] : [])));
    const members = [...new Set(keys)].flatMap((key) => this.buttons.get(key) ?? []);
    const next = members[(members.indexOf(document.activeElement as HTMLButtonElement) + 1) % members.length];
    next?.focus({ preventScroll: true });
    return next !== undefined;
  }

  private turnTo(page: HTMLElement | undefined): void {
    this.pageWatcher.disconnect();
    this.page?.remove();
    this.page = page;
    this.guard.track([]);
    if (!page) return;
    this.host.append(page);
    page.querySelector('button')?.focus({ preventScroll: true });
    this.pageWatcher.observe(page, {
      childList: true,
      characterData: true,
      attributeFilter: ['aria-label'],
      subtree: true,
    });
    this.trackPage();
  }

  /** A page needs no frame of the stage to be seen, and the fault page may get none. */
  private trackPage(): void {
    if (this.page) this.guard.track(appearancesIn(this.page));
    this.guard.drawn();
  }

  private appearances(): Appearance[] {
    return this.placed.flatMap(({ key, rect, control: { label, advances, isQuick, isEager } }) => {
      const button = this.buttons.get(key);
      // The label of a control that only picks or opens may follow the table, as a boss's life does.
      return button ? [{ id: key, button, rect, isQuick: isQuick || isEager, meaning: advances ? label : '' }] : [];
    });
  }

  private focusFirst(): void {
    this.host.querySelector('button')?.focus({ preventScroll: true });
  }

  private arrange(scale: number): void {
    const rankOf = ({ control }: PlacedControl): number => control.rank ?? USUAL_RANK;
    const ordered = this.placed.toSorted((first, second) => rankOf(first) - rankOf(second));
    const buttons = ordered.map((placed) => {
      const button = this.buttons.get(placed.key) ?? this.create(placed.key);
      putOn(button, dressOf(placed, this.placed.indexOf(placed), scale));
      return button;
    });
    const former = this.order;
    this.order = buttons;
    if (buttons.length === former.length && buttons.every((button, index) => button === former[index])) return;
    // Moving a button would take its focus and swallow a press in progress, so the others move round that one.
    const anchor = this.host.querySelector(':scope > button:is(:active, :focus)');
    let next = this.host.firstElementChild;
    for (const button of buttons) {
      if (button === next || button === anchor) next = button.nextElementSibling;
      else this.host.insertBefore(button, next);
    }
  }

  private create(key: string): HTMLButtonElement {
    const button = document.createElement('button');
    button.type = 'button';
    button.dataset.key = key;
    this.pointers.listen(button, key);
    this.buttons.set(key, button);
    return button;
  }
}
