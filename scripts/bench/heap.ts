import type { CDPSession } from 'playwright-core';
import type { GamePage } from '../../tests/browser/game-page';
import { type Site, SMALL } from '../../tests/browser/site';
import { asMb, type Finding, GAMES, inTurn } from './finding';
import { whileOpen } from './visit';

const GAMES_PLAYED = 10;
const MOST = { times: 1.2, bytes: 150e6 };
const LONGEST_GAME_MS = 300_000;

async function heapAtResult(game: GamePage, cdp: CDPSession): Promise<number> {
  await game.until('screen', 'result', LONGEST_GAME_MS);
  await game.settle();
  await cdp.send('HeapProfiler.collectGarbage');
  return (await cdp.send('Runtime.getHeapUsage')).usedSize;
}

async function playOn(game: GamePage, subject: string): Promise<Finding> {
  const cdp = await game.page.context().newCDPSession(game.page);
  const first = await heapAtResult(game, cdp);
  let last = first;
  for (let played = 1; played < GAMES_PLAYED; played++) {
    await game.press('again');
    last = await heapAtResult(game, cdp);
  }
  return {
    subject,
    figure: asMb(last),
    against: `after one ${asMb(first)}`,
    ratio: last / first,
    target: `at most ${MOST.times}x and ${MOST.bytes / 1e6} MB`,
    isMet: last <= Math.min(first * MOST.times, MOST.bytes),
  };
}

export const heapGrowth = (site: Site): Promise<Finding[]> =>
  inTurn(GAMES, (id) =>
    whileOpen(site.visit(`?game=${id}&seed=bench&watch=1&speed=instant`, { viewport: SMALL }), (game) =>
      playOn(game, id),
    ),
  );
