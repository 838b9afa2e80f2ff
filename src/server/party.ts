import { randomInt } from 'node:crypto';
import { clamp, range, remove, required } from '../lib/lists';
import { LIMITS, type PublicOptions, type Refusal, type TableGame } from '../protocol/messages';
import type { OnlineGame, Setup } from './game';
import { GAMES } from './games';
import type { MemberRecord, PartyRecord } from './record';

const USUAL_SEATS = 4;
const REMOVALS_KEPT = 50;

export const newParty = (game: TableGame, setup: Setup): PartyRecord => {
  const party = new Party({ game, options: {}, seats: [], members: [], nextId: 0, host: 0, removed: [] });
  party.setUp(game, setup);
  return party.record;
};

/** Who is at a table, in which seat, as which character, and who its host is. */
export class Party {
  constructor(readonly record: PartyRecord) {}

  get game(): OnlineGame {
    return GAMES[this.record.game];
  }

  get characters(): readonly string[] {
    return this.game.charactersFor(this.record.options);
  }

  get watchers(): MemberRecord[] {
    return this.record.members.filter((member) => this.seatOf(member) === null);
  }

  seatOf({ id }: MemberRecord): number | null {
    const seat = this.record.seats.findIndex(({ member }) => member === id);
    return seat < 0 ? null : seat;
  }

  memberWith(id: number | null): MemberRecord | undefined {
    return this.record.members.find((member) => member.id === id);
  }

  /** Each seat as the game knows it. */
  holders(): { character: string; person: boolean; name: string | null }[] {
    return this.record.seats.map(({ member, character }) => {
      const holder = this.memberWith(member);
      return { character, person: holder !== undefined && !holder.isAbsent, name: holder?.name ?? null };
    });
  }

  options(): PublicOptions {
    return { ...this.record.options, seats: this.holders().map(this.game.seatOption), online: true };
  }

  /** Undefined when the table is full. A watcher who has gone away gives up their place. */
  add(name: string, tokenHash: string, wantsSeat: boolean, isInLobby: boolean): MemberRecord | undefined {
    const member = { id: this.record.nextId, name, tokenHash, wantsSeat, isAbsent: false, serial: 0 };
    const isSeated = isInLobby && wantsSeat && this.sit(member, undefined, true) === null;
    if (!isSeated && this.watchers.length >= LIMITS.watchers) {
      const gone = this.watchers.find(({ isAbsent, id }) => isAbsent && id !== this.record.host);
      if (!gone) return undefined;
      this.drop(gone);
    }
    this.record.nextId++;
    this.record.members.push(member);
    return member;
  }

  drop(member: MemberRecord): void {
    this.unseat(member);
    remove(this.record.members, member);
  }

  ban(member: MemberRecord): void {
    this.drop(member);
    this.record.removed = [...this.record.removed, member.tokenHash].slice(-REMOVALS_KEPT);
  }

  unseat({ id }: MemberRecord): void {
    for (const seat of this.record.seats) if (seat.member === id) seat.member = null;
  }

  sit(member: MemberRecord, wanted: number | undefined, mayGrow: boolean): Refusal | null {
    const { seats } = this.record;
    if (this.seatOf(member) !== null) return 'not-now';
    const isFull = seats.every((seat) => seat.member !== null);
    if (wanted === undefined && isFull && mayGrow) this.resize(seats.length + 1);
    const seat = wanted === undefined ? seats.find(({ member }) => member === null) : seats[wanted];
    if (!seat) return 'no-seat';
    if (seat.member !== null) return 'taken';
    seat.member = member.id;
    member.wantsSeat = true;
    return null;
  }

  /** Latecomers who came to play, in the order of their coming. */
  seatWaiting(): void {
    for (const member of this.watchers) if (member.wantsSeat && !member.isAbsent) this.sit(member, undefined, true);
  }

  /** As near to `count` as the game and its people allow. The last bots go first. */
  resize(count: number): void {
    const { seats } = this.record;
    const { min, max } = this.game.seatRange;
    const people = seats.filter(({ member }) => member !== null).length;
    const size = clamp(count, Math.max(min, people), max);
    while (seats.length < size) seats.push({ member: null, character: this.freeCharacter() });
    while (seats.length > size)
      remove(
        seats,
        required(
          seats.findLast(({ member }) => member === null),
          'a bot',
        ),
      );
  }

  choose(seat: number, character: string): Refusal | null {
    const chooser = this.record.seats[seat];
    if (!chooser || !this.characters.includes(character)) return 'malformed';
    const holder = this.record.seats.find((other) => other !== chooser && other.character === character);
    if (holder && holder.member !== null) return 'taken';
    if (holder) holder.character = chooser.character;
    chooser.character = character;
    return null;
  }

  /**
   * The host sits first, with the first of the chosen characters. In the same game the guests keep theirs, unless it is
   * the host's. Whoever the game has no seat for waits.
   */
  setUp(game: TableGame, { characters, options }: Setup): void {
    const { record } = this;
    const isSameGame = game === record.game;
    const isHost = ({ member }: { member: number | null }): number => Number(member === record.host);
    const people = record.seats.filter(({ member }) => member !== null).sort((a, b) => isHost(b) - isHost(a));
    Object.assign(record, { game, options });
    const { min, max } = this.game.seatRange;
    const size = clamp(Math.max(characters.length || USUAL_SEATS, people.length), min, max);
    const seats = range(size).map((seat) => ({ member: people[seat]?.member ?? null, character: '' }));
    record.seats = seats;
    const give = (wish: (seat: number) => string | null | undefined): void =>
      seats.forEach((seat, index) => {
        const character = seat.character ? undefined : wish(index);
        if (character && this.isFree(character)) seat.character = character;
      });
    give((seat) => (seats[seat]?.member === record.host ? characters[seat] : null));
    give((seat) => (isSameGame ? people[seat]?.character : null));
    give((seat) => characters[seat]);
    give(() => this.freeCharacter());
  }

  /** From a host who has left or is absent, to a player who is there. With no such player, it stays if it can. */
  passHost(isConnected: (member: MemberRecord) => boolean): void {
    const { record } = this;
    const host = this.memberWith(record.host);
    if (host && !host.isAbsent) return;
    const present = record.members.filter((member) => isConnected(member) && !member.isAbsent && member.wantsSeat);
    const heir = present.find((member) => this.seatOf(member) !== null) ?? present[0] ?? host;
    record.host = (heir ?? record.members.find(({ wantsSeat }) => wantsSeat) ?? record.members[0])?.id ?? record.host;
  }

  private isFree(id: string): boolean {
    return this.characters.includes(id) && this.record.seats.every(({ character }) => character !== id);
  }

  private freeCharacter(): string {
    const free = this.characters.filter((id) => this.isFree(id));
    return required(free[randomInt(free.length)], 'a free character');
  }
}
