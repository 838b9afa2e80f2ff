import { once } from 'node:events';
import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { get, type IncomingMessage } from 'node:http';
import type { AddressInfo } from 'node:net';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { text } from 'node:stream/consumers';
import { afterAll, beforeAll, describe, expect, it } from 'vitest';
import { siteServer } from '../../src/cli/serve';

const folder = mkdtempSync(join(tmpdir(), 'dungeon-night-'));
mkdirSync(join(folder, 'site'));
writeFileSync(join(folder, 'site', 'index.html'), 'the game');
writeFileSync(join(folder, 'site', 'main.js'), 'its code');
writeFileSync(join(folder, 'site-notes.txt'), 'private');
const server = siteServer(join(folder, 'site'));

beforeAll(() => once(server.listen(0, '127.0.0.1'), 'listening'));
afterAll(() => {
  server.close();
  rmSync(folder, { recursive: true });
});

/** Sends the path as typed: `fetch` would tidy it first. */
async function ask(path: string): Promise<{ status?: number; type?: string; body: string }> {
  const request = get({ host: '127.0.0.1', port: (server.address() as AddressInfo).port, path, agent: false });
  const [response] = (await once(request, 'response')) as [IncomingMessage];
  return { status: response.statusCode, type: response.headers['content-type'], body: await text(response) };
}

describe('the server', () => {
  it('gives out the site, whatever the parameters', async () => {
    expect(await ask('/?game=naheulbeuk')).toMatchObject({ status: 200, body: 'the game' });
    expect(await ask('/main.js')).toMatchObject({ body: 'its code', type: expect.stringContaining('javascript') });
  });

  it.each([
    '/absent',
    '/../site-notes.txt',
    '/%2e%2e/site-notes.txt',
    '/..%2fsite-notes.txt',
    '/..\\site-notes.txt',
    '/%',
    '/%00',
  ])('gives out nothing for %s', async (path) => expect(await ask(path)).toMatchObject({ status: 404, body: '' }));
});
