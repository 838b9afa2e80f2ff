import { createHash } from 'node:crypto';
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import type { Plugin } from 'vite';
import { readSite } from '../read-site.ts';

const WORKER = 'sw.js';

/** Writes, as the service worker's first line, what the site holds. Any change to a file changes the worker. */
export function listSiteForWorker(folder: string): void {
  const { [WORKER]: worker, ...site } = readSite(folder);
  const hash = createHash('sha256');
  for (const [name, bytes] of Object.entries(site)) hash.update(name).update(bytes);
  const code = String(worker).replace(/^const SITE=.*\n/, '');
  const listing = {
    version: hash.update(code).digest('hex').slice(0, 16),
    // Every browser with a service worker reads the .woff2 beside each .woff.
    files: Object.keys(site).filter((name) => !name.endsWith('.woff')),
    entries: String(site['index.html']).match(/assets\/[^"]+/g),
  };
  writeFileSync(join(folder, WORKER), `const SITE=${JSON.stringify(listing)};\n${code}`);
}

/** Makes the plain build installable. */
export function offline(): Plugin {
  return {
    name: 'offline',
    apply: 'build',
    buildStart() {
      this.emitFile({ type: 'chunk', id: 'src/platform/offline/service-worker.ts', fileName: WORKER });
    },
    transformIndexHtml: () => [
      { tag: 'link', attrs: { rel: 'manifest', href: './manifest.webmanifest' }, injectTo: 'head' },
      { tag: 'link', attrs: { rel: 'apple-touch-icon', href: './icon-192.png' }, injectTo: 'head' },
    ],
    writeBundle: ({ dir = '' }) => listSiteForWorker(dir),
  };
}
