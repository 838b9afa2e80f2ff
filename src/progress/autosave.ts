import type { GameTypes } from '../machines/game';
import type { MatchHost } from '../match/host';
import { seal } from '../platform/storage/formats';
import type { Backup } from './files';
import { askToPersist, MOST_SAVES, nameFor, type Save, SaveSlot, type SlotTrouble, saveNames } from './saves';

export type SaveTrouble = SlotTrouble | 'tooMany';

interface AutosaveSetup {
  match: MatchHost<GameTypes>;
  journal: readonly string[];
  /** False for practice, and for games that only bots play. */
  isWorthSaving: boolean;
  /** Where a resumed game is kept. */
  slot?: SaveSlot;
  challenge?: Save['challenge'];
  isRetry?: boolean;
  onFirstSave(): void;
}

/** Keeps a match in a slot of its own. A new match gets one at a person's first move. */
export class Autosave {
  /** The last state that was reached without an error, stored or not. */
  latest: Save;
  slot: SaveSlot | undefined;
  /** The title has all the games in progress that it may, and the player has given up none. */
  private isCrowdedOut: boolean;
  private givenUp: SaveSlot | undefined;
  private hasMoved: boolean;
  private unsaved: 'nothing' | 'time' | 'moves' = 'nothing';

  constructor(private readonly setup: AutosaveSetup) {
    const { match, slot, isWorthSaving } = setup;
    const isPersons = (event: object | null): boolean =>
      event !== null && 'seat' in event && match.game.seats(match.position.context)[Number(event.seat)] === true;
    this.slot = slot;
    this.latest = this.snapshot();
    this.hasMoved = this.latest.checkpoint.events.some(isPersons);
    this.isCrowdedOut = isWorthSaving && !slot && saveNames(match.game.id).length >= MOST_SAVES;
    // An ad has paid for it, so it must not wait for a move to be kept.
    if (setup.isRetry && !slot) this.unsaved = 'moves';
    match.subscribe((cues, move) => {
      if (move || cues.length > 0) this.unsaved = 'moves';
      else if (this.unsaved === 'nothing') this.unsaved = 'time';
      this.hasMoved ||= isPersons(move);
    });
  }

  /** Why a game that should be saved is not. */
  get trouble(): SaveTrouble | undefined {
    return this.isCrowdedOut ? 'tooMany' : this.slot?.trouble;
  }

  /** What a backup of storage would lack of this game. */
  get unstoredItems(): Backup['items'] {
    if (!this.setup.isWorthSaving || (this.slot && this.trouble !== 'otherTab')) return [];
    return [{ name: nameFor(this.setup.match.game.id, this.latest), text: seal(this.latest) }];
  }

  /** The other game goes only once this one has been saved. */
  replace(other: SaveSlot): void {
    this.givenUp = other;
    this.isCrowdedOut = false;
    this.unsaved = 'moves';
    this.saveAll();
  }

  /** Called on every frame. */
  saveMoves(): void {
    if (this.unsaved === 'moves') this.saveAll();
  }

  /** Called when play stops or the page hides, so that the clock is right too. */
  saveAll(): void {
    if (this.unsaved === 'nothing') return;
    this.unsaved = 'nothing';
    const { match, isWorthSaving, onFirstSave } = this.setup;
    if (match.winners) {
      this.slot?.clear();
      return;
    }
    this.latest = this.snapshot();
    if (!this.slot && isWorthSaving && this.hasMoved && !this.isCrowdedOut) {
      this.slot = SaveSlot.create(match.game.id);
      askToPersist();
      onFirstSave();
    }
    if (!this.slot) return;
    this.slot.write(this.latest);
    this.givenUp?.clear();
    this.givenUp = undefined;
  }

  private snapshot(): Save {
    const { match, journal, challenge, isRetry } = this.setup;
    const savedAt = new Date().toISOString();
    return { checkpoint: match.checkpoint(), journal: [...journal], savedAt, challenge, isRetry };
  }
}
