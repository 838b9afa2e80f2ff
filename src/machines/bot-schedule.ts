import { between, type Chance, seeded } from '../rules/shared/random';
import type { Errand } from './bot-protocol';
import type { ScheduleState } from './checkpoint';

export interface Appointment {
  seat: number;
  errand: string;
  /** Infinity once the bot has passed, until somebody moves. */
  due: number;
}

/** When each bot will next do each of its errands, in match time. */
export class BotSchedule {
  private appointments: Appointment[];
  private readonly chance: Chance;

  constructor(seed: string, saved?: ScheduleState) {
    this.chance = saved ? { rng: saved.rng } : seeded(`${seed}:pauses`);
    this.appointments = (saved?.appointments ?? []).map((kept) => ({ ...kept, due: kept.due ?? Infinity }));
  }

  state(): ScheduleState {
    const appointments = this.appointments.map((kept) => ({ ...kept, due: kept.due === Infinity ? null : kept.due }));
    return { rng: this.chance.rng, appointments };
  }

  /** Keeps the timers of errands that still stand, and starts one for each new errand. */
  update(errandsBySeat: readonly Errand[][], now: number, pauseScale: number): void {
    this.appointments = errandsBySeat.flatMap((errands, seat) =>
      errands.map(
        ({ name, pause }) =>
          this.appointments.find((kept) => kept.seat === seat && kept.errand === name) ?? {
            seat,
            errand: name,
            due: now + Math.max(1, Math.round(between(this.chance, ...pause) * pauseScale)),
          },
      ),
    );
  }

  next(): Appointment | undefined {
    const due = Math.min(...this.appointments.map((appointment) => appointment.due));
    return due === Infinity ? undefined : this.appointments.find((appointment) => appointment.due === due);
  }

  cancel(cancelled: Appointment): void {
    this.appointments = this.appointments.filter((appointment) => appointment !== cancelled);
  }

  wakeAll(): void {
    this.appointments = this.appointments.filter(({ due }) => due !== Infinity);
  }
}
