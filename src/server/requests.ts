import * as v from 'valibot';
import { LIMITS, REQUEST, type Refusal, type Reply } from '../protocol/messages';
import { Allowances, type Rate } from './allowance';
import { readSetup } from './games';
import type { Queue } from './queue';
import type { MemberRecord } from './record';
import type { Table } from './table';

type Request = v.InferOutput<typeof REQUEST>;
type RequestOf<Type extends Request['type']> = Extract<Request, { type: Type }>;
type Handlers<Type extends Request['type'], Result> = {
  [Each in Type]: (table: Table, member: MemberRecord, request: RequestOf<Each>) => Result;
};

const ANY_REQUEST: Rate = { burst: 2 * LIMITS.messagesPerSecond, perSecond: LIMITS.messagesPerSecond };
/** Those that cost the server, or the others' patience, more than a move does. */
const COSTLY: Partial<Record<Request['type'], Rate>> = {
  say: { burst: 4, perSecond: 0.5 },
  hint: { burst: 10, perSecond: 2 },
  start: { burst: 5, perSecond: 0.2 },
  run: { burst: 3, perSecond: 0.05 },
};

const isHost = ({ party }: Table, { id }: MemberRecord): boolean => party.record.host === id;

const byHost =
  <Asked>(stages: Table['stage'][], change: (table: Table, request: Asked) => Refusal | null) =>
  (table: Table, member: MemberRecord, request: Asked): Refusal | null => {
    if (!isHost(table, member)) return 'not-host';
    return stages.includes(table.stage) ? change(table, request) : 'not-now';
  };

const notHere = (): Refusal => 'not-now';

/** Each changes the party, or returns why not. */
const CHANGES: Handlers<Exclude<Request['type'], keyof typeof PLAY>, Refusal | null> = {
  rename: (table, member, { name }) => {
    if (table.refuses(name)) return 'rude';
    member.name = name;
    return null;
  },
  character: (table, member, { character, seat }) => {
    if (table.stage !== 'lobby') return 'not-now';
    const own = table.party.seatOf(member);
    const target = seat ?? own;
    if (target === null) return 'no-seat';
    const isBots = table.party.record.seats[target]?.member === null;
    return target === own || (isBots && isHost(table, member)) ? table.party.choose(target, character) : 'not-yours';
  },
  sit: ({ party, stage }, member, { seat }) => party.sit(member, seat, stage === 'lobby'),
  watch: (table, member) => {
    table.party.unseat(member);
    member.wantsSeat = false;
    if (table.stage === 'lobby') table.party.seatWaiting();
    return null;
  },
  leave: (table, member) => {
    table.party.drop(member);
    table.hangUp(member, 'left');
    if (table.stage === 'lobby') table.party.seatWaiting();
    return null;
  },
  setup: byHost(['lobby', 'over'], (table, { game, options }) => {
    const setup = readSetup(game, options);
    if (!setup || (game === 'party') !== (table.queue !== undefined)) return 'malformed';
    table.party.setUp(game, setup);
    table.toLobby();
    return null;
  }),
  seats: byHost(['lobby'], ({ party }, { count }) => {
    party.resize(count);
    return null;
  }),
  remove: byHost(['lobby', 'playing', 'over'], (table, { member: id }) => {
    const guest = table.party.memberWith(id);
    if (!guest || isHost(table, guest)) return 'not-now';
    table.party.ban(guest);
    table.hangUp(guest, 'removed');
    if (table.stage === 'lobby') table.party.seatWaiting();
    return null;
  }),
  start: byHost(['lobby', 'over'], (table, { pauseScale = 1 }) => {
    table.start(pauseScale);
    return null;
  }),
  lobby: byHost(['playing', 'over'], (table) => {
    table.toLobby();
    return null;
  }),
  queue: notHere,
  wait: notHere,
};

/** At a table of party rounds, only the queue gives out seats. */
const queueChanges = (queue: Queue): typeof CHANGES => ({
  ...CHANGES,
  sit: notHere,
  watch: notHere,
  seats: notHere,
  lobby: notHere,
  start: (_, member) => queue.startNow(member),
  queue: (_, member) => queue.join(member),
  wait: (_, member) => queue.wait(member),
});

const PLAY: Handlers<'here' | 'say' | 'move' | 'hint' | 'relay' | 'run', Reply | Promise<Reply>> = {
  here: () => ({ refusal: null }),
  say: (table, { id }, { phrase }) => {
    table.broadcast({ type: 'said', member: id, phrase });
    return { refusal: null };
  },
  move: (table, member, { match: id, serial, seen, move }) => {
    if (serial <= member.serial) return { refusal: 'repeated' };
    const match = table.playing;
    const seat = table.party.seatOf(member);
    if (match?.fields.id !== id) return { refusal: 'stale' };
    const refusal = seat === null ? 'not-yours' : match.play(seat, seen, move);
    if (!refusal) member.serial = serial;
    return { refusal };
  },
  hint: async ({ playing, party }, member) => {
    const seat = party.seatOf(member);
    if (!playing || seat === null) return { refusal: playing ? 'not-yours' : 'not-now' };
    return { refusal: null, hint: await playing.host.advise(seat) };
  },
  relay: (table, member, relay) => {
    const seat = table.party.seatOf(member);
    const attempt = table.playing?.attempt;
    if (attempt?.number !== relay.attempt) return { refusal: 'stale' };
    if (seat === null || !table.playing?.performs(seat)) return { refusal: 'not-yours' };
    table.broadcast(attempt.keep(seat, relay), member);
    return { refusal: null };
  },
  run: async (table, member) => {
    const finished = table.finishedBy(member);
    if (!finished || !table.match) return { refusal: 'not-now' };
    const run = await table.context.thinkers.retell(finished.game, table.match.host.checkpoint(), finished.seat);
    return { refusal: null, run };
  },
};

const isChange = (request: Request): request is RequestOf<keyof typeof CHANGES> => request.type in CHANGES;

function carryOut(table: Table, member: MemberRecord, request: Request): Reply | Promise<Reply> {
  // A toy relays its time even when nobody touches it, and a relay must not cost a tick.
  if (request.type !== 'relay') table.catchUp();
  if (request.type !== 'relay' || request.inputs.length > 0) table.hearFrom(member);
  if (!isChange(request)) return PLAY[request.type](table, member, request as never);
  const changes = table.queue ? queueChanges(table.queue) : CHANGES;
  const refusal = changes[request.type](table, member, request as never);
  if (!refusal) table.commit();
  return { refusal };
}

/** Answers whatever a table's members send, once the table is stored. It never throws. */
export function requestHandler(table: Table): (member: MemberRecord, sent: unknown) => Promise<Reply> {
  const { now, report } = table.context;
  const any = new Allowances<number>(ANY_REQUEST, now);
  const costly = new Map(Object.entries(COSTLY).map(([type, rate]) => [type, new Allowances<number>(rate, now)]));
  return async (member, sent) => {
    if (!any.take(member.id)) return { refusal: 'too-fast' };
    try {
      const parsed = v.safeParse(REQUEST, sent, { abortEarly: true });
      if (!parsed.success) return { refusal: 'malformed' };
      if (costly.get(parsed.output.type)?.take(member.id) === false) return { refusal: 'too-fast' };
      const outcome = carryOut(table, member, parsed.output);
      const [reply, isStored] = await Promise.all([outcome, table.outbox.flushed()]);
      return isStored ? reply : { refusal: 'failed' };
    } catch (error) {
      report(error);
      return { refusal: 'failed' };
    }
  };
}
