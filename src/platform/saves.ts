import * as v from 'valibot';
import { CHECKPOINT, type Checkpoint, isPlayable } from '../machines/checkpoint';
import type { Game, GameTypes } from '../machines/game';
import { REPLAY, type Replay } from '../machines/replay';
import { notify } from './announcer';
import { t } from './language';
import { Stored } from './storage';

const SAVE = v.object({ checkpoint: CHECKPOINT, journal: v.array(v.string()) });
export interface Save {
  checkpoint: Checkpoint;
  journal: string[];
}

const KEPT_REPLAYS = 8;
export const replays = new Stored<Replay[]>('replays', v.array(REPLAY), []);

export function keepReplay(replay: Replay): void {
  const isOther = (other: Replay): boolean => other.ending !== replay.ending || other.finishedAt !== replay.finishedAt;
  replays.update((all) => [replay, ...all.filter(isOther)].slice(0, Math.max(KEPT_REPLAYS, all.length)));
  replays.forget();
}

/** A title's one game in progress. */
export class SaveSlot {
  private readonly stored: Stored<Save | null>;
  /** What this tab last loaded or wrote. Finding anything else means that another tab has played on. */
  private own: Save | null = null;
  private isStale = false;

  constructor(gameId: string) {
    this.stored = new Stored<Save | null>(`${gameId}:save`, SAVE, null);
  }

  get isFilled(): boolean {
    return this.stored.read() !== null;
  }

  /** The newest save that this version can go on from. */
  load(game: Game<GameTypes>): Save | null {
    let save = this.stored.read();
    while (save && !isPlayable(game, save.checkpoint.position)) {
      this.stored.setAside();
      save = this.stored.read();
    }
    this.claim();
    return save;
  }

  /** The game in this tab is now the one in progress. */
  claim(): void {
    this.own = this.stored.read();
    this.isStale = false;
  }

  write(save: Save): void {
    if (!this.isOwn()) return;
    this.stored.update(() => save);
    this.own = this.stored.read();
  }

  /** The game has ended. */
  clear(): void {
    if (this.isOwn()) this.stored.clear();
  }

  private isOwn(): boolean {
    if (!this.isStale && this.stored.read() !== this.own) {
      this.isStale = true;
      notify(t('storage.otherTab'));
    }
    return !this.isStale;
  }
}
