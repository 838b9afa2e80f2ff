import type { GameTypes } from '../machines/game';
import type { Match } from '../machines/match';
import type { Save, SaveSlot } from '../platform/saves';

/** Keeps a match in its title's slot. A new match takes the slot only at a person's first move. */
export class Autosave {
  /** The last state that was reached without an error, stored or not. */
  latest: Save;
  private unsaved: 'nothing' | 'time' | 'moves' = 'nothing';

  /** Without a slot nothing is stored: practice, and games that only bots play. */
  constructor(
    private readonly match: Match<GameTypes>,
    private readonly journal: readonly string[],
    private readonly slot: SaveSlot | undefined,
    private holdsSlot: boolean,
    tookSlot: () => void,
  ) {
    this.latest = this.snapshot();
    match.subscribe((cues, move) => {
      if (move || cues.length > 0) this.unsaved = 'moves';
      else if (this.unsaved === 'nothing') this.unsaved = 'time';
      if (this.holdsSlot || !slot || !move || !match.game.seats(match.position.context)[move.seat]) return;
      this.holdsSlot = true;
      slot.claim();
      tookSlot();
    });
  }

  get isKept(): boolean {
    return this.holdsSlot;
  }

  /** Called on every frame. */
  saveMoves(): void {
    if (this.unsaved === 'moves') this.saveAll();
  }

  /** Called when play stops or the page hides, so that the clock is right too. */
  saveAll(): void {
    if (this.unsaved === 'nothing') return;
    this.unsaved = 'nothing';
    if (this.match.winners) {
      if (this.holdsSlot) this.slot?.clear();
      return;
    }
    this.latest = this.snapshot();
    if (this.holdsSlot) this.slot?.write(this.latest);
  }

  private snapshot(): Save {
    return { checkpoint: this.match.checkpoint(), journal: [...this.journal] };
  }
}
