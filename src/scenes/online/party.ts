import type { Member, Seat, TableView, You } from '../../protocol/messages';

/** Who is at a table, as the server last told. */
export class Party {
  private readonly toldAt = performance.now();

  readonly table: TableView;
  /** Let in a moment ago and still connecting, which is not being away. */
  private readonly arriving: number[];

  constructor(
    told: TableView,
    readonly you: You,
    before?: Party,
  ) {
    const isNew = ({ id }: Member): boolean =>
      before !== undefined && (!before.member(id) || before.arriving.includes(id));
    this.arriving = told.members
      .filter((member) => member.countdown?.reason === 'away' && isNew(member))
      .map(({ id }) => id);
    const members = told.members.map((member) =>
      this.arriving.includes(member.id) ? { ...member, isConnected: true, countdown: null } : member,
    );
    this.table = { ...told, members };
  }

  get me(): Member | undefined {
    return this.member(this.you.member);
  }

  get host(): Member | undefined {
    return this.member(this.table.host);
  }

  get isHost(): boolean {
    return this.table.host === this.you.member;
  }

  /** In the lobby, or after a game in which this player had no seat. */
  get isBetweenGames(): boolean {
    return this.table.stage === 'lobby' || (this.table.stage === 'over' && !this.you.finished);
  }

  get watchers(): Member[] {
    return this.table.members.filter((member) => !this.seatOf(member));
  }

  /** The seats that a watcher may take. */
  get botSeats(): number[] {
    return this.table.seats.flatMap(({ member }, seat) => (member === null ? seat : []));
  }

  /** A bot plays for this screen's person, or soon will. */
  get isMissed(): boolean {
    const { me } = this;
    return Boolean(me && (me.countdown || this.seatOf(me)?.hasStandIn));
  }

  /** Until the next party round, while it counts down. */
  get secondsToStart(): number | undefined {
    const { startsIn } = this.table;
    return startsIn === null ? undefined : this.secondsUntil(startsIn);
  }

  member(id: number | null): Member | undefined {
    return this.table.members.find((member) => member.id === id);
  }

  seatOf({ id }: Member): Seat | undefined {
    return this.table.seats.find(({ member }) => member === id);
  }

  secondsLeft({ countdown }: Member): number | undefined {
    return countdown ? this.secondsUntil(countdown.ms) : undefined;
  }

  private secondsUntil(ms: number): number {
    return Math.max(0, Math.ceil((ms - (performance.now() - this.toldAt)) / 1000));
  }
}
