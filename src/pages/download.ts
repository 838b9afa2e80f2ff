import { element } from './elements';

/** Hands the player a file. */
export function download(name: string, text: string): void {
  const href = URL.createObjectURL(new Blob([text], { type: 'application/json' }));
  element('a', { href, download: name.replace(/[^\p{L}\p{N}. -]+/gu, '_') }).click();
  setTimeout(() => URL.revokeObjectURL(href), 10_000);
}
