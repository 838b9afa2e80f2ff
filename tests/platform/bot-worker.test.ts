import { setTimeout as wait } from 'node:timers/promises';
import { setFlagsFromString } from 'node:v8';
import { runInNewContext } from 'node:vm';
import { expose } from 'comlink';
import { expect, it, onTestFinished } from 'vitest';
import { inWorker } from '../../src/platform/bot-worker';

it('keeps a Worker that is slow to start through a garbage collection', async () => {
  setFlagsFromString('--expose-gc');
  const collectGarbage = runInNewContext('gc');
  const { port1: page, port2: worker } = new MessageChannel();
  onTestFinished(() => page.close());
  const bots = inWorker({ think: () => 'main thread' } as never, () => page as never);
  for (let round = 0; round < 3; round++) {
    await wait(1);
    collectGarbage();
  }
  expose({ think: () => 'worker', isReady: true }, worker);
  await expect.poll(() => bots.think({} as never), { timeout: 5000 }).toBe('worker');
});
