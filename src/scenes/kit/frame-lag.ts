/** A frame that is finished later than this after the screen's refresh misses the next one. */
const DEADLINE_MS = 10;
/** Catching up pays only where frames stay in time afterwards, so this many must have been in time first. */
const PROOF = 6;

/**
 * Once a frame has missed its refresh, a browser shows every later frame one refresh late, for as long as each brings a
 * new picture. Leaving one unpainted lets it catch up; the late frame is shown meanwhile, so nothing is seen to stall.
 */
export class FrameLag {
  private isLagging = false;
  private framesInTime = 0;

  /** Hears how long after its refresh a frame was finished. */
  finished(ms: number): void {
    const isLate = ms > DEADLINE_MS;
    this.isLagging ||= isLate;
    this.framesInTime = isLate ? 0 : this.framesInTime + 1;
  }

  /** Asked on every frame. True for the one to leave unpainted. */
  catchesUp(): boolean {
    if (!this.isLagging || this.framesInTime < PROOF) return false;
    this.isLagging = false;
    return true;
  }
}
