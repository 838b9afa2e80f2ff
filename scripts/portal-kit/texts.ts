import { readFileSync } from 'node:fs';
import type { GameId } from '../../src/protocol/messages.ts';
import { overlaid, overlayFor } from '../vite/portal-names.ts';

/** What a build presents: one title, or all of them. */
export type Subject = GameId | 'all';

interface CommonTexts {
  title: string;
  games: Record<GameId, { name: string; blurb: string }>;
}

interface KitTexts {
  /** A title alone also has its own line on the title screen, and in the credits. */
  subjects: Record<Subject, { pitch: string; features: string[]; tagline?: string; credit?: string }>;
  controls: string;
}

function textsOf<Texts>(language: string, path: string, file: string): Texts {
  const written = JSON.parse(readFileSync(new URL(`../../src/assets/locales/${path}`, import.meta.url), 'utf8'));
  return overlaid(file, written, overlayFor(language)) as Texts;
}

/** These and the kit's come with the portals' names. */
export const commonTexts = (language: string): CommonTexts =>
  textsOf(language, `${language}/common.json`, 'common.json');
export const kitTexts = (language: string): KitTexts => textsOf(language, `portal-kit/${language}.json`, 'kit');

export function nameOf(subject: Subject, language = 'en'): string {
  const { title, games } = commonTexts(language);
  return subject === 'all' ? title : games[subject].name;
}

/** Plain text, to paste into a portal's form. */
export function descriptionOf(subject: Subject, language: string): string {
  const { subjects, controls } = kitTexts(language);
  const { pitch, features } = subjects[subject];
  const list = features.map((feature) => `- ${feature}`).join('\n');
  return `${[nameOf(subject, language), pitch, list, controls].join('\n\n')}\n`;
}
