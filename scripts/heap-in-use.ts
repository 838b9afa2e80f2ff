import type { CDPSession } from 'playwright-core';

/** The bytes of a page's JavaScript heap that are not garbage. */
export async function heapInUse(cdp: CDPSession): Promise<number> {
  // The first may only finish a collection under way, which spares all that was made since it began: up to 1 MB.
  await cdp.send('HeapProfiler.collectGarbage');
  await cdp.send('HeapProfiler.collectGarbage');
  return (await cdp.send('Runtime.getHeapUsage')).usedSize;
}
