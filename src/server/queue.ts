import { remove } from '../lib/lists';
import type { Refusal } from '../protocol/messages';
import type { Patience } from './countdowns';
import type { MemberRecord } from './record';
import type { Table } from './table';

/** From the latest arrival, once there are two. */
export const COUNTDOWN_MS = 8000;
export const WAIT_MS = 25_000;
/** A stand's visitors come and go, and others are waiting. */
export const QUEUE_PATIENCE: Patience = { awayMs: 10_000, idleMs: 45_000 };
/** A lone visitor gets two bots. */
const SEATS_WHEN_ALONE = 3;

/**
 * Runs a table of party rounds, which needs no host to lead it: people are seated in the order of their coming, a round
 * starts by itself, and everybody gets up after it. The host is the big screen, without which none starts.
 */
export class Queue {
  /** On the table's clock, while the next round counts down. */
  startsAt: number | undefined;
  /** Those whose arrival the countdown has allowed for. */
  private counted: number[] = [];
  private readonly haveWaited = new Set<number>();

  constructor(private readonly table: Table) {}

  private get seated(): MemberRecord[] {
    const { party } = this.table;
    return party.record.members.filter((member) => party.seatOf(member) !== null);
  }

  private get hasScreen(): boolean {
    const { table } = this;
    const host = table.party.memberWith(table.party.record.host);
    return host !== undefined && table.isConnected(host);
  }

  /** Whether the screen is kept waiting by somebody who sits alone and does not start. */
  isHeldUpBy(member: MemberRecord): boolean {
    return this.hasScreen && this.startsAt === undefined && this.seated.includes(member);
  }

  /** To the back of the queue. */
  join(member: MemberRecord): Refusal | null {
    const { party, stage } = this.table;
    if (member.wantsSeat || member.id === party.record.host) return 'not-now';
    remove(party.record.members, member);
    party.record.members.push(member);
    member.wantsSeat = true;
    if (stage === 'lobby') party.seatWaiting();
    return null;
  }

  /** For a friend who is still scanning. Once each, so that nobody can hold the screen. */
  wait(member: MemberRecord): Refusal | null {
    if (this.startsAt === undefined || !this.seated.includes(member) || this.haveWaited.has(member.id))
      return 'not-now';
    this.haveWaited.add(member.id);
    this.startsAt = this.table.context.now() + WAIT_MS;
    return null;
  }

  startNow(member: MemberRecord): Refusal | null {
    if (this.table.stage !== 'lobby' || !this.hasScreen || !this.seated.includes(member)) return 'not-now';
    this.start();
    return null;
  }

  /** True when it has changed the table. */
  tick(): boolean {
    const { table, seated } = this;
    if (table.stage !== 'lobby') {
      const isOver = table.stage === 'over' || seated.every(({ isAbsent }) => isAbsent);
      if (isOver) this.clearSeats();
      return isOver;
    }
    const gone = seated.filter(({ isAbsent }) => isAbsent);
    if (gone.length === 0) return this.countDown();
    for (const member of gone) this.drop(member);
    table.party.seatWaiting();
    return true;
  }

  private countDown(): boolean {
    const { seated, startsAt: before } = this;
    const now = this.table.context.now();
    const isOn = this.hasScreen && seated.length > 1;
    const hasNewcomer = seated.some(({ id }) => !this.counted.includes(id));
    this.counted = isOn ? seated.map(({ id }) => id) : [];
    this.startsAt = isOn ? Math.max(before ?? 0, hasNewcomer ? now + COUNTDOWN_MS : 0) : undefined;
    if ((this.startsAt ?? Infinity) <= now) this.start();
    return this.startsAt !== before;
  }

  private start(): void {
    const { table, seated } = this;
    const { party } = table;
    const lastPlayers = table.match?.fields.finishers ?? [];
    // A phone that is asleep keeps its place in the queue until now, and a player their result.
    for (const member of party.watchers) {
      const isDone = lastPlayers.includes(member.id) && !member.wantsSeat;
      if (member.id !== party.record.host && (member.isAbsent || isDone)) this.drop(member);
    }
    party.resize(seated.length === 1 ? SEATS_WHEN_ALONE : seated.length);
    for (const member of seated) member.wantsSeat = false;
    Object.assign(this, { startsAt: undefined, counted: [] });
    this.haveWaited.clear();
    table.start(1);
  }

  private clearSeats(): void {
    const { table } = this;
    for (const member of this.seated) {
      if (member.isAbsent) this.drop(member);
      else table.party.unseat(member);
    }
    table.toLobby();
  }

  private drop(member: MemberRecord): void {
    this.table.party.drop(member);
    this.table.hangUp(member, 'left');
  }
}
