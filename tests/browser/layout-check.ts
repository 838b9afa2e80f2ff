import type { Button, GamePage } from './game-page';
import { SMALL, SMALL_UPRIGHT } from './site';

const SMALLEST_CONTROL = 24;
/** How deep one control may lie in another, in CSS pixels: cards in a hand touch. */
const SLIVER = 4;
/** Buttons are placed to a tenth of a pixel, on a frame of whole units. */
const ROUNDING = 0.5;

function overlap(first: Button, second: Button): number {
  const along = (axis: 'x' | 'y', size: 'width' | 'height'): number =>
    (first[size] + second[size]) / 2 - Math.abs(first[axis] - second[axis]);
  return Math.min(along('x', 'width'), along('y', 'height'));
}

/** What is wrong with the controls on screen just now, and with any text drawn since the last look. */
export async function layoutFaults(game: GamePage): Promise<string[]> {
  const screen = game.page.viewportSize() ?? SMALL;
  // `skip` covers the whole screen on purpose, beneath the pause button.
  const buttons = (await game.buttons()).filter(({ key }) => key !== 'skip');
  const faults = game.clipped.splice(0);
  buttons.forEach((button, index) => {
    const { key, x, y, width, height } = button;
    const beyond = Math.max(
      width / 2 - x,
      height / 2 - y,
      x + width / 2 - screen.width,
      y + height / 2 - screen.height,
    );
    if (beyond > ROUNDING) faults.push(`${key} lies ${beyond.toFixed(1)}px off screen`);
    if (Math.min(width, height) < SMALLEST_CONTROL) faults.push(`${key} is ${width.toFixed(1)}x${height.toFixed(1)}px`);
    for (const other of buttons.slice(index + 1)) {
      const depth = overlap(button, other);
      if (depth > SLIVER) faults.push(`${key} overlaps ${other.key} by ${depth.toFixed(1)}px`);
    }
  });
  return faults;
}

/** Gathers the layout faults of a visit, on the smallest screen held both ways. Expect `faults` to stay empty. */
export class LayoutCheck {
  readonly faults: string[] = [];
  readonly phases = new Set<string>();
  private readonly turnedFor = new Set<string>();

  constructor(private readonly game: GamePage) {}

  /** Checks the screen as it is held, and the other way too when its kinds of control, or its `name`, are new. */
  async look(name = ''): Promise<void> {
    const { game } = this;
    const phase = (await game.attribute('phase')) ?? '';
    const kinds = new Set((await game.keys()).map((key) => key.split(':')[0]));
    const sight = [name, phase, ...[...kinds].sort()].join();
    const place = `${phase} ${name}`.trim();
    this.phases.add(phase);
    await this.record(place);
    if (this.turnedFor.has(sight)) return;
    this.turnedFor.add(sight);
    await game.resize(game.page.viewportSize()?.width === SMALL.width ? SMALL_UPRIGHT : SMALL);
    await this.record(place);
  }

  private async record(place: string): Promise<void> {
    const { width, height } = this.game.page.viewportSize() ?? SMALL;
    const found = (await layoutFaults(this.game)).map((fault) => `${place}, ${width}x${height}: ${fault}`);
    this.faults.push(...found.filter((fault) => !this.faults.includes(fault)));
  }
}
