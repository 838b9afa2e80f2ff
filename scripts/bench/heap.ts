import type { CDPSession } from 'playwright-core';
import { type Site, SMALL } from '../../tests/browser/site';
import { asMb, type Finding, GAMES, inTurn } from './finding';
import { whileOpen } from './visit';

const GAMES_PLAYED = 10;
const MOST = { times: 1.2, bytes: 150e6 };
/** Watched at instant speed, each such frame is most of a minute of play. */
const FRAME_MS = 100;

async function heapBytes(cdp: CDPSession): Promise<number> {
  await cdp.send('HeapProfiler.collectGarbage');
  return (await cdp.send('Runtime.getHeapUsage')).usedSize;
}

const heapOf = (site: Site, id: string): Promise<Finding> =>
  whileOpen(
    site.visit(`?game=${id}&seed=bench&watch=1&speed=instant`, { frozen: true, viewport: SMALL }),
    async (game) => {
      const cdp = await game.page.context().newCDPSession(game.page);
      const finish = async (): Promise<void> => {
        while ((await game.attribute('screen')) !== 'result' && game.errors.length === 0) await game.tick(FRAME_MS);
      };
      await finish();
      const first = await heapBytes(cdp);
      for (let played = 1; played < GAMES_PLAYED; played++) {
        await game.press('again');
        await finish();
      }
      const last = await heapBytes(cdp);
      return {
        subject: id,
        figure: asMb(last),
        against: `after one ${asMb(first)}`,
        ratio: last / first,
        target: `at most ${MOST.times}x and ${MOST.bytes / 1e6} MB`,
        isMet: last <= Math.min(first * MOST.times, MOST.bytes),
      };
    },
  );

export const heapGrowth = (site: Site): Promise<Finding[]> => inTurn(GAMES, (id) => heapOf(site, id));
