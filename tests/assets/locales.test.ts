import { readdirSync, readFileSync } from 'node:fs';
import { describe, expect, it } from 'vitest';
import { FORMATTERS } from '../../src/platform/grammar';
import { LANGUAGES } from '../../src/platform/language';

const GAMES = ['naheulbeuk', 'dobbelaars', 'munchkin'];
const NAMESPACES = ['common', 'stand', 'adventure', 'online', 'party', ...GAMES];
/** A gender or another context, then a plural form. */
const FORMS = ['', '_m', '_f', '_n', '_p', '_fp'].flatMap((context) =>
  ['', '_zero', '_one', '_many', '_other'].map((plural) => context + plural),
);
const FORM = new RegExp(`(${FORMS.join('|')})$`);
/** Shorter texts may well read the same in two languages. */
const SENTENCE_WORDS = 6;

type Texts = Record<string, string>;

const flatten = (value: unknown, path: string[] = []): [string, string][] =>
  typeof value === 'string'
    ? [[path.join('.'), value]]
    : Object.entries(value as object).flatMap(([key, inner]) => flatten(inner, [...path, key]));

async function textsOf(language: string, namespace: string): Promise<Texts> {
  const file = [...GAMES, 'adventure'].includes(namespace) ? `${namespace}/index.ts` : `${namespace}.json`;
  const loaded = await import(/* @vite-ignore */ `../../src/assets/locales/${language}/${file}`);
  return Object.fromEntries(flatten(loaded.default).filter(([key]) => !key.endsWith('.gender')));
}

const stemOf = (key: string): string => key.replace(FORM, '');
const stems = (texts: Texts): string[] => [...new Set(Object.keys(texts).map(stemOf))];
const formsOf = (texts: Texts, stem: string): string[] => FORMS.flatMap((form) => texts[stem + form] ?? []);
const slotsIn = (texts: string[]): string[] =>
  [...new Set(texts.flatMap((text) => [...text.matchAll(/\{\{(\w+)/g)].map(([, slot]) => slot ?? '')))]
    .filter((slot) => slot !== 'count')
    .sort();

/** The code that may use a namespace: a game's texts are no other game's. */
function codeFor(namespace: string): string {
  const strangers = GAMES.includes(namespace) ? GAMES.filter((game) => game !== namespace) : [];
  return readdirSync('src', { recursive: true, encoding: 'utf8' })
    .filter((file) => /\.tsx?$/.test(file) && !strangers.some((game) => file.includes(game)))
    .map((file) => readFileSync(`src/${file}`, 'utf8'))
    .join('\n');
}

/** A key is in use when the code names it, or builds it from a template and words that the code holds. */
function usageIn(code: string): (key: string) => boolean {
  const literals = new Set([...code.matchAll(/'([\w.-]+)'|\$t\(([\w.-]+)/g)].map((found) => found[1] ?? found[2]));
  const words = new Set(code.match(/[\w-]+/g));
  const templates = [...code.matchAll(/`((?:[\w.-]|\$\{[^{}`]*\})+)`/g)]
    .map(([, body = '']) => body.replaceAll(/\$\{[^{}]*\}/g, '*'))
    .filter((body) => /[a-z]\.|\.[a-z]/.test(body))
    .map((body) => new RegExp(`^${body.replaceAll('.', '\\.').replaceAll('*', '(.+?)')}$`));
  const isKnown = (part: string): boolean => part.split('.').every((word) => words.has(word) || /^\d+$/.test(word));
  return (key) => literals.has(key) || templates.some((template) => template.exec(key)?.slice(1).every(isKnown));
}

describe.each(NAMESPACES)('the %s texts', (namespace) => {
  it('are all in use', async () => {
    const english = await textsOf('en', namespace);
    const isUsed = usageIn(
      `${codeFor(namespace)}\n${Object.values(english)
        .join()
        .match(/\$t\([\w.-]+/g)}`,
    );
    expect(stems(english).filter((key) => !isUsed(key))).toEqual([]);
  });

  describe.each(LANGUAGES.filter((language) => language !== 'en'))('in %s', (language) => {
    const both = (): Promise<[Texts, Texts]> => Promise.all([textsOf('en', namespace), textsOf(language, namespace)]);

    it('have the keys of the English, no more and no fewer', async () => {
      const [english, own] = await both();
      expect(stems(english).filter((key) => formsOf(own, key).length === 0)).toEqual([]);
      expect(stems(own).filter((key) => formsOf(english, key).length === 0)).toEqual([]);
    });

    it('keep every slot, plural form and formatter sound', async () => {
      const [english, own] = await both();
      const differing = stems(own).filter(
        (key) => `${slotsIn(formsOf(own, key))}` !== `${slotsIn(formsOf(english, key))}`,
      );
      const halfPlurals = Object.keys(own).filter(
        (key) =>
          /_(one|other)$/.test(key) && ['_one', '_other'].some((form) => !(key.replace(/_(one|other)$/, form) in own)),
      );
      const formatters = Object.values(own).flatMap((text) => [...text.matchAll(/\{\{\w+,([^}]+)\}\}/g)]);
      const unknown = formatters
        .flatMap(([, names = '']) => names.split(','))
        .filter((name) => !FORMATTERS[name.trim()]);
      expect({ differing, halfPlurals, unknown }).toEqual({ differing: [], halfPlurals: [], unknown: [] });
    });

    it('leave no sentence in English', async () => {
      const [english, own] = await both();
      const isSentence = (text: string): boolean =>
        (text.replaceAll(/\{\{.*?\}\}|\$t\(.*?\)/g, '').match(/\p{L}+/gu)?.length ?? 0) >= SENTENCE_WORDS;
      expect(Object.keys(own).filter((key) => own[key] === english[key] && isSentence(own[key] ?? ''))).toEqual([]);
    });
  });
});

it('every key that the code names outright has a text', async () => {
  const known = new Set((await Promise.all(NAMESPACES.map((namespace) => textsOf('en', namespace)))).flatMap(stems));
  const named = [...codeFor('common').matchAll(/\bt\(\s*'([\w.-]+)'/g)].map(([, key = '']) => key);
  expect(named.length).toBeGreaterThan(300);
  expect(named.filter((key) => !known.has(key))).toEqual([]);
});
