import { isRude } from '../lib/rude';
import type { GameTypes } from '../machines/game';
import { ONLOOKER } from '../match/seat';
import type { CloseReason, EntryRefusal, Notice, TableView, You } from '../protocol/messages';
import { Countdowns, type Patience, shorterOf, type Wait } from './countdowns';
import type { Change } from './game';
import { type MatchContext, OnlineMatch } from './online-match';
import { Outbox } from './outbox';
import { Party } from './party';
import { QUEUE_PATIENCE, Queue } from './queue';
import type { MemberRecord, TableRecord } from './record';
import { hashOf, newToken } from './secrets';
import type { Thinkers } from './thinkers';

/** A member's connection, whatever carries it. */
export interface Link {
  send(notice: Notice): void;
  close(reason: CloseReason): void;
}

export interface TableContext {
  /** In milliseconds, never going back. */
  now(): number;
  patience: Patience;
  thinkers: Thinkers;
  /** Null when the last member has left. */
  save(record: TableRecord | null): Promise<void>;
  /** The table could not be stored, and says nothing more. */
  onLost(): void;
  report(error: unknown): void;
}

export interface Applicant {
  name: string;
  token?: string;
  watches?: boolean;
}

const NO_NAME = '?';

/** A link, and what it has been told. */
interface Audience {
  link: Link;
  table: string;
  /** Null in the lobby. */
  shown: { match: OnlineMatch; seat: number } | null;
}

/** One table, with no transport: its party and its match, and what each member is told of them. */
export class Table {
  readonly party: Party;
  readonly outbox: Outbox;
  /** At a table of party rounds. */
  readonly queue: Queue | undefined;
  match: OnlineMatch | undefined;
  private isInLobby: boolean;
  private hasFailed: boolean;
  private readonly audiences = new Map<MemberRecord, Audience>();
  private readonly countdowns: Countdowns;
  /** By seat, the name that the match knows. */
  private names: (string | null)[];
  private awaited = new Set<number>();
  /** The members' countdowns, as last told. */
  private toldCountdowns = '';

  constructor(
    readonly code: string,
    record: TableRecord,
    readonly context: TableContext,
  ) {
    this.party = new Party(record.party);
    this.queue = record.party.game === 'party' ? new Queue(this) : undefined;
    this.countdowns = new Countdowns(this.queue ? shorterOf(context.patience, QUEUE_PATIENCE) : context.patience);
    this.match = record.match ? OnlineMatch.resume(record.match, this.matchContext()) : undefined;
    this.isInLobby = record.isInLobby || !this.match;
    this.hasFailed = record.hasFailed || (!record.isInLobby && !this.match);
    this.names = this.party.holders().map(({ name }) => name);
    this.findAwaited();
    this.outbox = new Outbox(
      () => context.save(this.party.record.members.length > 0 ? this.record() : null),
      (error) => {
        context.report(error);
        this.match?.stop();
        context.onLost();
      },
    );
  }

  get stage(): TableView['stage'] {
    return this.isInLobby ? 'lobby' : this.match?.isOver ? 'over' : 'playing';
  }

  /** The match, while it is in play. */
  get playing(): OnlineMatch | undefined {
    return this.stage === 'playing' ? this.match : undefined;
  }

  get isDeserted(): boolean {
    return this.audiences.size === 0;
  }

  record(): TableRecord {
    const { party, isInLobby, hasFailed, match } = this;
    return { format: 1, party: party.record, isInLobby, hasFailed, match: match?.record() ?? null };
  }

  /** A token that the table does not know, or no longer, makes a new member. */
  async admit({ name, token, watches }: Applicant): Promise<EntryRefusal | { member: number; token: string }> {
    const { members, removed } = this.party.record;
    const hash = token && hashOf(token);
    const known = members.find(({ tokenHash }) => tokenHash === hash);
    if (token && known) return { member: known.id, token };
    if (hash && removed.includes(hash)) return 'removed';
    const fresh = newToken();
    const member = this.party.add(this.refuses(name) ? NO_NAME : name, hashOf(fresh), !watches, this.isInLobby);
    if (!member) return 'table-full';
    this.commit();
    return (await this.outbox.flushed()) ? { member: member.id, token: fresh } : 'unavailable';
  }

