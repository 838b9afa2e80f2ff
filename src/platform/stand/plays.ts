import * as v from 'valibot';
import { unique } from '../../lib/lists';
import { Stored } from '../storage';
import { isoDay, KEPT_DAYS } from './days';

const COUNT = v.object({
  day: v.string(),
  hour: v.number(),
  round: v.string(),
  plays: v.number(),
  players: v.number(),
});
/** How often one round was begun within one hour, and by how many players in all. */
export type PlayCount = v.InferOutput<typeof COUNT>;

const stored = new Stored('stand:plays', v.array(COUNT), []);

/** Oldest first. */
export const playCounts = (): readonly PlayCount[] => stored.read();

export function countPlay(round: string, players: number): void {
  const now = new Date();
  const [day, hour] = [isoDay(now), now.getHours()];
  stored.update((counts) => {
    const old = counts.find((count) => count.day === day && count.hour === hour && count.round === round);
    const count = { day, hour, round, plays: (old?.plays ?? 0) + 1, players: (old?.players ?? 0) + players };
    const all = old ? counts.map((other) => (other === old ? count : other)) : [...counts, count];
    const days = unique(all.map((other) => other.day)).slice(-KEPT_DAYS);
    return all.filter((other) => days.includes(other.day));
  });
}
