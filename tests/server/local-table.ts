import { range, required } from '../../src/lib/lists';
import type { GameTypes, Position } from '../../src/machines/game';
import { MatchHost } from '../../src/match/host';
import type { CloseReason, GameId, Notice, Reply, TableGame } from '../../src/protocol/messages';
import { USUAL_PATIENCE } from '../../src/server/countdowns';
import { GAMES, readSetup } from '../../src/server/games';
import { newParty } from '../../src/server/party';
import { type MemberRecord, newRecord, readRecord, type TableRecord } from '../../src/server/record';
import { requestHandler } from '../../src/server/requests';
import { SLOW_JOBS } from '../../src/server/slow-jobs';
import { type Applicant, type Link, Table, type TableContext } from '../../src/server/table';
import { Guest } from '../support/table-guest';

export const { awayMs: AWAY_MS, idleMs: IDLE_MS } = USUAL_PATIENCE;

export class LocalGuest extends Guest {
  readonly notices: Notice[] = [];
  closedFor: CloseReason | undefined;
  member: MemberRecord | undefined;

  constructor(
    private readonly at: LocalTable,
    readonly token: string,
  ) {
    super();
  }

  readonly link: Link = {
    send: (notice) => {
      const copy = JSON.parse(JSON.stringify(notice));
      this.notices.push(copy);
      this.hear(copy);
    },
    close: (reason) => {
      this.closedFor = reason;
    },
  };

  send(request: unknown): Promise<Reply> {
    return this.at.handle(required(this.member, 'a member'), request);
  }

  heard<Type extends Notice['type']>(type: Type): Extract<Notice, { type: Type }>[] {
    return this.notices.filter((notice): notice is Extract<Notice, { type: Type }> => notice.type === type);
  }

  async drop(): Promise<void> {
    this.at.table.disconnect(required(this.member, 'a member'), this.link);
    await this.at.table.outbox.flushed();
  }
}

/** A table with no network, whose time passes when it is told to. */
export class LocalTable {
  readonly table: Table;
  readonly handle: ReturnType<typeof requestHandler>;
  readonly guests: LocalGuest[] = [];
  readonly errors: unknown[] = [];
  stored: string | null;
  isLost = false;
  now = 0;

  constructor(record: TableRecord, context: Partial<TableContext> = {}) {
    this.stored = JSON.stringify(record);
    this.table = new Table('BCDFGH', required(readRecord(this.stored), 'a record'), {
      now: () => this.now,
      patience: USUAL_PATIENCE,
      thinkers: SLOW_JOBS,
      save: async (changed) => {
        this.stored = changed && JSON.stringify(changed);
      },
      onLost: () => {
        this.isLost = true;
      },
      report: (error) => this.errors.push(error),
      ...context,
    });
    this.handle = requestHandler(this.table);
  }

  get record(): TableRecord {
    return required(readRecord(this.stored ?? undefined), 'a stored table');
  }

  get host(): MatchHost<GameTypes> {
    return required(this.table.match, 'a match').host;
  }

  /** Throws the refusal. */
  async join(applicant: Partial<Applicant> = {}): Promise<LocalGuest> {
    const admitted = await this.table.admit({ name: `Guest ${this.guests.length}`, ...applicant });
    if (typeof admitted === 'string') throw new Error(admitted);
    const guest = new LocalGuest(this, admitted.token);
    guest.member = this.table.connect(admitted.member, guest.link);
    this.guests.push(guest);
    await this.table.outbox.flushed();
    return guest;
  }

  async wait(ms: number, slice = 250): Promise<void> {
    for (let left = ms; left > 0; left -= slice) {
      this.now += Math.min(slice, left);
      this.table.tick();
      await this.table.outbox.flushed();
    }
  }

  /** Another process's table, from what is stored, with the same guests back. */
  async resumed(record = this.record, context?: Partial<TableContext>): Promise<LocalTable> {
    const next = new LocalTable(record, context);
    for (const token of new Set(this.guests.map(({ token }) => token))) await next.join({ token });
    return next;
  }
}

export async function lobby(game: TableGame, people: number, options: object = {}): Promise<LocalTable> {
  const table = new LocalTable(newRecord(newParty(game, required(readSetup(game, options), 'a set-up'))));
  for (const _ of range(people)) await table.join();
  return table;
}

interface Start {
  options?: object;
  seats?: number;
  seed?: string;
  /** In place of the set-up. */
  position?: Position<object>;
  context?: Partial<TableContext>;
}

/** A game in play with its people in the first seats, which a seed of the test's own decides. */
export async function playing(game: GameId, people: number, start: Start = {}): Promise<LocalTable> {
  const { seats: count = 3, seed = 'a secret seed', position, context } = start;
  const { charactersFor, bots, game: rules } = GAMES[game];
  const seats = charactersFor({})
    .slice(0, count)
    .map((character) => ({ character, hero: character }));
  const table = await lobby(game, people, { seats, ...start.options });
  await table.guests[0]?.ask({ type: 'start' });
  const { record } = table;
  const match = required(record.match, 'a match');
  const host = new MatchHost({ game: rules, bots, options: { ...table.host.options, seed }, position });
  Object.assign(match, { checkpoint: host.checkpoint(), botSeed: `bots of ${seed}` });
  return table.resumed(record, context);
}

/** The table and its first guests, for destructuring. */
export const withGuests = (table: LocalTable) =>
  [table, ...table.guests] as [LocalTable, LocalGuest, LocalGuest, LocalGuest, LocalGuest, LocalGuest];
