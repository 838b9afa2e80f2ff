// Built alone, as sw.js. The DOM's types and a service worker's cannot be loaded together, so these few are declared.

interface LastingEvent extends Event {
  waitUntil(work: Promise<unknown>): void;
}

interface FetchEvent extends Event {
  request: Request;
  respondWith(response: Promise<Response>): void;
}

declare const self: {
  registration: ServiceWorkerRegistration;
  clients: { claim(): Promise<void> };
  skipWaiting(): Promise<void>;
  addEventListener(type: 'install' | 'activate' | 'message', listener: (event: LastingEvent) => void): void;
  addEventListener(type: 'fetch', listener: (event: FetchEvent) => void): void;
};

/** Written above this script by the build. `entries` are the scripts and styles that this version's page names. */
declare const SITE: { version: string; files: string[]; entries: string[] };

const { scope } = self.registration;
const FAMILY = `dungeon-night ${scope} `;
const CACHE = FAMILY + SITE.version;
const PAGE = 'index.html';

/** The copy drops any redirect, which a browser would refuse for a page. */
async function download(file: string): Promise<[string, Response]> {
  const response = await fetch(scope + file, { cache: 'no-cache' });
  const isStandIn = !file.endsWith('.html') && response.headers.get('content-type')?.startsWith('text/html');
  if (!response.ok || isStandIn) throw new Error(`${file} is missing.`);
  const body = await response.blob();
  const page = file === PAGE ? await body.text() : undefined;
  if (page !== undefined && !SITE.entries.every((entry) => page.includes(entry)))
    throw new Error('The page belongs to another version.');
  return [scope + file, new Response(body, { headers: response.headers })];
}

/** All or nothing: a site that is half uploaded fails to install, and is tried again later. */
async function keepSite(): Promise<void> {
  const files = await Promise.all(SITE.files.map(download));
  const cache = await caches.open(CACHE);
  await Promise.all(files.map(([url, response]) => cache.put(url, response)));
}

/** One earlier version stays, for a tab that is still running it. */
async function takeOver(): Promise<void> {
  const others = (await caches.keys()).filter((name) => name.startsWith(FAMILY) && name !== CACHE);
  await Promise.all(others.slice(0, -1).map((name) => caches.delete(name)));
  await self.clients.claim();
}

async function answer(request: Request): Promise<Response> {
  const file = request.url.slice(scope.length).replace(/[?#].*/, '') || PAGE;
  // Names under assets/ carry a hash of their content, so any version's copy is the right one.
  const where = file.startsWith('assets/') ? {} : { cacheName: CACHE };
  return (await caches.match(scope + file, { ...where, ignoreVary: true })) ?? fetch(request);
}

self.addEventListener('install', (event) => event.waitUntil(keepSite()));
self.addEventListener('activate', (event) => event.waitUntil(takeOver()));
// The only message is the player accepting the update.
self.addEventListener('message', (event) => event.waitUntil(self.skipWaiting()));
self.addEventListener('fetch', (event) => {
  if (event.request.method === 'GET' && event.request.url.startsWith(scope)) event.respondWith(answer(event.request));
});

export type {};
