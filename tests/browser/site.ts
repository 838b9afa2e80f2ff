import { once } from 'node:events';
import { createServer } from 'node:http';
import sirv from 'sirv';
import { launchChromium } from '../../scripts/find-chromium.mjs';

export const WIDE = { width: 1280, height: 720 };
export const PHONE = { width: 390, height: 844 };
const FOLDER = '/some/folder';

/** Serves the built site from a sub-folder, as a portal would, and opens it in Chromium. `SITE` names another build. */
export async function openSite() {
  const files = sirv(process.env.SITE ?? 'dist');
  const server = createServer((request, response) => {
    request.url = request.url.startsWith(FOLDER) ? request.url.slice(FOLDER.length) : '/outside';
    files(request, response);
  }).listen(0, '127.0.0.1');
  await once(server, 'listening');
  const address = `http://127.0.0.1:${server.address().port}${FOLDER}/`;
  const browser = await launchChromium();

  async function visit(query = '', { before, ...options } = {}) {
    const context = await browser.newContext({ viewport: WIDE, ...options });
    const page = await context.newPage();
    const errors = [];
    const clipped = [];
    page.setDefaultTimeout(30_000);
    page.on('pageerror', (error) => errors.push(error.stack ?? error.message));
    page.on('request', (request) => /^(blob|data):/.test(request.url()) || request.url().startsWith(address) || errors.push(request.url()));
    page.on('console', (message) => {
      if (message.type() === 'error') errors.push(message.text());
      if (message.text().startsWith('Clipped text')) clipped.push(message.text());
    });
    await before?.(page);
    await page.goto(address + query);
    await page.waitForSelector('html[data-phase]');
    return gamePage(page, errors, clipped);
  }

  async function close() {
    await browser.close();
    server.close();
  }

  return { address, visit, close };
}

function gamePage(page, errors, clipped) {
  const control = (key) => page.locator(`#controls [data-key="${key}"]`);
  const middleOf = async (locator) => {
    const { x, y, width, height } = await locator.boundingBox();
    return { x: x + width / 2, y: y + height / 2 };
  };
  return {
    page,
    errors,
    clipped,
    control,
    middleOf,
    press: (key) => control(key).click(),
    attribute: (name) => page.locator('html').getAttribute(`data-${name}`),
    until: (name, value, timeout) => page.waitForSelector(`html[data-${name}="${value}"]`, { timeout }),
    journal: async () => (await page.locator('#journal p').allTextContents()).join('\n'),
    heard: (pattern, timeout) => page.locator('#journal p').filter({ hasText: pattern }).first().waitFor({ state: 'attached', timeout }),
    keys: () => page.$$eval('#controls > button', (buttons) => buttons.map((button) => button.dataset.key)),
    close: () => page.context().close(),

    /** Clicks, with the real mouse, a button that advances the game. False when there is none just now. */
    async move(choose = (moves) => moves[0]) {
      const moves = await page.$$eval('#controls [data-move]', (buttons) =>
        buttons.map((button) => {
          const { x, y, width, height } = button.getBoundingClientRect();
          return { key: button.dataset.key, label: button.ariaLabel, x: x + width / 2, y: y + height / 2 };
        }),
      );
      const chosen = moves.length > 0 && choose(moves);
      if (chosen) await page.mouse.click(chosen.x, chosen.y);
      await page.evaluate(() => new Promise((done) => requestAnimationFrame(() => requestAnimationFrame(done))));
      return Boolean(chosen);
    },

    async drag(from, to) {
      const [start, end] = [await middleOf(from), await middleOf(to)];
      await page.mouse.move(start.x, start.y);
      await page.mouse.down();
      await page.mouse.move(end.x, end.y, { steps: 6 });
      await page.mouse.up();
    },
  };
}
