import { describe, expect, it } from 'vitest';
import { floorsOf, pricesOf } from '../../scripts/portal-kit/one-title';
import { descriptionOf } from '../../scripts/portal-kit/texts';
import { LANGUAGES } from '../../src/platform/language';
import { GAME_IDS } from '../../src/protocol/messages';
import { PLACES } from '../../src/quests/adventure';
import { BORROWED } from '../browser/hosts/borrowed-names';

const NAMES = { naheulbeuk: 'Blunderkeep', dobbelaars: 'Bootquest', munchkin: 'Lootlings' };
const borrowed = new RegExp(`\\b(${BORROWED.join('|')})s?\\b`);

describe.each(GAME_IDS)('%s alone', (game) => {
  const own = PLACES.filter((place) => place.game === game).map(({ id }) => id);

  it('has each of its quests once, from its usual first, with no empty row', () => {
    const ids = floorsOf(game).flatMap((rows) => rows.flat().map(({ id }) => id));
    expect([ids[0], ids.toSorted()]).toEqual([own[0], own.toSorted()]);
    for (const rows of floorsOf(game)) expect(rows.map(({ length }) => length)).toEqual([2, 2, 1, 1]);
  });

  it('prices its last reward at all its stars, and only its own packs', () => {
    const { PRICES, PACK_PRICES } = pricesOf(game);
    const prices = [...Object.values(PRICES), ...Object.values(PACK_PRICES)].flatMap((kind) => Object.values(kind));
    expect([Math.min(...prices) > 0, Math.max(...prices)]).toEqual([true, own.length * 3]);
    expect(Object.keys(PACK_PRICES)).toEqual([game]);
  });

  it.each(LANGUAGES)('is described in %s by its own name only', (language) => {
    const text = descriptionOf(game, language);
    expect(Object.values(NAMES).filter((name) => text.includes(name))).toEqual([NAMES[game]]);
    expect(text + descriptionOf('all', language)).not.toMatch(borrowed);
  });
});
