import { expect, it } from 'vitest';
import { crowdedTable, resume } from '../dobbelaars/tables';
import type { GamePage } from '../game-page';
import { useSite } from '../site';

const visit = useSite();
const STILL = { frozen: true, probed: true };
/** Resampling places a picture to a sixteenth of a pixel, and rounds differently under a clip. */
const SLACK = 16;

/** Stops the game's time, and counts the channels that change when the frame on show is painted again from nothing. */
async function staleChannels(game: GamePage): Promise<number> {
  const canvas = await game.page.evaluateHandle(() => {
    const { now } = performance;
    const stopped = performance.now();
    performance.now = () => stopped;
    const { width, height } = document.querySelector('canvas');
    const read = () => document.querySelector('canvas').getContext('2d').getImageData(0, 0, width, height).data;
    return { read, before: read(), restart: () => Object.assign(performance, { now }) };
  });
  // What has just stopped moving snaps to whole pixels.
  await game.settle();
  await canvas.evaluate((held) => {
    held.before = held.read();
    probe.lookAfresh();
  });
  await game.settle();
  expect(await game.page.evaluate(() => probe.lettering.size)).toBeGreaterThan(1);
  return canvas.evaluate(({ read, before, restart }, slack) => {
    restart();
    return read().reduce((count, value, index) => count + Number(Math.abs(value - before[index]) > slack), 0);
  }, SLACK);
}

it.each<[string, () => Promise<GamePage>]>([
  ['a Fight', () => visit('?dungeon=2&players=4&pace=printed&seed=paint&renderer=canvas', STILL)],
  ['a toss and its dialogs', () => resume(visit, crowdedTable('boss-round.rolling'), '&renderer=canvas', STILL)],
  ['a turn of Munchkin', () => visit('?game=munchkin&seed=paint&renderer=canvas', STILL)],
])('paints %s in patches just as it would be painted whole', async (_, open) => {
  const game = await open();
  for (let look = 0; look < 16; look++) {
    const move = look % 2 === 0 && (await game.buttons()).find(({ advances }) => advances);
    if (move) await game.page.mouse.click(move.x, move.y);
    for (const ms of [30, 110, 170]) await game.tick(ms);
    expect(await staleChannels(game), `look ${look}`).toBe(0);
  }
});
