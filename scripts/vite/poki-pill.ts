import type { Plugin } from 'vite';

/** Only Poki's build has the style sheet that keeps room for its badge. */
export function pokiPill(): Plugin {
  const attrs = { rel: 'stylesheet', href: '/src/platform/portals/poki-pill.css' };
  return {
    name: 'poki-pill',
    transformIndexHtml: { order: 'pre', handler: () => [{ tag: 'link', attrs, injectTo: 'head' }] },
  };
}
