import { expect, it } from 'vitest';
import { range, unique } from '../../../src/lib/lists';
import { asKind, cardOf, EVERY_CARD } from '../../../src/rules/munchkin/cards';
import { axeFaults } from '../axe';
import { layoutFaults } from '../layout-check';
import { type Friend, useFriends, WHOLE_GAME_MS } from '../online/friends';
import { SMALL_UPRIGHT } from '../site';

const friends = useFriends({ stand: true, host: '127.0.0.1' });
const SHOTS = unique(EVERY_CARD.filter((card) => asKind(card, 'shot')).map((card) => cardOf(card).id));
const ON_PHONE = { viewport: SMALL_UPRIGHT, hasTouch: true };

/** Every WebSocket message that a page gets from its next load on. MessagePack leaves its strings as they are. */
function overhear({ page }: Friend): string[] {
  const messages: string[] = [];
  page.on('websocket', (socket) =>
    socket.on('framereceived', ({ payload }) => messages.push(payload.toString('latin1'))),
  );
  return messages;
}

const shotsIn = (messages: string[]): string[] =>
  SHOTS.filter((id) => messages.some((message) => message.includes(id)));
const labels = async (page: Friend, prefix: string): Promise<string[]> =>
  (await page.buttons()).filter(({ key }) => key.startsWith(prefix)).map(({ label }) => label);

/** Makes any move but a showdown's, and answers "Still there?". */
const playOn = ({ page }: Friend): Promise<void> =>
  page.evaluate(() => {
    const moves = '[data-key="here"], [data-screen="playing"] [data-move]:not([data-key*=":target:"])';
    setInterval(() => document.querySelector<HTMLElement>(moves)?.click(), 400);
  });

async function tap(phone: Friend, selector: string): Promise<void> {
  await phone.page.locator(`#controls > ${selector}:not([data-new])`).first().tap();
  await phone.settle();
}

it('plays a party round on one big screen and four phones, as one leaves and a fifth queues', {
  timeout: WHOLE_GAME_MS,
}, async () => {
  const big = await friends().visit('?mode=stand');
  const toBig = overhear(big);
  await big.waitFor(big.page.locator('html[data-table]'));
  const code = await big.attribute('table');
  await big.open('?mode=stand');
  await big.until('table', code ?? '');

  const phones: Friend[] = [];
  for (const _ of range(5)) phones.push(await friends().visit(`?table=${code}`, ON_PHONE));
  const [ada, bob, cleo, leaver, fifth] = phones as [Friend, Friend, Friend, Friend, Friend];
  const [four, three] = [phones.slice(0, 4), phones.slice(0, 3)];
  const toAda = overhear(ada);
  await Promise.all(four.map((phone) => tap(phone, '[data-move]')));
  await big.until('phase', 'fight');
  await Promise.all(four.map((phone) => phone.until('screen', 'playing')));
  const seats = await Promise.all(four.map((phone) => phone.attribute('seat')));
  expect(seats.toSorted()).toEqual(['0', '1', '2', '3']);
  expect([await big.attribute('seat'), (await big.buttons()).filter(({ advances }) => advances)]).toEqual([null, []]);
  await ada.until('phase', 'fight');
  expect((await ada.keys()).filter((key) => !key.startsWith(`${seats[0]}:`))).toEqual(['pause']);

  await Promise.all(three.map(playOn));
  await leaver.close();
  await tap(fifth, '[data-move]');
  await fifth.waitFor(fifth.page.getByRole('button', { name: 'You play in the next round' }));
  expect([await fifth.attribute('seat'), await layoutFaults(fifth)]).toEqual([null, []]);
  await big.control(`plate:${seats[3]}`).waitFor({ state: 'detached' });

  // Cards stay face down for as long as one of them is held back, or the clock runs.
  await big.until('phase', 'showdown', 150_000);
  await tap(ada, `[data-key$=":target:${seats[1]}"]`);
  await tap(bob, `[data-key$=":target:${seats[1]}"]`);
  const isFaceUp = (message: string): boolean => message.includes('showdown.turning');
  await expect.poll(() => toBig.some(isFaceUp), { timeout: 60_000 }).toBe(true);
  const turnedAt = toBig.findIndex(isFaceUp);
  expect(shotsIn(toAda).length, "a phone's own hand can be overheard").toBeGreaterThan(0);
  expect(shotsIn(toBig.slice(0, turnedAt)), 'before the cards are turned').toEqual([]);

  await big.until('phase', 'podium');
  expect(shotsIn(toBig).length, 'the two that were laid, and none of the rest').toBeOneOf([1, 2]);
  const [steps, [board = '']] = [await labels(big, 'step:'), await labels(big, 'board')];
  expect(steps).toHaveLength(3);
  for (const step of steps) expect(board).toContain(step.replace(/^\d\. (.*), (\d+)\.$/, '$1 $2'));
  expect([await axeFaults(big.page), await layoutFaults(big)]).toEqual([[], []]);

  await fifth.until('seat', '0');
  await tap(cleo, '[data-key="again"]');
  await big.until('phase', 'briefing');
  await Promise.all([fifth, cleo].map((phone) => phone.until('screen', 'playing')));
  expect([await ada.attribute('screen'), await ada.attribute('seat')]).toEqual(['lobby', null]);
});

it('opens party rounds on any screen with a server, where a lone player gets bots', async () => {
  const big = await friends().visit('');
  await big.press('friends');
  await big.page.locator('.page button:not([data-new])', { hasText: 'Party round' }).click();
  await big.waitFor(big.page.locator('html[data-table]'));
  await big.open(big.page.url());
  await big.until('game', 'party');
  const phone = await friends().visit(`?table=${await big.attribute('table')}`, ON_PHONE);
  await tap(phone, '[data-key="join"]');
  await tap(phone, '[data-key="start"]');
  await big.until('phase', 'fight');
  expect(await labels(big, 'plate:')).toHaveLength(3);
  await tap(phone, '[data-key="pause"]');
  await tap(phone, '[data-key="quit"]');
  await Promise.all([phone.until('screen', 'title'), big.until('screen', 'lobby')]);
});
