import { createHash } from 'node:crypto';
import type { Result } from './game';

export interface Summary {
  games: number;
  finished: number;
  stalled: number;
  violations: number;
  winsBySeat: number[];
  moves: number;
  seconds: number;
  digest: string;
  unseen: string[];
}

export interface Batch {
  games: number;
  players: number;
  seed: string;
  /** Stands before the count on the progress line. */
  title?: string;
}

function showProgress(text: string): void {
  if (process.stderr.isTTY) process.stderr.write(`\r\x1b[K${text}`);
}

/** The running totals of one or more batches of games. It keeps no game, so its size does not grow. */
export class Series {
  private readonly counts = { games: 0, finished: 0, stalled: 0, violations: 0 };
  private readonly winsBySeat: number[] = [];
  private readonly digest = createHash('sha256');
  private readonly unseen: Set<string>;
  private moves = 0;
  private milliseconds = 0;

  constructor(content: string[]) {
    this.unseen = new Set(content);
  }

  get isSound(): boolean {
    return this.counts.stalled + this.counts.violations === 0;
  }

  run({ games, players, seed: first, title }: Batch, play: (seed: string) => Result): void {
    const prefix = title ? `${title}: ` : '';
    while (this.winsBySeat.length < players) this.winsBySeat.push(0);
    for (let index = 0; index < games; index++) {
      // The first game takes the seed as given, so that a printed seed replays with `--games 1`.
      const seed = index === 0 ? first : `${first}/${index}`;
      const started = performance.now();
      const result = play(seed);
      this.milliseconds += performance.now() - started;
      this.add(result);
      const { stalled, violation } = result;
      showProgress(stalled || violation ? '' : `${prefix}${index + 1} of ${games} games`);
      if (stalled || violation) console.error(`${prefix}Seed ${seed} ${stalled ? 'stalled' : `broke: ${violation}`}.`);
    }
    showProgress('');
  }

  summary(): Summary {
    return {
      ...this.counts,
      winsBySeat: [...this.winsBySeat],
      moves: this.moves,
      seconds: Math.round(this.milliseconds) / 1000,
      digest: this.digest.copy().digest('hex'),
      unseen: [...this.unseen],
    };
  }

  private add({ stalled, violation, winners, moves, seen, state }: Result): void {
    const { counts, winsBySeat } = this;
    counts.games++;
    counts.finished += Number(winners !== null);
    counts.stalled += Number(stalled);
    counts.violations += Number(violation !== null);
    this.moves += moves;
    for (const seat of winners ?? []) winsBySeat[seat] = (winsBySeat[seat] ?? 0) + 1;
    for (const id of seen) this.unseen.delete(id);
    this.digest.update(JSON.stringify(state));
  }
}
