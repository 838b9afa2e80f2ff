import { once } from 'node:events';
import { existsSync } from 'node:fs';
import { createServer, type Server } from 'node:http';
import type { AddressInfo } from 'node:net';
import { fileURLToPath } from 'node:url';
import sirv from 'sirv';
import { readArguments, UsageError, wholeNumber } from './arguments';

const USUAL_PORT = 4173;

/** The site lies beside the built command, or two folders above this source file. */
function builtSite(): string {
  const folders = ['../dist/', '../../dist/'].map((path) => fileURLToPath(new URL(path, import.meta.url)));
  const site = folders.find((folder) => existsSync(`${folder}index.html`));
  if (!site) throw new UsageError('The game is not built yet; run "npm run build" first.');
  return site;
}

/** Serves the files that the folder holds now, and nothing else. A sandboxed frame needs CORS for scripts and fonts. */
export const siteServer = (folder: string): Server =>
  createServer(
    sirv(folder, { etag: true, setHeaders: (response) => response.setHeader('Access-Control-Allow-Origin', '*') }),
  );

export async function serve(argv: string[]): Promise<number> {
  const { values, has } = readArguments(argv, ['port', 'host'], ['stand'], 0);
  const host = values.host ?? '127.0.0.1';
  if (host.trim() === '') throw new UsageError('--host needs a value.');
  const port = wholeNumber('port', values.port ?? String(USUAL_PORT), 0, 65_535);
  const server = siteServer(builtSite());
  const listen = (on: number): Promise<unknown> => once(server.listen(on, host), 'listening');
  try {
    // Nobody asked for the usual port, so any free one will do when it is taken.
    await listen(port).catch((error: unknown) => (values.port ? Promise.reject(error) : listen(0)));
  } catch (error) {
    const { code } = error as NodeJS.ErrnoException;
    throw new UsageError(`Cannot listen on ${host}:${port}: ${code === 'EADDRINUSE' ? 'it is in use' : code}.`);
  }
  const shownHost = host.includes(':') ? `[${host}]` : host;
  const query = has('stand') ? '?mode=stand' : '';
  console.log(`Dungeon Night is at http://${shownHost}:${(server.address() as AddressInfo).port}/${query}`);
  return 0;
}
