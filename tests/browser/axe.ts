import axe from 'axe-core';
import type { Page } from 'playwright-core';

/** What axe finds on the page as it stands. It gets the real timer, since the page's clock may be frozen. */
export async function axeFaults(page: Page): Promise<string[]> {
  if (!(await page.evaluate(() => 'axe' in globalThis)))
    await page.evaluate(`((setTimeout) => { ${axe.source} })(globalThis.probe?.setTimeout ?? setTimeout)`);
  const { violations } = await page.evaluate<axe.AxeResults>('axe.run({ resultTypes: ["violations"] })');
  return violations.flatMap(({ id, nodes }) => nodes.map(({ target }) => `axe: ${id} at ${target}`));
}
