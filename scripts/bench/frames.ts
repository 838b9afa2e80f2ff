import { setTimeout as wait } from 'node:timers/promises';
import type { Site } from '../../tests/browser/site';
import { BUSIEST_SCREENS, type BusyScreen, EMPTY_SCENE, TESTS } from './busy-screens';
import { asMs, type Finding, inTurn, percentile } from './finding';
import type { Sites } from './sites';
import { type Cost, type Recording, record } from './trace';
import { whileOpen } from './visit';

const SCRIPT = { times: 4, ms: 3 };
const LEAST_RATE = 0.9;
const LONG_TASK_MS = 100;
/** A player looks at a screen before acting on it. */
const LOOK_MS = 700;

interface Film extends Recording {
  name: string;
}

export interface Films {
  empty: Film;
  screens: Film[];
}

const film = (site: Site, { name, open, play }: BusyScreen): Promise<Film> =>
  whileOpen(open(site.visit), async (game) => {
    await wait(LOOK_MS);
    return { name, ...(await record(game.page, () => play(game))) };
  });

export async function filmScreens(sites: Sites): Promise<Films> {
  const empty = await film(sites.empty, EMPTY_SCENE);
  return { empty, screens: await inTurn(BUSIEST_SCREENS, (screen) => film(sites.game, screen)) };
}

function costAt(costs: Cost[], share: number): Cost {
  const of = (part: keyof Cost): number =>
    percentile(
      costs.map((cost) => cost[part]),
      share,
    );
  return { ms: of('ms'), cpuMs: of('cpuMs') };
}

export function scriptTime({ empty, screens }: Films): Finding[] {
  const yardstick = costAt(empty.scripts, 0.95).ms;
  return screens.map(({ name, scripts }) => {
    const { ms, cpuMs } = costAt(scripts, 0.95);
    return {
      subject: name,
      figure: asMs(ms),
      against: `empty ${asMs(yardstick)}`,
      ratio: ms / yardstick,
      target: `at most ${SCRIPT.times}x, or ${SCRIPT.ms} ms`,
      isMet: ms <= Math.max(SCRIPT.times * yardstick, SCRIPT.ms),
      note: `CPU ${asMs(cpuMs)}, median ${asMs(costAt(scripts, 0.5).cpuMs)}`,
    };
  });
}

const rateOf = ({ shown, seconds }: Film): number => shown / seconds;

export function frameRate({ empty, screens }: Films): Finding[] {
  return screens.map((screen) => {
    const ratio = rateOf(screen) / rateOf(empty);
    const cpuMs = screen.tasks.reduce((sum, task) => sum + task.cpuMs, 0) / screen.scripts.length;
    return {
      subject: screen.name,
      figure: `${rateOf(screen).toFixed(1)} fps`,
      against: `empty ${rateOf(empty).toFixed(1)} fps`,
      ratio,
      target: `at least ${LEAST_RATE}x`,
      isMet: ratio >= LEAST_RATE,
      note: `CPU ${asMs(cpuMs)} a frame`,
    };
  });
}

export async function longTasks({ screens }: Films, site: Site): Promise<Finding[]> {
  const tests = await inTurn(TESTS, (screen) => film(site, screen));
  return [...screens, ...tests].map(({ name, tasks }) => {
    const count = tasks.filter(({ ms }) => ms > LONG_TASK_MS).length;
    const longest = costAt(tasks, 1);
    return {
      subject: name,
      figure: asMs(longest.ms),
      against: `limit ${LONG_TASK_MS} ms`,
      ratio: longest.ms / LONG_TASK_MS,
      target: `none over ${LONG_TASK_MS} ms`,
      isMet: count === 0,
      note: `${count} over; CPU ${asMs(longest.cpuMs)}`,
    };
  });
}
