/** Every toy lives in a world of this size, y downwards; the scene scales it to fit. */
export const TOY_WIDTH = 480;
export const TOY_HEIGHT = 380;
export const STEP_MS = 1000 / 60;

/** Arrows, Space or Enter, and the `turn` shortcut; a gamepad's pad and two buttons give the same six. */
export type ToyKey = 'left' | 'right' | 'up' | 'down' | 'action' | 'turn';

/** `at` is the toy's own time in ms. A pointer may stray outside the world, and `move`s with no button down too. */
export type ToyInput =
  | { type: 'down' | 'move' | 'up'; x: number; y: number; at: number }
  | { type: 'key'; key: ToyKey; pressed: boolean; at: number };

export type ToySound = 'tap' | 'whoosh' | 'clack' | 'thud' | 'catch' | 'step' | 'creak';

/** One attempt at a physical Test: a world with a fixed step and no drawing. */
export interface Toy<Report> {
  input(input: ToyInput): void;
  /** Advances by STEP_MS. */
  step(): void;
  /** What has happened since the driver last emptied these. */
  readonly reports: Report[];
  readonly sounds: ToySound[];
}

/** Looks at a toy before each step and plays it, through the inputs that a person has. */
export type Player = (at: number) => ToyInput[];

/** Steps a toy in fixed steps however time is sliced, and hands it each input at the step it falls in. */
export class ToyDriver<Report> {
  private steps = 0;
  private readonly waiting: ToyInput[] = [];
  elapsed = 0;

  constructor(
    readonly toy: Toy<Report>,
    private readonly player?: Player,
  ) {}

  queue(input: ToyInput): void {
    this.waiting.push(input);
  }

  advance(ms: number): { reports: Report[]; sounds: ToySound[] } {
    this.elapsed += ms;
    // The allowance keeps a sum of frame times from missing a step by a rounding error.
    while ((this.steps + 1) * STEP_MS <= this.elapsed + 1e-6) {
      const now = ++this.steps * STEP_MS;
      const later = this.waiting.findIndex((input) => input.at > now);
      const due = this.waiting.splice(0, later < 0 ? this.waiting.length : later);
      for (const input of [...due, ...(this.player?.(now) ?? [])]) this.toy.input(input);
      this.toy.step();
    }
    return { reports: this.toy.reports.splice(0), sounds: this.toy.sounds.splice(0) };
  }
}
