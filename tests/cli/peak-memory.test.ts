import { execFileSync } from 'node:child_process';
import { expect, it } from 'vitest';

const TELL_PEAK = new URL('../../scripts/bench/tell-peak.mjs', import.meta.url).href;

it('has the benchmark read a child’s own peak memory, not its parent’s', () => {
  const ballast = Buffer.alloc(300e6, 1);
  const peakBytes = 1024 * Number(execFileSync(process.execPath, ['--import', TELL_PEAK, '--eval', '']));
  expect(peakBytes).toBeGreaterThan(0);
  expect(peakBytes).toBeLessThan(ballast.length);
});
