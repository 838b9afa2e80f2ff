import { isDeepStrictEqual } from 'node:util';
import * as v from 'valibot';
import type { GameTypes, Handover } from '../machines/game';
import { type Checkpoint, isPlayable } from '../match/checkpoint';
import { MatchHost } from '../match/host';
import { ONLOOKER, type Update } from '../match/seat';
import type { Notice, PublicOptions, TableGame } from '../protocol/messages';
import { Attempt } from './attempt';
import type { Change, OnlineGame } from './game';
import { GAMES } from './games';
import type { MatchRecord } from './record';
import { newSeed, newToken } from './secrets';
import type { Thinkers } from './thinkers';

/** A move that was decided longer ago than this many changes is stale. */
const CHANGES_KEPT = 64;
/** Several times the longest game. Moves that lead nowhere must not fill the store. */
const MOST_STEPS = 20_000;
const LEAST_PAUSE_SCALE = 0.1;
const CLOCK_NOTICE_MS = 1000;

export interface MatchContext {
  thinkers: Thinkers;
  now(): number;
  onChange(change: Change<GameTypes>): void;
  onClock(left: number): void;
  onError(error: unknown): void;
}

type Move = GameTypes['move'];
type Fields = Omit<MatchRecord, 'checkpoint'>;

/** A match at an online table: numbers its changes, and judges moves that were decided on an earlier one. */
export class OnlineMatch {
  readonly host: MatchHost<GameTypes>;
  attempt: Attempt | undefined;
  private readonly online: OnlineGame;
  private readonly changes: Change<GameTypes>[] = [];
  /** By seat, until the next change. */
  private readonly legal = new Map<number, Move[]>();
  private phase: string;
  private advancedAt: number;
  private clockToldAt = 0;
  private isStopped = false;

  /** Nothing that shows, from the bots' pauses to the dice's tumble, derives from the game's seed. */
  static start(game: TableGame, options: PublicOptions, pauseScale: number, context: MatchContext): OnlineMatch {
    const fields = {
      id: newToken(),
      game,
      cosmeticSeed: newToken(),
      botSeed: newToken(),
      pauseScale: Math.max(LEAST_PAUSE_SCALE, pauseScale),
      step: 0,
      finishers: null,
    };
    return new OnlineMatch(fields, { options: { ...options, seed: newSeed() } }, context);
  }

  /** Undefined if this version cannot go on from there. */
  static resume({ checkpoint, ...fields }: MatchRecord, context: MatchContext): OnlineMatch | undefined {
    try {
      if (!fields.finishers && !isPlayable(GAMES[fields.game].game, checkpoint.position)) return undefined;
      // The toys have run on while the table was stored.
      return new OnlineMatch(fields, checkpoint as Checkpoint, context, -Infinity);
    } catch {
      return undefined;
    }
  }

  private constructor(
    readonly fields: Fields,
    from: Pick<Checkpoint, 'options'> & Partial<Checkpoint>,
    private readonly context: MatchContext,
    attemptStart = context.now(),
  ) {
    const { game, bots } = GAMES[fields.game];
    this.online = GAMES[fields.game];
    this.host = new MatchHost({
      ...from,
      game,
      bots: {
        tasks: bots.tasks,
        think: (question) =>
          question.level === 'expert'
            ? // A bot that had no answer would hold up the table for good.
              context.thinkers.think(fields.game, question).catch(() => bots.think({ ...question, level: 'casual' }))
            : bots.think(question),
      },
      botSeed: fields.botSeed,
      onError: (error) => this.isStopped || context.onError(error),
    });
    this.host.pauseScale = fields.pauseScale;
    this.host.isHeld = () => this.isStopped;
    this.host.subscribe((cues, move) => this.hear(cues, move));
    this.phase = this.host.phase;
    this.advancedAt = context.now();
    this.followAttempt(attemptStart);
  }

  get isOver(): boolean {
    return this.host.winners !== null;
  }

  record(): MatchRecord {
    return { ...this.fields, checkpoint: this.host.checkpoint() } as MatchRecord;
  }

  /** For good. A thinker's answer that is still to come is dropped. */
  stop(): void {
    this.isStopped = true;
  }

