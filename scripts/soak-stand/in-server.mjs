// Preloaded into the soak's server, with `--expose-gc`. Its tables' time runs fast, and it tells its memory when signalled.
import { isMainThread } from 'node:worker_threads';

const HASTE = 40;

if (isMainThread) {
  const now = performance.now.bind(performance);
  performance.now = () => now() * HASTE;
  process.on('SIGUSR2', () => {
    globalThis.gc();
    globalThis.gc();
    const { heapUsed, external, rss } = process.memoryUsage();
    console.error(`memory ${heapUsed + external} ${rss}`);
  });
}
