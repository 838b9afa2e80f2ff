import { dobbelaarsBots } from '../../../src/bots/dobbelaars';
import { type Dobbelaars, dobbelaars } from '../../../src/machines/dobbelaars/game';
import { MatchHost } from '../../../src/match/host';
import { defaultOptions } from '../../../src/rules/dobbelaars/setup';

const MOST_SEEDS = 50;

/** A real game, with a bot in the person's seat, at the first time it comes to a phase. */
export function playedUpTo(phase: string): MatchHost<Dobbelaars> {
  for (let seed = 0; seed < MOST_SEEDS; seed++) {
    const options = defaultOptions(`portal${seed}`, 2);
    const match = new MatchHost({ game: dobbelaars, bots: dobbelaarsBots, options, standIns: [0] });
    while (match.phase !== phase && match.step());
    if (match.phase === phase) return match;
  }
  throw new Error(`No game comes to ${phase}.`);
}
