import type { Plugin } from 'vite';
import { PRICES } from '../../src/progress/prices.ts';
import { GAME_IDS, type GameId } from '../../src/protocol/messages.ts';
import { floorsOf, pricesOf, UNUSED_REWARDS } from '../portal-kit/one-title.ts';
import { commonTexts, kitTexts, nameOf } from '../portal-kit/texts.ts';

const LOCALE_FILE = /^assets\/locales\/([a-z]{2})\/(.+)\.json$/;
const STAND_ENTRY = /^scenes\/(stand\/index|\w+\/stand-rounds)\.ts$/;
/** The Tests are this title's. */
const HAS_TESTS: GameId = 'naheulbeuk';

type Texts = { [key: string]: Texts };

const sourcePath = (id: string): string => id.split('/src/').slice(1).at(-1) ?? '';
const exporting = (values: object): string =>
  Object.entries(values)
    .map(([name, value]) => `export const ${name} = ${JSON.stringify(value)};`)
    .join('\n');

/** By path in `src`, the code that takes a module's place. */
function replacementsFor(game: GameId): Record<string, string> {
  const unused = UNUSED_REWARDS[game];
  const covers = GAME_IDS.filter((other) => other !== game).map((other) => [
    `assets/art/${other}/cover.ts`,
    exporting({ [`${other}Cover`]: null }),
  ]);
  return {
    'quests/floors.ts': exporting({ FLOORS: floorsOf(game) }),
    'progress/prices.ts': exporting(pricesOf(game)),
    'assets/art/castle/cast.ts': `export { CAST } from '../${game}/castle-cast';`,
    ...(unused === 'back' && { 'assets/art/rewards/backs.ts': exporting({ BACK_PATTERNS: {} }) }),
    ...(unused === 'dice' && { 'assets/art/rewards/dice.ts': exporting({ DICE_SETS: {} }) }),
    ...Object.fromEntries(covers),
  };
}

/** One locale file, less what belongs to the other titles. */
function textsFor(game: GameId, language: string, file: string, json: string): Texts {
  const others = GAME_IDS.filter((other) => other !== game);
  const unused = UNUSED_REWARDS[game];
  const { title, games } = commonTexts(language);
  const texts = JSON.parse(json.replaceAll(title, games[game].name));
  const drop = (from: Texts, keys: readonly string[]): void => {
    for (const key of keys) delete from[key];
  };
  const owner = file === 'adventure/trials' ? HAS_TESTS : others.find((other) => file === `adventure/${other}`);
  if (owner && owner !== game) return { quests: {}, conditions: {} };
  if (file === 'common') {
    drop(texts.games, others);
    const { tagline, credit } = kitTexts(language).subjects[game];
    texts.tagline = tagline;
    texts.credits.games.text = credit;
  }
  if (file === 'adventure/rewards') {
    drop(texts.packs, others);
    drop(texts, unused ? Object.keys(PRICES[unused]) : []);
  }
  if (file === 'adventure/castle') drop(texts.floors, Object.keys(texts.floors).slice(floorsOf(game).length));
  if (file === 'adventure/screens' && game !== HAS_TESTS) drop(texts.quick, ['tests', 'kinds']);
  return texts;
}

/** Builds one title alone. It comes after `portalNames`, and fails the build if another title's module gets in. */
export function onlyGame(game: GameId): Plugin {
  const replacements = replacementsFor(game);
  const isOthers = (path: string): boolean => GAME_IDS.some((id) => id !== game && path.includes(`/${id}/`));
  const emptied = new Set<string>();
  return {
    name: 'only-game',
    enforce: 'pre',
    transform(code, id) {
      const path = id.includes('/node_modules/') ? '' : sourcePath(id);
      const [, language, file] = LOCALE_FILE.exec(path) ?? [];
      if (path === 'lib/only-game.ts') return code.replace('= undefined;', `= '${game}';`);
      if (replacements[path]) {
        emptied.add(id);
        return replacements[path];
      }
      // The list of games and the page's entry fetch these on demand, which they now never do.
      if (STAND_ENTRY.test(path) || (isOthers(path) && /^(scenes|quests)\//.test(path))) {
        emptied.add(id);
        return 'export {};';
      }
      return language && file ? JSON.stringify(textsFor(game, language, file, code)) : undefined;
    },
    transformIndexHtml: (html) =>
      html
        .replaceAll(nameOf('all'), nameOf(game))
        .replace(/(name="description" content=")[^"]*/, `$1${commonTexts('en').games[game].blurb}`),
    generateBundle(_, bundle) {
      const ids = Object.values(bundle).flatMap((file) => (file.type === 'chunk' ? file.moduleIds : []));
      const strays = ids
        .filter((id) => !emptied.has(id) && !id.includes('/node_modules/'))
        .map(sourcePath)
        .filter(isOthers);
      if (strays.length > 0) this.error(`A build of ${game} alone would hold ${strays.join(', ')}.`);
    },
  };
}
