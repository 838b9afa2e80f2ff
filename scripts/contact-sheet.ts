import { mkdir, writeFile } from 'node:fs/promises';
import { dirname, resolve } from 'node:path';
import { fileURLToPath } from 'node:url';
import { parseArgs } from 'node:util';
import { createServer } from 'vite';
import type { Sheet } from './contact-sheet/sheet.ts';
import { launchChromium } from './find-chromium.mjs';
import { gameIcons } from './vite/game-icons.ts';

const USAGE = 'Usage: tsx scripts/contact-sheet.ts [OUT.png] [--portrait] [--rooms 5,12,title]';
const ROOT = fileURLToPath(new URL('..', import.meta.url));

async function render(names: string[] | undefined, portrait: boolean): Promise<Sheet> {
  const server = await createServer({
    root: ROOT,
    configFile: false,
    cacheDir: '.cache/contact-sheet-vite',
    logLevel: 'error',
    plugins: [gameIcons()],
    optimizeDeps: { noDiscovery: true },
    server: { host: '127.0.0.1', port: 0, hmr: false, watch: null },
  });
  try {
    await server.listen();
    const browser = await launchChromium();
    try {
      const page = await browser.newPage();
      await page.goto(`${server.resolvedUrls?.local[0]}scripts/contact-sheet/index.html`);
      return await page.evaluate<Sheet>(
        `import('./sheet.ts').then((sheet) => sheet.drawSheet(${portrait}, ${JSON.stringify(names)}))`,
      );
    } finally {
      await browser.close();
    }
  } finally {
    await server.close();
  }
}

async function main(): Promise<void> {
  const { values, positionals } = parseArgs({
    allowPositionals: true,
    options: { portrait: { type: 'boolean', default: false }, rooms: { type: 'string' } },
  });
  if (positionals.length > 1) throw new Error('Name one output file at most.');
  const out = positionals[0] ?? resolve(ROOT, '.cache/contact-sheet.png');
  const { png, costs } = await render(values.rooms?.split(','), values.portrait);
  await mkdir(dirname(out), { recursive: true });
  await writeFile(out, Buffer.from(png, 'base64'));
  const times = costs.toSorted((a, b) => a.bakeMs - b.bakeMs);
  const [median, slowest] = [times[Math.floor(times.length / 2)], times.at(-1)];
  console.log(`Drew ${costs.length} rooms to ${out}.`);
  console.log(
    `Bake at 1280x720, best of 3: median ${median?.bakeMs} ms, slowest ${slowest?.bakeMs} ms (${slowest?.name}).`,
  );
}

main().catch((error: unknown) => {
  console.error(`${error instanceof Error ? error.message.split('\n')[0] : error}\n${USAGE}`);
  process.exitCode = 1;
});
