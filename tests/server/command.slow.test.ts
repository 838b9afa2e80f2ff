import { readdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { afterEach, describe, expect, it } from 'vitest';
import { range, required } from '../../src/lib/lists';
import { SERVER_META } from '../../src/protocol/address';
import { CHANNEL, CLOSE_CODES, LIMITS } from '../../src/protocol/messages';
import { run } from '../cli/run';
import { postEntry, TableClient } from '../support/table-client';
import { startServer, type TableServer } from '../support/table-server';

const SOON = { timeout: 30_000 };
const MUNCHKIN = { setup: { game: 'munchkin' } } as const;

let server: TableServer;
const start = async (options = {}): Promise<string> => {
  server = await startServer(options);
  return server.url;
};
afterEach(() => server?.stop());

describe('the command', () => {
  it("serves the page with its tables' address and a health check, and none of Colyseus's routes", async () => {
    const url = await start();
    expect(await (await fetch(`${url}?table=new`)).text()).toContain(`<meta name="${SERVER_META}" content="./">`);
    expect((await fetch(`${url}health`)).status).toBe(200);
    expect((await fetch(`${url}matchmake/create/table`, { method: 'POST', body: '{}' })).status).toBe(404);
    expect([readdirSync(server.folder), server.errors]).toEqual([[], '']);
  });

  it('offers phones no address while it listens on this device alone, and tells no other site', async () => {
    const answer = await fetch(`${await start()}network`, { headers: { Origin: 'https://example.org' } });
    expect([await answer.json(), answer.headers.get('access-control-allow-origin')]).toEqual([{}, null]);
  });

  it('resumes a table after each kill, with every acknowledged move', async () => {
    const url = await start();
    let host = await TableClient.enter(url, { setup: { game: 'dobbelaars', options: { seats: [{}, {}] } } });
    let guest = await TableClient.enter(url, { code: host.code.toLowerCase(), name: 'Bo' });
    await host.ask({ type: 'start' });
    for (const _ of range(3)) {
      const hints = await Promise.all([host, guest].map((client) => client.send({ type: 'hint' })));
      const move = required(hints.find(({ hint }) => hint)?.hint, 'a hint');
      const mover = move.seat === 0 ? host : guest;
      expect(await mover.play(move)).toBe(null);
      const { step, update } = mover.latest;
      await server.restart();
      [host, guest] = await Promise.all([host.comeBack(url), guest.comeBack(url)]);
      expect([guest.you.seat, guest.latest.step, guest.own.view]).toEqual([1, step, update.seats[0]?.view]);
    }
    expect(server.errors).toBe('');
  });

  it('gives a seat to its newer connection', async () => {
    const url = await start();
    const old = await TableClient.enter(url, MUNCHKIN);
    const fresh = await old.comeBack(url);
    await expect.poll(() => old.closeCode, SOON).toBe(CLOSE_CODES.replaced);
    expect([fresh.you.seat, fresh.table.members.length, await fresh.ask({ type: 'start' })]).toEqual([0, 1, null]);
  });

  it('loses only a table whose file is damaged', async () => {
    const url = await start();
    const [damaged, whole] = await Promise.all([TableClient.enter(url), TableClient.enter(url)]);
    await server.kill();
    writeFileSync(join(server.folder, `${damaged.code}.table`), 'opener\n{"format":1');
    await server.restart();
    await expect(damaged.comeBack(url)).rejects.toThrow('no-such-table');
    expect((await whole.comeBack(url)).you.seat).toBe(0);
  });

  it.each([
    [['--redis', 'localhost'], '--redis takes a URL such as redis://127.0.0.1:6379.'],
    [['--redis', 'redis://127.0.0.1:6379', '--data', 'tables'], 'Tables are stored in --data or in --redis, not both.'],
    [['--public-address', 'https://example.org'], '--public-address takes HOST:PORT, not "https://example.org".'],
    [['--data', 'package.json'], 'Cannot write tables to package.json: it is a file.'],
  ])('refuses %j', async (options, message) => {
    expect(await run(...options)).toEqual({ status: 2, out: '', err: `${message}\n` });
  });
});

describe('an entry', () => {
  it('is refused for another version, a bad shape or a large body', async () => {
    const url = await start();
    expect(await postEntry(url, { version: '0.0.1/1', name: undefined })).toEqual({ refusal: 'version' });
    const padded = { setup: { game: 'munchkin', options: { padding: 'x'.repeat(LIMITS.messageBytes) } } } as const;
    for (const entry of [
      { name: 'a'.repeat(21) },
      { setup: { game: 'munchkin', options: { goal: 1 } } } as const,
      padded,
    ])
      expect(await postEntry(url, entry)).toEqual({ refusal: 'malformed' });
    expect(await (await fetch(`${url}tables`, { method: 'POST', body: '{' })).json()).toEqual({ refusal: 'malformed' });
  });

  it('is refused after some wrong codes, with even a right one, but a member still returns', async () => {
    const url = await start();
    const host = await TableClient.enter(url);
    const guesses = await Promise.all(range(40).map(() => postEntry(url, { code: 'BBBBBB' })));
    const count = (refusal: string): number =>
      guesses.filter((each) => 'refusal' in each && each.refusal === refusal).length;
    expect([count('no-such-table') + count('too-fast'), count('too-fast') > 20]).toEqual([40, true]);
    // A try comes back every few seconds, so the allowance is used up afresh each time.
    const tryRightCode = async (): Promise<unknown> => {
      for (const _ of range(3)) await postEntry(url, { code: 'BBBBBB' });
      return postEntry(url, { code: host.code, token: 'a guess' });
    };
    await expect.poll(tryRightCode, SOON).toEqual({ refusal: 'too-fast' });
    expect((await host.comeBack(url)).you.seat).toBe(0);
  });

  it.each([
    [0, [undefined, 'too-many-tables', 'too-many-tables', 'too-many-tables']],
    [1, [undefined, 'too-many-tables', undefined, 'server-full']],
  ])('counts against the address that %i proxies vouch for', async (proxies, refusals) => {
    const url = await start({ proxies, 'max-tables': 2, 'max-tables-per-address': 1 });
    const outcomes = [];
    for (const chain of ['192.0.2.1', '192.0.2.9, 192.0.2.1', '192.0.2.2', '192.0.2.3']) {
      const admission = await postEntry(url, {}, { 'X-Forwarded-For': chain });
      outcomes.push('refusal' in admission ? admission.refusal : undefined);
    }
    expect(outcomes).toEqual(refusals);
  });
});

describe('a connection', () => {
  it('is closed for a large message, a flood or noise, and no other is', async () => {
    const url = await start();
    const host = await TableClient.enter(url, MUNCHKIN);
    const [large, flood, noise] = await Promise.all(range(3).map(() => TableClient.enter(url, { code: host.code })));
    large?.room.send(CHANNEL, { type: 'rename', name: 'x'.repeat(LIMITS.messageBytes) });
    for (const _ of range(5000)) flood?.room.send(CHANNEL, { type: 'here' });
    for (const kind of range(32)) noise?.room.connection.send(Uint8Array.of(kind === 12 ? 13 : kind, 0xdb, 0xff, 0xff));
    await expect.poll(() => [large?.closeCode, flood?.closeCode], SOON).toEqual([1009, CLOSE_CODES['too-fast']]);
    await expect.poll(() => noise?.closeCode, SOON).toBeDefined();
    expect([await host.ask({ type: 'start' }), host.closeCode]).toEqual([null, undefined]);
  });
});
