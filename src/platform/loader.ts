import { t } from './language';

/** The page itself shows `#loader`, with the game's name, before any script has come. */
const loader = (): HTMLElement | null => document.getElementById('loader');

/** The start of the game is the first. */
let waits = 1;

function countWaits(change: number): void {
  waits += change;
  loader()?.toggleAttribute('hidden', waits === 0);
}

/** The first screen is on show. From now on the loader is only a bar. */
export function endSplash(): void {
  if (loader()?.classList.replace('splash', 'strip')) countWaits(-1);
}

/** Shows a bar until the work is done or has failed. */
export function withLoadingBar<Result>(work: Promise<Result>): Promise<Result> {
  loader()?.querySelector('progress')?.setAttribute('aria-label', t('loading'));
  countWaits(1);
  return work.finally(() => countWaits(-1));
}

export const isLoading = (): boolean => waits > 0;