  /** The time since the last call does not count. */
  skipTime(): void {
    this.advancedAt = this.context.now();
  }

  /** Lets time pass, unless only the clock would show it. */
  tick(): void {
    const now = this.context.now();
    if (this.fields.step > MOST_STEPS) throw new Error('A game has gone on for too long.');
    if (now - this.advancedAt >= this.host.quietMs()) this.catchUp();
    const left = this.host.game.clock(this.host.position);
    if (left === null || now - this.clockToldAt < CLOCK_NOTICE_MS) return;
    this.clockToldAt = now;
    this.context.onClock(Math.max(0, Math.round(left - (now - this.advancedAt))));
  }

  catchUp(): void {
    const now = this.context.now();
    const elapsed = now - this.advancedAt;
    this.advancedAt = now;
    this.host.advance(elapsed);
  }

  isPersons(seat: number): boolean {
    return this.host.game.seats(this.host.position.context)[seat] === true;
  }

  handOver(change: Omit<Handover, 'type'>): void {
    this.host.handOver({ type: 'handover', ...change });
  }

  isAwaited(seat: number): boolean {
    return this.isPersons(seat) && this.online.isAwaited(this.host.view(seat), seat, this.movesOf(seat));
  }

  performs(seat: number): boolean {
    return this.attempt !== undefined && this.online.tests?.performers(this.host.view(seat)).includes(seat) === true;
  }

  noticeFor(seat: number, cues: readonly GameTypes['cue'][]): Notice {
    const { host, fields } = this;
    const { game } = host;
    const seen = cues.map((cue) => game.cueFor?.(cue, seat) ?? cue);
    const update: Update<GameTypes> = {
      phase: host.phase,
      clock: game.clock(host.position),
      winners: host.winners,
      seats: [{ seat, view: host.view(seat), moves: this.movesOf(seat), cues: seen }],
      isTick: false,
    };
    return { type: 'update', match: fields.id, step: fields.step, update };
  }

  /** Plays a seat's move, decided at step `seen`, or returns why it changed nothing. */
  play(seat: number, seen: number, sent: unknown): string | null {
    const parsed = v.safeParse(this.host.game.moveSchema, sent, { abortEarly: true });
    if (!parsed.success) return 'malformed';
    const move = parsed.output;
    if (move.seat !== seat || !this.isPersons(seat)) return 'not-yours';
    const leastMs = this.online.tests?.leastMs(move) ?? null;
    const missed = this.fields.step - seen;
    if (missed < 0 || missed > this.changes.length) return 'stale';
    for (const change of this.changes.slice(this.changes.length - missed)) {
      // A double press. Only a toy has the same thing to say twice in a row.
      if (leastMs === null && isDeepStrictEqual(change.move, move)) return 'repeated';
      if (change.move?.seat !== seat && this.online.outdates(change, move)) return 'stale';
    }
    const { attempt } = this;
    if (leastMs && attempt && !attempt.hadTimeFor(seat, leastMs, this.context.now())) return 'implausible';
    const refusal = this.host.play(move);
    if (!refusal && leastMs) attempt?.spend(seat, leastMs);
    return refusal;
  }

  private movesOf(seat: number): Move[] {
    if (!this.isPersons(seat)) return [];
    const moves = this.legal.get(seat) ?? this.host.legalMoves(seat);
    this.legal.set(seat, moves);
    return moves;
  }

  private followAttempt(now: number): void {
    const number = this.online.tests?.attemptIn(this.host.view(ONLOOKER)) ?? null;
    if (number !== this.attempt?.number) this.attempt = number === null ? undefined : new Attempt(number, now);
  }

  private hear(cues: GameTypes['cue'][], move: Move | null): void {
    const { phase, lastEvent } = this.host;
    const isNewPhase = phase !== this.phase;
    if (lastEvent?.type === 'tick' && cues.length === 0 && !isNewPhase) return;
    const change = { move, cues, isNewPhase };
    this.phase = phase;
    this.fields.step++;
    this.legal.clear();
    if (this.changes.push(change) > CHANGES_KEPT) this.changes.shift();
    this.followAttempt(this.context.now());
    this.context.onChange(change);
  }
}
