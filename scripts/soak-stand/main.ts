import { setTimeout } from 'node:timers/promises';
import { parseArgs } from 'node:util';
import type { CDPSession } from 'playwright-core';
import { sum } from '../../src/lib/lists';
import type { GamePage } from '../../tests/browser/game-page';
import { openSite, SMALL } from '../../tests/browser/site';
import { startServer, type TableServer } from '../../tests/support/table-server';
import { heapInUse } from '../heap-in-use';
import { partyRound } from './party';

const BASELINE = 20;
const TOLERANCE = 0.1;
const MOVES = 3;
const TIMEOUTS_MS = 20_000;
const RINGING_MS = 5000;
/** The pictures kept in store depend on the round just played, so each figure is a mean over one of each. */
const ROUNDS = 6;
const JUDGED = ['heapBytes', 'texturePixels', 'listeners', 'serverBytes'] as const;

interface Use {
  heapBytes: number;
  /** Every baked picture is a canvas, under either renderer. */
  texturePixels: number;
  listeners: number;
  /** Its heap and buffers. */
  serverBytes: number;
  serverResidentBytes: number;
}

const { values } = parseArgs({ options: { cycles: { type: 'string', default: '200' } } });
const cycles = Number(values.cycles);
if (!Number.isInteger(cycles) || cycles <= BASELINE) {
  console.error(`--cycles takes a whole number above ${BASELINE}, not "${values.cycles}".`);
  process.exit(2);
}

async function pixelsIn(kind: string, cdp: CDPSession): Promise<number> {
  const objectGroup = 'soak';
  const prototype = await cdp.send('Runtime.evaluate', { expression: `${kind}.prototype`, objectGroup });
  const prototypeObjectId = prototype.result.objectId ?? '';
  const { objects } = await cdp.send('Runtime.queryObjects', { prototypeObjectId, objectGroup });
  const { result } = await cdp.send('Runtime.callFunctionOn', {
    objectId: objects.objectId,
    functionDeclaration: 'function () { return this.reduce((sum, { width, height }) => sum + width * height, 0) }',
  });
  await cdp.send('Runtime.releaseObjectGroup', { objectGroup });
  return result.value;
}

async function serverMemory(server: TableServer): Promise<number[]> {
  const { length } = server.errors;
  process.kill(server.pid, 'SIGUSR2');
  while (!server.errors.slice(length).endsWith('\n')) await setTimeout(20);
  return server.errors.slice(length).split(' ').slice(1).map(Number);
}

async function measure(cdp: CDPSession, server: TableServer): Promise<Use> {
  const heapBytes = await heapInUse(cdp);
  const { jsEventListeners } = await cdp.send('Memory.getDOMCounters');
  const texturePixels = (await pixelsIn('HTMLCanvasElement', cdp)) + (await pixelsIn('ImageBitmap', cdp));
  const [serverBytes = NaN, serverResidentBytes = NaN] = await serverMemory(server);
  return { heapBytes, texturePixels, listeners: jsEventListeners, serverBytes, serverResidentBytes };
}

/** From the loop: a touch, a few moves of one round or of four corners, the warning, and the loop again. */
async function visit(game: GamePage, number: number): Promise<void> {
  await game.press('touch');
  const rounds = (await game.keys()).filter((key) => key.startsWith('round:'));
  const round = rounds[number % ROUNDS];
  for (const key of round ? [round] : ['players:4', 'round:corners']) await game.press(key);
  for (let move = 0; move < MOVES; move++) await game.move();
  await game.until('phase', 'attract');
}

const preload = ['--expose-gc', '--import', new URL('in-server.mjs', import.meta.url).href];
const server = await startServer({ stand: true, host: '127.0.0.1' }, preload);
const site = await openSite();
try {
  const game = await site.visit(`${server.url}?mode=stand&seed=soak&idle=3&speed=4`, { frozen: true, viewport: SMALL });
  const cdp = await game.page.context().newCDPSession(game.page);
  const uses: Use[] = [];
  let podiums = 0;
  for (let number = 1; number <= cycles; number++) {
    podiums += Number((await partyRound(game, server.url, number)).has('podium'));
    await visit(game, number);
    const errors = [
      ...game.errors.splice(0).filter((error) => !error.startsWith(server.url)),
      server.errors.replace(/^memory .*\n/gm, ''),
    ];
    if (errors.join('')) throw new Error(errors.join('\n'));
    if (![BASELINE, cycles].some((last) => number <= last && number > last - ROUNDS)) continue;
    // A closed connection is held until its timeouts have run out.
    await game.tick(TIMEOUTS_MS);
    // Each note holds a listener until it has rung out, and sound keeps real time.
    await setTimeout(RINGING_MS);
    uses.push(await measure(cdp, server));
    console.log(`Cycle ${number}: ${JSON.stringify(uses.at(-1))}`);
  }
  console.log(`${podiums} of ${cycles} party rounds were seen to reach their podium.`);
  for (const name of [...JUDGED, 'serverResidentBytes'] as const) {
    const mean = (some: Use[]): number => Math.round(sum(some.map((use) => use[name])) / ROUNDS);
    const [early, late] = [mean(uses.slice(0, ROUNDS)), mean(uses.slice(-ROUNDS))];
    const growth = late / early - 1;
    console.log(`${name}: ${early} at cycle ${BASELINE}, ${late} at cycle ${cycles}: ${(growth * 100).toFixed(1)}%`);
    if (JUDGED.some((judged) => judged === name) && !(Math.abs(growth) <= TOLERANCE)) process.exitCode = 1;
  }
} finally {
  await site.close();
  await server.stop();
}
