import { once } from 'node:events';
import { existsSync } from 'node:fs';
import type { AddressInfo } from 'node:net';
import { networkInterfaces } from 'node:os';
import { fileURLToPath } from 'node:url';
import type { Tables } from '../server';
import { addressLines, networkUrls, STAND_QUERY, standLines, usualHost } from './addresses';
import { readArguments, UsageError, wholeNumber } from './arguments';
import { print } from './output';
import { TABLE_OPTIONS, tableSettings, tableStorage } from './table-options';

const USUAL_PORT = 4173;
const CAUSES: Record<string, string> = {
  EADDRINUSE: 'it is in use',
  EADDRNOTAVAIL: 'this device has no such address',
  ENOTFOUND: 'there is no such host',
  EACCES: 'permission is denied',
};

/** The site lies beside the built command, or two folders above this source file. */
function builtSite(): string {
  const folders = ['../dist/', '../../dist/'].map((path) => fileURLToPath(new URL(path, import.meta.url)));
  const site = folders.find((folder) => existsSync(`${folder}index.html`));
  if (!site) throw new UsageError('The game is not built yet; run "npm run build" first.');
  return site;
}

export async function serve(argv: string[]): Promise<number> {
  const { values, has } = readArguments(argv, ['port', 'host', ...TABLE_OPTIONS], ['stand'], 0);
  const host = values.host ?? usualHost(has('stand'));
  if (host.trim() === '') throw new UsageError('--host needs a value.');
  const port = wholeNumber('port', values.port ?? String(USUAL_PORT), 0, 65_535);
  const settings = tableSettings(values);
  const site = builtSite();
  const storage = await tableStorage(values);
  // The other commands start sooner without express and Colyseus.
  const [{ siteServer }, { hostTables, isForRoom }] = await Promise.all([import('./site-server'), import('../server')]);
  // The tables need the port, which is known only once the server listens.
  let hosting: Promise<Tables>;
  const server = siteServer(site, async (request, response, next) => (await hosting).routes(request, response, next));
  server.on('upgrade', (request, socket) => isForRoom(request) || socket.destroy());
  const listen = (on: number): Promise<unknown> => once(server.listen(on, host), 'listening');
  try {
    // Nobody asked for the usual port, so any free one will do when it is taken.
    await listen(port).catch((error: unknown) => (values.port ? Promise.reject(error) : listen(0)));
  } catch (error) {
    const { code = 'unknown error' } = error as NodeJS.ErrnoException;
    throw new UsageError(`Cannot listen on ${host}:${port}: ${CAUSES[code] ?? code}.`);
  }
  const bound = server.address() as AddressInfo;
  const boundAddress = `${host.includes(':') ? `[${host}]` : host}:${bound.port}`;
  const networkUrl = (): string | undefined => networkUrls(bound, networkInterfaces)[0];
  hosting = hostTables(server, { ...settings, ...storage, boundAddress, networkUrl });
  await hosting;
  // Colyseus leaves some of its calls to Redis unwatched, and a lapse of Redis must not end the process.
  process.on('unhandledRejection', (error) => console.error(error));
  const lines =
    has('stand') && !values.host
      ? standLines(bound, networkInterfaces)
      : addressLines(host, bound, has('stand') ? STAND_QUERY : '', networkInterfaces);
  print(lines.join('\n'));
  return 0;
}
