import { createHash } from 'node:crypto';
import { BOT_LEVELS } from '../machines/bot-protocol';
import { range } from '../rules/shared/lists';
import { oneAmong, readArguments, UsageError, wholeNumber } from './arguments';
import type { Result } from './game';
import { gameNamedIn } from './games';

interface Summary {
  games: number;
  finished: number;
  stalled: number;
  violations: number;
  winsBySeat: number[];
  moves: number;
  seconds: number;
  digest: string;
  unseen: string[];
}

const MAX_GAMES = 10_000_000;

function showProgress(text: string): void {
  if (process.stderr.isTTY) process.stderr.write(`\r\x1b[K${text}`);
}

function run(play: (seed: string) => Result, seeds: (game: number) => string, summary: Summary): Summary {
  const digest = createHash('sha256');
  const unseen = new Set(summary.unseen);
  for (let game = 0; game < summary.games; game++) {
    const started = performance.now();
    const { stalled, violation, winners, moves, seen, state } = play(seeds(game));
    summary.seconds += (performance.now() - started) / 1000;
    summary.moves += moves;
    summary.finished += Number(winners !== null);
    summary.stalled += Number(stalled);
    summary.violations += Number(violation !== null);
    summary.winsBySeat = summary.winsBySeat.map((wins, seat) => wins + Number(winners?.includes(seat) ?? false));
    for (const id of seen) unseen.delete(id);
    digest.update(JSON.stringify(state));
    showProgress(stalled || violation ? '' : `${game + 1} of ${summary.games} games`);
    if (stalled || violation) console.error(`Seed ${seeds(game)} ${stalled ? 'stalled' : `broke: ${violation}`}.`);
  }
  showProgress('');
  return { ...summary, seconds: Number(summary.seconds.toFixed(3)), digest: digest.digest('hex'), unseen: [...unseen] };
}

function asText({ games, winsBySeat, unseen, ...counts }: Summary): string {
  const rows = {
    games,
    ...counts,
    'wins by seat': winsBySeat.map((wins) => `${wins} (${Math.round((100 * wins) / games)}%)`).join(', '),
    unseen: unseen.join(', ') || 'nothing',
  };
  return Object.entries(rows)
    .map(([name, value]) => `${name.padEnd(14)}${value}`)
    .join('\n');
}

export async function sim(argv: string[]): Promise<number> {
  const args = readArguments(argv, ['games', 'players', 'seed', 'bots', 'scenario', 'difficulty', 'pace'], ['json'], 1);
  const { values } = args;
  const game = await gameNamedIn(args);
  const { min, max, usual } = game.players;
  const players = wholeNumber('players', values.players ?? String(usual), min, max);
  const levels = (values.bots ?? 'casual').split(',').map((level) => oneAmong('bot', level, BOT_LEVELS));
  if (levels.length > players) throw new UsageError(`--bots names ${levels.length} bots for ${players} seats.`);
  const seed = values.seed ?? '1';
  // The first game takes the seed as given, so that a printed seed replays with `--games 1`.
  const summary = run(game.simulator(values, players, levels), (index) => (index === 0 ? seed : `${seed}/${index}`), {
    games: wholeNumber('games', values.games ?? '100', 1, MAX_GAMES),
    finished: 0,
    stalled: 0,
    violations: 0,
    winsBySeat: range(players).map(() => 0),
    moves: 0,
    seconds: 0,
    digest: '',
    unseen: game.catalogue().map(({ id }) => id),
  });
  console.log(args.has('json') ? JSON.stringify(summary) : asText(summary));
  return summary.stalled + summary.violations > 0 ? 1 : 0;
}