  connect(id: number, link: Link): MemberRecord | undefined {
    const member = this.party.memberWith(id);
    if (!member) return void link.close('removed');
    this.catchUp();
    this.hangUp(member, 'replaced');
    // Before the link is added, so that the first thing it hears has the member back in the seat.
    this.hearFrom(member);
    this.audiences.set(member, { link, table: '', shown: null });
    this.settle();
    return member;
  }

  disconnect(member: MemberRecord, link: Link): void {
    if (!this.isLinked(member, link)) return;
    this.audiences.delete(member);
    this.settle();
  }

  /** Strangers read the names at a stand. */
  refuses(name: string): boolean {
    return this.queue !== undefined && isRude(name);
  }

  isConnected(member: MemberRecord): boolean {
    return this.audiences.has(member);
  }

  isLinked(member: MemberRecord, link: Link): boolean {
    return this.audiences.get(member)?.link === link;
  }

  hangUp(member: MemberRecord, reason: CloseReason): void {
    const link = this.audiences.get(member)?.link;
    this.audiences.delete(member);
    if (link) this.outbox.post(() => link.close(reason));
  }

  /** A sign of life. */
  hearFrom(member: MemberRecord): void {
    this.countdowns.set(member.id, null, this.context.now());
    if (!member.isAbsent) return;
    member.isAbsent = false;
    if (this.isInLobby) this.party.seatWaiting();
    this.commit();
  }

  /** To be called several times a second. With nobody there, time stands still. */
  tick(): void {
    if (this.isDeserted) return;
    this.guarded(() => this.playing?.tick());
    const now = this.context.now();
    this.runCountdowns();
    const ended = this.party.record.members.filter(({ id }) => this.countdowns.hasEnded(id, now));
    for (const member of ended) member.isAbsent = true;
    if (this.queue?.tick() || ended.length > 0) this.commit();
    else if (this.countdownsText() !== this.toldCountdowns) this.tell();
  }

  /** Brings the match up to this instant. */
  catchUp(): void {
    if (this.isDeserted) this.match?.skipTime();
    else this.guarded(() => this.playing?.catchUp());
  }

  start(pauseScale: number): void {
    const { party } = this;
    party.seatWaiting();
    const match = OnlineMatch.start(party.record.game, party.options(), pauseScale, this.matchContext());
    Object.assign(this, { match, isInLobby: false, hasFailed: false });
    this.names = party.holders().map(({ name }) => name);
    this.findAwaited();
    this.tell(match.host.opening);
  }

  toLobby(): void {
    this.match?.stop();
    if (this.playing) this.match = undefined;
    this.isInLobby = true;
    this.party.seatWaiting();
  }

  broadcast(notice: Notice, except?: MemberRecord): void {
    for (const [member, { link }] of this.audiences) if (member !== except) this.outbox.post(() => link.send(notice));
  }

  /** Follows any change to the party. */
  commit(): void {
    this.outbox.markChanged();
    this.settle();
  }

  /** The game that a member sat at when it ended. */
  finishedBy({ id }: MemberRecord): You['finished'] {
    const seat = this.match?.fields.finishers?.indexOf(id) ?? -1;
    if (!this.match || seat < 0) return null;
    const { fields, host } = this.match;
    const { seed: _, ...options } = host.options;
    return { match: fields.id, game: fields.game, options, seat, won: host.winners?.includes(seat) ?? false };
  }

  private settle(): void {
    const { party } = this;
    const { host } = party.record;
    if (!this.queue) party.passHost((member) => this.isConnected(member));
    if (party.record.host !== host) this.outbox.markChanged();
    this.guarded(() => this.handOverSeats());
    this.tell();
  }

  private handOverSeats(): void {
    this.party.holders().forEach(({ person, name }, seat) => {
      const match = this.playing;
      if (!match || (match.isPersons(seat) === person && this.names[seat] === name)) return;
      this.names[seat] = name;
      match.handOver({ seat, person, name });
    });
  }

  /** An error in a game that nobody can be refused for ends that game, and leaves the party in its lobby. */
  private guarded(play: () => void): void {
    try {
      play();
    } catch (error) {
      this.fail(error);
    }
  }

  private fail(error: unknown): void {
    this.context.report(error);
    this.toLobby();
    this.hasFailed = true;
    this.commit();
  }

