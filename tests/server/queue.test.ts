import { describe, expect, it } from 'vitest';
import { range } from '../../src/lib/lists';
import type { View } from '../../src/rules/party/state';
import { COUNTDOWN_MS, QUEUE_PATIENCE, WAIT_MS } from '../../src/server/queue';
import { playPartyMove } from '../support/party-guest';
import { type LocalGuest, type LocalTable, lobby, withGuests } from './local-table';

const { awayMs: AWAY_MS, idleMs: IDLE_MS } = QUEUE_PATIENCE;

/** The big screen is the first guest. */
async function stand(phones: number, options?: object): Promise<LocalTable> {
  const table = await lobby('party', 0, options);
  await table.join({ watches: true });
  for (const _ of range(phones)) await table.join();
  return table;
}

const statuses = (big: LocalGuest): string[] => (big.own.view as View).players.map(({ status }) => status);

async function playOut(table: LocalTable, players = table.guests): Promise<void> {
  while (table.table.stage !== 'lobby') {
    for (const guest of players) if (!guest.closedFor) await playPartyMove(guest);
    await table.wait(1000, 1000);
  }
}

describe('a table of party rounds', () => {
  it('starts by itself a moment after the latest of two or more has come', async () => {
    const [table, big] = withGuests(await stand(1));
    await table.wait(2 * COUNTDOWN_MS);
    expect(big.table).toMatchObject({ stage: 'lobby', startsIn: null });
    await table.join();
    await table.wait(COUNTDOWN_MS - 1000);
    await table.join();
    await table.wait(COUNTDOWN_MS);
    expect(big.table.stage).toBe('lobby');
    await table.wait(500);
    expect(statuses(big)).toEqual(['person', 'person', 'person']);
  });

  it('waits once for the friend of each player, and gives a lone starter two bots', async () => {
    const [table, big, ada, bob] = withGuests(await stand(2));
    await table.wait(500);
    expect([await ada.ask({ type: 'wait' }), await ada.ask({ type: 'wait' })]).toEqual([null, 'not-now']);
    await table.wait(WAIT_MS - 500);
    await bob.ask({ type: 'leave' });
    await table.wait(1000);
    expect([await big.ask({ type: 'start' }), await ada.ask({ type: 'start' })]).toEqual(['not-now', null]);
    expect(statuses(big)).toEqual(['person', 'bot', 'bot']);
  });

  it('seats six, and then those who waited before those who play again', async () => {
    const [table, big, ada, bob] = withGuests(await stand(7));
    await ada.ask({ type: 'start' });
    const late = [table.guests[7], await table.join()];
    expect(await late[1]?.ask({ type: 'sit' })).toBe('not-now');
    expect(await ada.ask({ type: 'queue' })).toBeNull();
    expect(late.map((guest) => guest?.you.seat)).toEqual([null, null]);
    await playOut(table);
    expect([...late, ada, bob].map((guest) => guest?.you.seat)).toEqual([0, 1, 2, null]);

    await table.wait(COUNTDOWN_MS + 500);
    expect(statuses(big)).toEqual(['person', 'person', 'person']);
    expect([bob.closedFor, big.table.members.length, table.errors]).toEqual(['left', 4, []]);
  });

  it('plays on without whoever walks off or does nothing, and takes back one who returns in time', async () => {
    const [table, big, ada, bob, cleo, dan] = withGuests(await stand(4));
    await ada.ask({ type: 'start' });
    await Promise.all([bob.drop(), cleo.drop()]);
    await table.wait(AWAY_MS + 500);
    expect(statuses(big)).toEqual(['person', 'gone', 'gone', 'person']);
    const back = await table.join({ token: cleo.token });
    for (const _ of range(IDLE_MS / 1000)) {
      for (const guest of [ada, back]) await playPartyMove(guest);
      await table.wait(1000, 1000);
    }
    expect(statuses(big)).toEqual(['person', 'gone', 'person', 'gone']);
    await playOut(table, [ada, back]);
    expect([dan.closedFor, big.table.members.length]).toEqual(['left', 3]);
  });

  it('frees the screen when everybody has walked off, or a lone visitor never starts', async () => {
    const [table, big, ada] = withGuests(await stand(1));
    await ada.ask({ type: 'start' });
    await ada.drop();
    await table.wait(AWAY_MS + 500);
    const idler = await table.join();
    expect([big.table.stage, idler.you.seat]).toEqual(['lobby', 0]);
    await table.wait(IDLE_MS + 1000);
    expect([idler.closedFor, big.table.members.length]).toEqual(['left', 1]);
  });

  it('starts nothing while its big screen is away, which stays its host', async () => {
    const [table, big, ada] = withGuests(await stand(2));
    await big.drop();
    await table.wait(2 * IDLE_MS, 1000);
    expect([await ada.ask({ type: 'start' }), ada.you.seat, ada.table.host]).toEqual(['not-now', 0, big.you.member]);
    await table.join({ token: big.token });
    await table.wait(COUNTDOWN_MS + 500);
    expect(ada.table.stage).toBe('playing');
  });

  it('goes on with its round after a restart', async () => {
    const [table, big, ada] = withGuests(await stand(2));
    await ada.ask({ type: 'start' });
    await table.wait(6000);
    const [next, again] = withGuests(await table.resumed());
    expect(again.own.view).toEqual(big.own.view);
    await playOut(next);
    expect(next.errors).toEqual([]);
  });

  it('keeps rude names off the big screen', async () => {
    const [table, big, ada] = withGuests(await stand(1));
    await table.join({ name: 'Merde' });
    expect(await ada.ask({ type: 'rename', name: 'sh1t' })).toBe('rude');
    expect(big.table.members.map(({ name }) => name)).toEqual(['Guest 0', 'Guest 1', '?']);
  });

  it('lets its screen alone choose one title, and never becomes another kind of table', async () => {
    const [, big, ada] = withGuests(await stand(2));
    const setup = { type: 'setup', game: 'party', options: { only: 'munchkin' } } as const;
    expect([await ada.ask(setup), await big.ask({ type: 'setup', game: 'munchkin' })]).toEqual([
      'not-host',
      'malformed',
    ]);
    expect(await (await lobby('munchkin', 1)).guests[0]?.ask(setup)).toBe('malformed');
    await big.ask(setup);
    await ada.ask({ type: 'start' });
    expect(new Set((big.own.view as View).acts)).toEqual(new Set(['showdown']));
  });
});
