import { createInstance } from 'i18next';
import common from '../assets/locales/en/common.json';

export const LANGUAGES = ['en'] as const;
export type Language = (typeof LANGUAGES)[number];

export type Translate = (key: string, values?: Record<string, string | number | boolean | undefined>) => string;

const i18n = createInstance();
void i18n.init({
  lng: 'en',
  fallbackLng: 'en',
  defaultNS: 'common',
  fallbackNS: 'common',
  resources: { en: { common } },
  initAsync: false,
  // Text reaches the page as textContent or canvas text, never as HTML.
  interpolation: { escapeValue: false },
  parseMissingKeyHandler: (key) => {
    console.error(`The text "${key}" is missing.`);
    return key;
  },
});

/** Registers a game's own texts, and returns a translator that falls back on the common ones. */
export function translatorFor(namespace: string, english: object): Translate {
  i18n.addResourceBundle('en', namespace, english);
  return (key, values) => i18n.t(key, { ns: namespace, count: values?.count as number | undefined, replace: values });
}

export const t: Translate = translatorFor('common', common);

/** Names are stored as they stand mid-sentence ("the Dwarf"). */
export const sentence = (text: string): string =>
  text.replace(/(^|(?<!\.)[.!?] )(\p{Ll})/gu, (_, before: string, letter: string) => before + letter.toUpperCase());

export const listOf = (items: readonly string[], type: 'conjunction' | 'disjunction' = 'conjunction'): string =>
  new Intl.ListFormat(i18n.language === 'en' ? 'en-GB' : i18n.language, { type }).format(items);

export const dateText = (iso: string): string =>
  new Date(iso).toLocaleString(i18n.language === 'en' ? 'en-GB' : i18n.language, {
    dateStyle: 'medium',
    timeStyle: 'short',
  });
