import { randomBytes } from 'node:crypto';
import { once } from 'node:events';
import { mkdirSync, mkdtempSync, readdirSync, rmSync, writeFileSync } from 'node:fs';
import { type ClientRequest, get, type IncomingMessage, type OutgoingHttpHeaders } from 'node:http';
import type { AddressInfo } from 'node:net';
import type { NetworkInterfaceInfo } from 'node:os';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { buffer } from 'node:stream/consumers';
import { gunzipSync } from 'node:zlib';
import { afterAll, beforeAll, describe, expect, it } from 'vitest';
import { addressLines, networkUrls, standLines, usualHost } from '../../src/cli/addresses';
import { siteServer } from '../../src/cli/site-server';
import { range } from '../../src/lib/lists';
import { run } from './run';

const CODE = 'its code;'.repeat(1000);
// Node's version managers install under a hidden folder.
const folder = mkdtempSync(join(tmpdir(), '.dungeon-night-'));
const site = join(folder, 'site');
mkdirSync(join(site, 'assets'), { recursive: true });
writeFileSync(join(site, 'index.html'), 'the game');
writeFileSync(join(site, 'sw.js'), 'its worker');
writeFileSync(join(site, 'assets/main.js'), CODE);
writeFileSync(join(site, 'assets/large.js'), randomBytes(8_000_000));
writeFileSync(join(folder, 'site-notes.txt'), 'private');
const server = siteServer(site);
const port = (): number => (server.address() as AddressInfo).port;

beforeAll(() => once(server.listen(0, '127.0.0.1'), 'listening'));
afterAll(() => {
  server.close();
  rmSync(folder, { recursive: true });
});

/** Sends the path as typed: `fetch` would tidy it first. */
const send = (path: string, headers: OutgoingHttpHeaders): ClientRequest =>
  get({ host: '127.0.0.1', port: port(), path, headers, agent: false });

async function ask(path: string, sent: OutgoingHttpHeaders = {}) {
  const [response] = (await once(send(path, sent), 'response')) as [IncomingMessage];
  const { statusCode: status, headers } = response;
  const bytes = await buffer(response);
  return { status, headers, body: String(headers['content-encoding'] === 'gzip' ? gunzipSync(bytes) : bytes) };
}

