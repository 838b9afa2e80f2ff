import type Phaser from 'phaser';

/** A stall longer than this is not charged to the player's clock. */
const LONGEST_FRAME_MS = 250;
/** Long enough for new controls to have been seen, and for a camera to come to rest. */
const QUIET_MS = 1000;

interface FrameWork {
  /** Before the scenes are updated. */
  before(): void;
  /** Before they are rendered. False when nothing moves. */
  after(): boolean;
}

/** Times Phaser's frames, and puts its loop to sleep while nothing moves. */
export class FrameLoop {
  /** On the clock of `performance.now`. */
  frameStart = performance.now();
  frameMs = 0;
  /** While this is true, each waking gives one frame. */
  isResting = false;
  private quietMs = 0;
  private isWaking = false;

  constructor(
    private readonly game: Phaser.Game,
    work: FrameWork,
  ) {
    game.events.on('prestep', () => {
      const now = performance.now();
      this.frameMs = Math.min(LONGEST_FRAME_MS, now - this.frameStart);
      this.frameStart = now;
      work.before();
    });
    game.events.on('poststep', () => {
      this.quietMs = work.after() ? 0 : this.quietMs + this.frameMs;
      if (this.quietMs > QUIET_MS || this.isResting) game.loop.sleep();
    });
  }

  wake(): void {
    this.quietMs = 0;
    if (this.game.loop.running || this.isWaking) return;
    this.isWaking = true;
    // Phaser steps at once on waking, and whoever asked may be half way through a change.
    requestAnimationFrame(() => {
      this.isWaking = false;
      this.frameStart = performance.now();
      this.game.loop.wake();
    });
  }

  /** An error in a frame ends Phaser's loop without its knowing. */
  restart(): void {
    this.game.loop.sleep();
    this.wake();
  }
}
