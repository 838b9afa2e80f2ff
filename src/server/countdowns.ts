export interface Patience {
  /** From a lost connection to a bot's standing in. */
  awayMs: number;
  /** The same, for a person whom the game is waiting for. The last third of it shows. */
  idleMs: number;
}

export const USUAL_PATIENCE: Patience = { awayMs: 20_000, idleMs: 60_000 };
export const shorterOf = (one: Patience, other: Patience): Patience => ({
  awayMs: Math.min(one.awayMs, other.awayMs),
  idleMs: Math.min(one.idleMs, other.idleMs),
});
/** A host may be waiting for a friend to arrive. */
const HOST_PATIENCE = 5;

export type Wait = 'away' | 'idle' | 'idle-host';

export interface Countdown {
  reason: 'away' | 'idle';
  endsAt: number;
}

/** How long a table has been waiting for each of its members. */
export class Countdowns {
  private readonly waits = new Map<number, { wait: Wait; endsAt: number }>();

  constructor(private readonly patience: Patience) {}

  /** Starts a wait, or lets the same one run on. Null ends it. */
  set(member: number, wait: Wait | null, now: number): void {
    const { awayMs, idleMs } = this.patience;
    if (wait === null) this.waits.delete(member);
    else if (this.waits.get(member)?.wait !== wait) {
      const ms = { away: awayMs, idle: idleMs, 'idle-host': idleMs * HOST_PATIENCE }[wait];
      this.waits.set(member, { wait, endsAt: now + ms });
    }
  }

  hasEnded(member: number, now: number): boolean {
    return (this.waits.get(member)?.endsAt ?? Infinity) <= now;
  }

  shown(member: number, now: number): Countdown | null {
    const { wait, endsAt = Infinity } = this.waits.get(member) ?? {};
    if (wait === 'away') return { reason: 'away', endsAt };
    return endsAt - now <= this.patience.idleMs / 3 ? { reason: 'idle', endsAt } : null;
  }
}