describe('the server', () => {
  it('gives out the site to any origin, whatever the parameters', async () => {
    expect(await ask('/?game=naheulbeuk')).toMatchObject({ status: 200, body: 'the game' });
    expect(await ask('/assets/main.js')).toMatchObject({
      body: CODE,
      headers: { 'content-type': expect.stringContaining('javascript'), 'access-control-allow-origin': '*' },
    });
  });

  it('compresses, and lets a hashed file be kept for good', async () => {
    expect(await ask('/assets/main.js', { 'accept-encoding': 'gzip' })).toMatchObject({
      body: CODE,
      headers: { 'content-encoding': 'gzip', 'cache-control': 'public, max-age=31536000, immutable' },
    });
  });

  it.each(['/', '/sw.js', '/assets/../index.html'])('has %s checked before each use', async (path) => {
    const { headers } = await ask(path);
    expect(headers['cache-control']).toBe('no-cache');
    expect(await ask(path, { 'if-none-match': headers.etag })).toMatchObject({ status: 304, body: '' });
  });

  it.each([
    '/absent',
    '/assets',
    '/assets/',
    '/../site-notes.txt',
    '/%2e%2e/site-notes.txt',
    '/..%2fsite-notes.txt',
    '/..\\site-notes.txt',
    '/%',
    '/%00',
  ])('gives out nothing for %s', async (path) => expect(await ask(path)).toMatchObject({ status: 404, body: '' }));

  it('gives out a range uncompressed', async () => {
    const { status, headers, body } = await ask('/assets/main.js', {
      range: 'bytes=4-4003',
      'accept-encoding': 'gzip',
    });
    expect([status, headers['content-encoding'], body]).toEqual([206, undefined, CODE.slice(4, 4004)]);
  });

  it.each(['bytes=5-2', 'bytes=9000-', 'bytes=-0'])('refuses the range %s, and no cache keeps that', async (range) => {
    const { status, headers, body } = await ask('/assets/main.js', { range });
    expect([status, headers['content-range'], headers['cache-control'], body]).toEqual([
      416,
      'bytes */9000',
      undefined,
      '',
    ]);
  });

  it.each(['bytes', 'pages=1-2', 'bytes=0-1,5-6'])('answers the range %s with the whole file', async (range) => {
    expect(await ask('/assets/main.js', { range })).toMatchObject({ status: 200, body: CODE });
  });

  it('follows a file that is added, then removed', async () => {
    writeFileSync(join(site, 'assets/next.js'), 'newer code');
    expect(await ask('/assets/next.js')).toMatchObject({ status: 200, body: 'newer code' });
    rmSync(join(site, 'assets/next.js'));
    expect(await ask('/assets/next.js')).toMatchObject({ status: 404, body: '' });
  });

  it('keeps no file open after 1,200 aborted downloads', async () => {
    const openFiles = (): number => readdirSync('/dev/fd').length;
    async function abort(moment: string, encoding: string): Promise<void> {
      const request = send('/assets/large.js', { 'accept-encoding': encoding }).on('error', () => undefined);
      await once(request, moment);
      request.destroy();
    }
    const before = openFiles();
    for (const _ of range(300))
      await Promise.all(['finish', 'response'].flatMap((moment) => [abort(moment, 'identity'), abort(moment, 'gzip')]));
    await expect.poll(openFiles, { timeout: 60_000 }).toBeLessThanOrEqual(before);
    expect(await ask('/')).toMatchObject({ status: 200 });
  });

  it('is refused a port that was asked for and is taken', async () => {
    const err = `Cannot listen on 127.0.0.1:${port()}: it is in use.\n`;
    expect(await run('--port', String(port()))).toEqual({ status: 2, out: '', err });
  });
});

describe('the printed address', () => {
  const lo = [{ address: '127.0.0.1', family: 'IPv4', internal: true }] as NetworkInterfaceInfo[];
  const wifi = [
    { address: 'fe80::7', family: 'IPv6', internal: false, scopeid: 2 },
    { address: '2001:db8::7', family: 'IPv6', internal: false, scopeid: 0 },
    { address: '192.0.2.7', family: 'IPv4', internal: false },
  ] as NetworkInterfaceInfo[];
  const urls = (address: string, interfaces: Record<string, NetworkInterfaceInfo[]>): string[] | null =>
    addressLines(address, { address, port: 80 }, '?mode=stand', () => interfaces)
      .join('\n')
      .match(/http\S+/g);

  it.each([
    ['::1', { lo, wifi }, ['[::1]']],
    ['0.0.0.0', { lo, wifi }, ['192.0.2.7', '127.0.0.1']],
    ['::', { lo, wifi }, ['192.0.2.7', '[2001:db8::7]', '127.0.0.1']],
    ['0.0.0.0', { lo }, ['127.0.0.1']],
  ])('can be opened, for the host %s (%#)', (host, interfaces, names) => {
    expect(urls(host, interfaces)).toEqual(names.map((name) => `http://${name}:80/?mode=stand`));
  });

  it("reaches other devices by default only at a stand, whose own screen keeps this device's address", () => {
    const bound = { address: usualHost(true), port: 80 };
    const router = [{ address: '192.168.1.20', family: 'IPv4', internal: false }] as NetworkInterfaceInfo[];
    expect(networkUrls({ ...bound, address: usualHost(false) }, () => ({ lo, wifi }))).toEqual([]);
    expect(standLines(bound, () => ({ lo, wifi, router })).map((line) => /http\S+/.exec(line)?.[0])).toEqual([
      'http://127.0.0.1:80/?mode=stand',
      'http://192.168.1.20:80/',
    ]);
    expect(standLines(bound, () => ({ lo }))[1]).toContain('no network');
  });
});
