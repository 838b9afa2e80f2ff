import * as v from 'valibot';

/** Outside the game's own names, so that an export holds nobody's seat. */
const KEY = 'dungeon-night-tables';
const KEPT = 8;
const DAY_MS = 24 * 3_600_000;

const TICKET = v.object({
  code: v.string(),
  token: v.string(),
  /** A big screen is a member of its own, beside a player in the same browser. */
  isBig: v.boolean(),
  /** The table that a stand in this browser goes back to. */
  isStand: v.optional(v.boolean()),
  seenAt: v.number(),
  /** The last match that was entered in the records. */
  recorded: v.optional(v.string()),
});
/** What leads back to a seat at an online table. */
export type Ticket = v.InferOutput<typeof TICKET>;
type Place = Pick<Ticket, 'code' | 'isBig'>;

/** Where storage is blocked, they last as long as the page. */
let inMemory: Ticket[] = [];

/** The latest first. */
function tickets(): Ticket[] {
  try {
    return v.parse(v.array(TICKET), JSON.parse(localStorage.getItem(KEY) ?? ''));
  } catch {
    return inMemory;
  }
}

function write(all: Ticket[]): void {
  inMemory = all;
  try {
    localStorage.setItem(KEY, JSON.stringify(all));
  } catch {
    // They are in memory.
  }
}

const isFor = (ticket: Ticket, { code, isBig }: Place): boolean => ticket.code === code && ticket.isBig === isBig;
const othersThan = (place: Place): Ticket[] => tickets().filter((ticket) => !isFor(ticket, place));

export const ticketFor = (place: Place): Ticket | undefined => tickets().find((ticket) => isFor(ticket, place));

/** The table that the player last sat at, unless it must have expired. */
export const lastTicket = (): Ticket | undefined =>
  tickets().find(({ isBig, seenAt }) => !isBig && Date.now() - seenAt < DAY_MS);

export const standTicket = (): Ticket | undefined => tickets().find(({ isStand }) => isStand);

export const keepTicket = (ticket: Omit<Ticket, 'seenAt'>): void =>
  write([{ ...ticketFor(ticket), ...ticket, seenAt: Date.now() }, ...othersThan(ticket)].slice(0, KEPT));

export const dropTicket = (place: Place): void => write(othersThan(place));
