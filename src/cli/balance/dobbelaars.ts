import type { BotLevel } from '../../machines/bot-protocol';
import type { Dobbelaars } from '../../machines/dobbelaars/game';
import { type Balance, FAIR_SHIFT, type Played, type Row, type Target, type Trial } from './plan';

const tablesOf = (level: BotLevel, target?: Target): Row[] =>
  [1, 2, 3, 4].map((players) => ({ title: `${players} ${level}`, lineup: { players, bots: [level] }, target }));

const EXPERTS = tablesOf('expert', { min: 55, max: 85 });

/** A treasure counts from the phase in which it is bought, against the runs that reached the same phase. */
function purchases({ cues, winners }: Played<Dobbelaars>): Trial[] {
  const phases: Trial[] = [];
  for (const cue of cues) {
    if (cue.type === 'boss.revealed')
      phases.push({ subjects: [], won: winners.length > 0, stratum: `${phases.length}` });
    if (cue.type === 'treasure.bought' || cue.type === 'treasure.swapped') phases.at(-1)?.subjects.push(cue.card);
  }
  return phases;
}

const fights = ({ cues, state }: Played<Dobbelaars>): Trial[] =>
  cues.flatMap((cue) =>
    cue.type === 'boss.revealed' ? { subjects: [cue.who], won: state.beaten.includes(cue.who) } : [],
  );

export const balance: Balance<Dobbelaars> = {
  title: 'Dobbelaars',
  rows: [...EXPERTS, ...tablesOf('casual'), ...tablesOf('random', { max: 10 })],
  spreads: [
    {
      title: 'Characters',
      method: 'Expert runs with the character, against runs of the same size without.',
      rows: EXPERTS,
      measure: 'shift',
      target: FAIR_SHIFT,
      trials: ({ state, winners }) => [{ subjects: state.players.map(({ id }) => id), won: winners.length > 0 }],
    },
    {
      title: 'Treasures',
      method: 'Expert runs that bought the treasure before a boss, against runs of the same size that came as far.',
      rows: EXPERTS,
      measure: 'shift',
      target: FAIR_SHIFT,
      trials: purchases,
    },
    {
      title: 'Bosses',
      method: 'The share of fights against the boss that experts win.',
      rows: EXPERTS,
      measure: 'rate',
      target: { min: 75 },
      trials: fights,
    },
  ],
};
