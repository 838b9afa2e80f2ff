import { execFile } from 'node:child_process';
import { availableParallelism } from 'node:os';
import { parseArgs, promisify } from 'node:util';

const BATCH = 100;
const BOTS = ['casual', 'random,casual', 'idle,casual', 'random'];
const SEATS = { naheulbeuk: [3, 4, 5, 6], dobbelaars: [1, 2, 3, 4], munchkin: [3, 4, 5, 6] };
const GAMES = Object.keys(SEATS) as (keyof typeof SEATS)[];

const { values } = parseArgs({ options: { games: { type: 'string', default: '100000' } } });
const total = Number(values.games);
if (!Number.isInteger(total) || total < 1) {
  console.error(`--games takes a whole number, not "${values.games}".`);
  process.exit(2);
}
const tally = { games: 0, stalled: 0, violations: 0 };
let nextBatch = 0;

/** Batches go round the titles, then the table sizes, then the mixes of bots. */
function argumentsFor(batch: number): string[] {
  const turn = Math.floor(batch / GAMES.length);
  const game = GAMES[batch % GAMES.length] ?? 'naheulbeuk';
  const players = SEATS[game][turn % 4] ?? 4;
  const bots = (BOTS[(turn + Math.floor(turn / 4)) % BOTS.length] ?? '').split(',').slice(0, players).join();
  const dungeon = game === 'naheulbeuk' ? ['--scenario', 'random'] : [];
  const games = Math.min(BATCH, total - batch * BATCH);
  return [
    'sim',
    game,
    `--games=${games}`,
    `--players=${players}`,
    `--bots=${bots}`,
    `--seed=soak-${batch}`,
    ...dungeon,
  ];
}

async function work(): Promise<void> {
  while (nextBatch * BATCH < total) {
    const command = argumentsFor(nextBatch++);
    const { stdout, stderr } = await promisify(execFile)(process.execPath, [
      'dist-cli/main.js',
      ...command,
      '--json',
    ]).catch((failed: { stdout: string; stderr: string }) => failed);
    if (stderr) console.error(`${command.join(' ')}\n${stderr}`);
    const batch = JSON.parse(stdout) as typeof tally;
    for (const count of ['games', 'stalled', 'violations'] as const) tally[count] += batch[count];
    console.log(`${tally.games} of ${total} games: ${tally.stalled} stalled, ${tally.violations} violations`);
  }
}

await Promise.all(Array.from({ length: availableParallelism() }, work));
process.exitCode = tally.stalled + tally.violations > 0 ? 1 : 0;
