import * as v from 'valibot';
import { hashText } from '../lib/random';
import type { Game, GameTypes } from '../machines/game';
import { CHECKPOINT, type Checkpoint, isPlayable } from '../match/checkpoint';
import { t } from '../platform/language';
import { freshSeed } from '../platform/parameters';
import { Stored } from '../platform/storage';
import { gameOfSave, saveName } from '../platform/storage/names';
import { safeStorage } from '../platform/storage/safe-storage';
import { toast } from '../platform/toast';
import type { Challenge } from './challenge';

/** For each title. An import may leave more. */
export const MOST_SAVES = 6;

export const SAVE = v.object({
  checkpoint: CHECKPOINT,
  journal: v.array(v.string()),
  savedAt: v.nullable(v.pipe(v.string(), v.isoTimestamp())),
  challenge: v.optional(v.object({ score: v.number(), name: v.optional(v.string()) })),
  isRetry: v.optional(v.boolean()),
});
export interface Save {
  checkpoint: Checkpoint;
  journal: string[];
  savedAt: string | null;
  /** A friend's score to beat. */
  challenge?: Challenge;
  /** The game was lost, and taken up again for a rewarded ad. It counts for nothing more. */
  isRetry?: boolean;
}

export interface SavedGame {
  slot: SaveSlot;
  save: Save;
}

export type SlotTrouble = 'otherTab' | 'noRoom';

const storedAs = (name: string): Stored<Save | null> => new Stored<Save | null>(name, SAVE, null);

/** One game in progress. */
export class SaveSlot {
  private readonly stored: Stored<Save | null>;
  /** What this tab last loaded or wrote. Finding anything else means that another tab has played on. */
  private own: Save | null = null;
  private isStale = false;

  constructor(readonly name: string) {
    this.stored = storedAs(name);
  }

  static create(game: string): SaveSlot {
    return new SaveSlot(saveName(game, freshSeed() + freshSeed()));
  }

  /** Why the game in this tab is not the one that is stored. */
  get trouble(): SlotTrouble | undefined {
    if (!this.isOwn()) return 'otherTab';
    return safeStorage.isStored(this.name) ? undefined : 'noRoom';
  }

  read(): Save | null {
    this.own = this.stored.read();
    this.isStale = false;
    return this.own;
  }

  /** The newest copy that this version can go on from. */
  load(game: Game<GameTypes>): Save | null {
    let save = this.read();
    while (save && !isPlayable(game, save.checkpoint.position)) {
      this.stored.setAside();
      save = this.read();
    }
    return save;
  }

  write(save: Save): void {
    if (!this.isOwn()) return;
    this.stored.update(() => save);
    this.read();
  }

  /** The game has ended, or is given up. */
  clear(): void {
    if (!this.isOwn()) return;
    this.stored.clear();
    this.read();
  }

  private isOwn(): boolean {
    if (!this.isStale && this.stored.read() !== this.own) {
      this.isStale = true;
      toast(t('storage.otherTab'));
    }
    return !this.isStale;
  }
}

/** Reads none of them, so it is cheap enough for every redraw. */
export const saveNames = (game: string): string[] =>
  safeStorage.names().filter((name) => gameOfSave(name) === game && safeStorage.get(name) !== null);

/** A title's games in progress, the latest first. */
export const savedGames = (game: string): SavedGame[] =>
  saveNames(game)
    .flatMap((name) => {
      const slot = new SaveSlot(name);
      const save = slot.read();
      return save ? [{ slot, save }] : [];
    })
    .sort((first, second) => (second.save.savedAt ?? '').localeCompare(first.save.savedAt ?? ''));

/** A game's set-up and moves, as a text that grows at its end. */
const historyOf = ({ checkpoint: { options, events } }: Save): string =>
  [options, ...events.filter((event) => 'seat' in event)].map((entry) => JSON.stringify(entry)).join('');

/** The same in every browser for the same moment of the same game. */
export const nameFor = (game: string, save: Save): string => saveName(game, hashText(historyOf(save)).toString(36));

/**
 * Adds a game from elsewhere, and returns its name here. Of two moments of one game the later is kept; two that have
 * gone different ways are both kept.
 */
export function addSave(game: string, save: Save, name = nameFor(game, save)): string {
  const stored = storedAs(name);
  const present = stored.read();
  const [mine, theirs] = [present && historyOf(present), historyOf(save)];
  if (mine?.startsWith(theirs)) return name;
  if (mine && !theirs.startsWith(mine)) {
    const other = nameFor(game, save);
    return addSave(game, save, name.startsWith(other) ? `${name}x` : other);
  }
  stored.update(() => save);
  return name;
}

let hasAsked = false;

/** Without this, a browser that is short of room may empty the site's storage. */
export function askToPersist(): void {
  // `navigator.storage` needs HTTPS, and a sandboxed frame is refused.
  if (!hasAsked) navigator.storage?.persist().catch(() => undefined);
  hasAsked = true;
}