  private matchContext(): MatchContext {
    return {
      thinkers: this.context.thinkers,
      now: this.context.now,
      onChange: (change) => this.hear(change),
      onClock: (left) => this.broadcast({ type: 'clock', left }),
      onError: (error) => this.fail(error),
    };
  }

  private hear({ cues, isNewPhase }: Change<GameTypes>): void {
    const { match, party } = this;
    if (match?.isOver) match.fields.finishers ??= party.record.seats.map(({ member }) => member);
    if (isNewPhase && !this.queue)
      for (const { id } of this.audiences.keys()) this.countdowns.set(id, null, this.context.now());
    this.findAwaited();
    this.outbox.markChanged();
    this.tell(cues);
  }

  private findAwaited(): void {
    const seats = this.party.record.seats.map((_, seat) => seat);
    this.awaited = new Set(seats.filter((seat) => this.playing?.isAwaited(seat)));
  }

  private waitFor(member: MemberRecord): Wait | null {
    if (member.isAbsent || this.isDeserted) return null;
    if (!this.audiences.has(member)) return 'away';
    if (this.playing) return this.awaited.has(this.party.seatOf(member) ?? ONLOOKER) ? 'idle' : null;
    if (this.queue) return this.queue.isHeldUpBy(member) ? 'idle' : null;
    const isHost = member.id === this.party.record.host && member.wantsSeat;
    const keepsWaiting = (other: MemberRecord): boolean => other !== member && other.wantsSeat && !other.isAbsent;
    return isHost && [...this.audiences.keys()].some(keepsWaiting) ? 'idle-host' : null;
  }

  private runCountdowns(): void {
    const now = this.context.now();
    for (const member of this.party.record.members) this.countdowns.set(member.id, this.waitFor(member), now);
  }

  private countdownsText(): string {
    const now = this.context.now();
    return this.party.record.members.map(({ id }) => this.countdowns.shown(id, now)?.endsAt).join();
  }

  /** With a `now` of 0, a countdown has its end in place of what is left, and so stays the same while it runs. */
  private view(now: number): TableView {
    const { party, code, stage, match, hasFailed } = this;
    const { game, seats, members, host } = party.record;
    const startsAt = this.queue?.startsAt;
    return {
      code,
      stage,
      game,
      options: party.options(),
      seatRange: party.game.seatRange,
      characters: party.characters,
      seats: seats.map((seat) => ({ ...seat, hasStandIn: party.memberWith(seat.member)?.isAbsent ?? false })),
      members: members.map((member) => {
        const countdown = this.countdowns.shown(member.id, this.context.now());
        return {
          id: member.id,
          name: member.name,
          isConnected: this.isConnected(member),
          wantsSeat: member.wantsSeat,
          countdown: countdown && { reason: countdown.reason, ms: Math.max(0, Math.round(countdown.endsAt - now)) },
        };
      }),
      host,
      match: match && stage !== 'lobby' ? { id: match.fields.id, cosmeticSeed: match.fields.cosmeticSeed } : null,
      hasFailed,
      startsIn: startsAt === undefined ? null : Math.max(0, Math.round(startsAt - now)),
    };
  }

  /** Tells each member what has changed for them. With `cues`, the match has. */
  private tell(cues?: GameTypes['cue'][]): void {
    this.runCountdowns();
    this.toldCountdowns = this.countdownsText();
    const text = JSON.stringify(this.view(0));
    const match = this.isInLobby ? undefined : this.match;
    for (const [member, audience] of this.audiences) {
      const send = (notice: Notice): void => this.outbox.post(() => audience.link.send(notice));
      const seat = this.party.seatOf(member);
      if (audience.table !== text) {
        const you = { member: member.id, seat, serial: member.serial, finished: this.finishedBy(member) };
        send({ type: 'table', table: this.view(this.context.now()), you });
      }
      const shown = match ? { match, seat: seat ?? ONLOOKER } : null;
      const isNew = shown?.match !== audience.shown?.match;
      if (shown && (cues || isNew || shown.seat !== audience.shown?.seat)) {
        send(shown.match.noticeFor(shown.seat, cues ?? []));
        if (isNew) for (const relay of shown.match.attempt?.relayed ?? []) if (relay.seat !== seat) send(relay);
      }
      Object.assign(audience, { table: text, shown });
    }
  }
}
