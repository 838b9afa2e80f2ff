import { LANGUAGES } from '../../src/platform/language.ts';
import type { PortalName } from '../portals.ts';
import { drawCovers } from './covers.ts';
import { takeScreenshots } from './screenshots.ts';
import { descriptionOf, type Subject } from './texts.ts';

/** All that a portal's form asks for beside the zip, by file name. `site` is the folder of the portal's build. */
export async function drawKit(portal: PortalName, subject: Subject, site: string): Promise<Record<string, Buffer>> {
  const descriptions = LANGUAGES.map((language) => [
    `description-${language}.txt`,
    Buffer.from(descriptionOf(subject, language)),
  ]);
  return {
    ...(await drawCovers(portal, subject)),
    ...(await takeScreenshots(site, subject)),
    ...Object.fromEntries(descriptions),
  };
}
