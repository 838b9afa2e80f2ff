import type { CDPSession } from 'playwright-core';
import { required, sum } from '../../src/rules/shared/lists';
import type { GamePage } from '../../tests/browser/game-page';
import { type Site, SMALL } from '../../tests/browser/site';
import { asMb, type Finding, GAMES, inTurn } from './finding';
import { whileOpen } from './visit';

const GAMES_PLAYED = 10;
const MOST = { times: 1.2, bytes: 150e6 };
const LONGEST_GAME_MS = 300_000;
/** Games differ in length, and one sitting's ratio strays by some 0.04. */
const SEEDS = ['bench', 'bench/1', 'bench/2'];

interface Sitting {
  first: number;
  last: number;
}

async function heapAtResult(game: GamePage, cdp: CDPSession): Promise<number> {
  await game.until('screen', 'result', LONGEST_GAME_MS);
  await game.settle();
  await cdp.send('HeapProfiler.collectGarbage');
  return (await cdp.send('Runtime.getHeapUsage')).usedSize;
}

/** With the bare mouse: a locator's click compiles its own code into the page's heap. */
async function pressAgain(game: GamePage): Promise<void> {
  const again = (await game.buttons()).find(({ key }) => key === 'again');
  const { x, y } = required(again, 'a way to play again');
  await game.page.mouse.click(x, y);
  await game.settle();
  if ((await game.attribute('screen')) === 'result') throw new Error('No new game began.');
}

async function playOn(game: GamePage): Promise<Sitting> {
  const cdp = await game.page.context().newCDPSession(game.page);
  const first = await heapAtResult(game, cdp);
  let last = first;
  for (let played = 1; played < GAMES_PLAYED; played++) {
    await pressAgain(game);
    last = await heapAtResult(game, cdp);
  }
  return { first, last };
}

function findingFor(subject: string, sittings: Sitting[]): Finding {
  const mean = (part: keyof Sitting): number => sum(sittings.map((sitting) => sitting[part])) / sittings.length;
  const [first, last] = [mean('first'), mean('last')];
  return {
    subject,
    figure: asMb(last),
    against: `after one ${asMb(first)}`,
    ratio: last / first,
    target: `at most ${MOST.times}x and ${MOST.bytes / 1e6} MB`,
    isMet: last <= first * MOST.times && sittings.every((sitting) => sitting.last <= MOST.bytes),
    note: `each: ${sittings.map((sitting) => (sitting.last / sitting.first).toFixed(2)).join(', ')}`,
  };
}

export const heapGrowth = (site: Site): Promise<Finding[]> =>
  inTurn(GAMES, async (id) => {
    const sit = (seed: string): Promise<Sitting> =>
      whileOpen(site.visit(`?game=${id}&seed=${seed}&watch=1&speed=instant`, { viewport: SMALL }), playOn);
    return findingFor(id, await inTurn(SEEDS, sit));
  });
