import type { Dobbelaars } from '../../machines/dobbelaars/game';
import type { Cue } from '../../rules/dobbelaars/cues';
import { sum } from '../../rules/shared/lists';
import type { Run } from '../career/chronicle';

export interface Fight {
  boss: string;
  won: boolean;
  rounds: number;
  cues: Cue[];
  /** By seat: at the start of each round, and at the end. */
  lives: number[][];
  /** What each card did to the boss, all its hits added up. */
  blows: { who: string; card: string; count: number }[];
}

/** The cues of each move that was not taken back. */
function lastingMoves({ steps }: Run<Dobbelaars>): Cue[][] {
  const kept: typeof steps = [];
  for (const step of steps) {
    if (!step.cues.some(({ type }) => type === 'move.undone')) kept.push(step);
    else while ((kept.at(-1)?.state.undoable ?? 0) > step.state.undoable) kept.pop();
  }
  return kept.map(({ cues }) => cues);
}

function noteBlow(fight: Fight, cues: readonly Cue[]): void {
  const played = cues.find((cue) => cue.type === 'card.played');
  const count = sum(
    cues.map((cue) => (cue.type === 'damaged' && cue.who === fight.boss && cue.cause === 'blow' ? cue.count : 0)),
  );
  if (played?.type === 'card.played' && count > 0) fight.blows.push({ who: played.who, card: played.card, count });
}

/** A run, boss by boss. The Battle is no part of it. */
export function fightsOf(run: Run<Dobbelaars>): Fight[] {
  const fights: Fight[] = [];
  const lives = new Map<string, number>(run.final.players.map(({ id, maxLife }) => [id, maxLife]));
  let fight: Fight | undefined;
  for (const cues of lastingMoves(run)) {
    if (fight) noteBlow(fight, cues);
    for (const cue of cues) {
      if ('after' in cue && lives.has(cue.who)) lives.set(cue.who, cue.after.life);
      if (cue.type === 'boss.revealed') {
        fight = { boss: cue.who, won: false, rounds: 0, cues: [], lives: [], blows: [] };
        fights.push(fight);
      }
      if (!fight) continue;
      const isOver = cue.type === 'boss.fell' || cue.type === 'game.lost';
      fight.cues.push(cue);
      if (cue.type === 'round.began') fight.rounds = cue.count;
      if (cue.type === 'round.began' || isOver) fight.lives.push([...lives.values()]);
      fight.won = cue.type === 'boss.fell';
      if (isOver) fight = undefined;
    }
  }
  return fights;
}
