import { existsSync, readFileSync } from 'node:fs';
import type { Plugin } from 'vite';

const FOLDER = new URL('../../src/assets/locales/portal-names/', import.meta.url);
const LOCALE_FILE = /\/src\/assets\/locales\/([a-z]{2})\/(.+\.json)$/;

export interface Overlay {
  /** Whole words, replaced wherever they stand, as written and in capitals. */
  names: Record<string, string>;
  /** Whole texts, by locale file and dotted key. */
  texts?: Record<string, Record<string, string>>;
}

type Texts = string | Texts[] | { [key: string]: Texts };

const readOverlay = (name: string): Overlay => JSON.parse(readFileSync(new URL(`${name}.json`, FOLDER), 'utf8'));

export function overlayFor(language: string): Overlay {
  if (!existsSync(new URL(`${language}.json`, FOLDER)))
    throw new Error(`A portal build needs src/assets/locales/portal-names/${language}.json.`);
  const own = readOverlay(language);
  return { ...own, names: { ...readOverlay('every-language').names, ...own.names } };
}

function renamer(names: Overlay['names']): (text: string) => string {
  const pairs = Object.entries(names);
  const table = new Map([...pairs.map(([from, to]) => [from.toUpperCase(), to.toUpperCase()] as const), ...pairs]);
  const longestFirst = [...table.keys()].sort((first, second) => second.length - first.length);
  const words = longestFirst.map((name) => name.replace(/[\\^$.*+?()[\]{}|]/g, '\\$&')).join('|');
  // Placeholders and references are matched first, and so pass unchanged.
  const pattern = new RegExp(`\\{\\{.*?\\}\\}|\\$t\\(.*?\\)|(?<!\\p{L})(?:${words})(?!\\p{L})`, 'gu');
  return (text) => text.replace(pattern, (found) => table.get(found) ?? found);
}

/** One locale file with the overlay laid over it. Keys stay as they are. */
export function overlaid(file: string, texts: Texts, overlay: Overlay): Texts {
  const rename = renamer(overlay.names);
  const unused = new Map(Object.entries(overlay.texts?.[file] ?? {}));
  function visit(value: Texts, path: string[]): Texts {
    if (Array.isArray(value)) return value.map((item, index) => visit(item, [...path, String(index)]));
    if (typeof value !== 'string')
      return Object.fromEntries(Object.entries(value).map(([key, item]) => [key, visit(item, [...path, key])]));
    const whole = unused.get(path.join('.'));
    unused.delete(path.join('.'));
    return whole ?? rename(value);
  }
  const result = visit(texts, []);
  if (unused.size > 0)
    throw new Error(`The portal names replace what ${file} lacks: ${[...unused.keys()].join(', ')}.`);
  return result;
}

/** Replaces borrowed names as the locale files are read, so that none reaches the bundle. */
export function portalNames(): Plugin {
  return {
    name: 'portal-names',
    enforce: 'pre',
    transform: {
      filter: { id: LOCALE_FILE },
      handler(code, id) {
        const [, language = '', file = ''] = LOCALE_FILE.exec(id) ?? [];
        return { code: JSON.stringify(overlaid(file, JSON.parse(code), overlayFor(language))), map: null };
      },
    },
  };
}
