import { PACK_PRICES, PRICES } from '../../src/progress/prices.ts';
import type { GameId } from '../../src/protocol/messages.ts';
import { PLACES, type Place } from '../../src/quests/adventure.ts';
import type { Entry } from '../../src/quests/floors.ts';

const QUESTS_A_FLOOR = 6;

/** The kind of reward that never shows at a title's table. */
export const UNUSED_REWARDS: Partial<Record<GameId, keyof typeof PRICES>> = { dobbelaars: 'back', naheulbeuk: 'dice' };

const placesOf = (game: GameId): Place[] => PLACES.filter((place) => place.game === game);

/** A title's quests in their usual order, six to a floor. A showdown of the whole castle stays one. */
export function floorsOf(game: GameId): Entry[][][] {
  const places = placesOf(game);
  return Array.from({ length: Math.ceil(places.length / QUESTS_A_FLOOR) }, (_, floor) => {
    const onFloor = places.slice(floor * QUESTS_A_FLOOR, (floor + 1) * QUESTS_A_FLOOR);
    const showdown = onFloor.findLast(({ isShowdown }) => isShowdown) ?? onFloor.at(-1);
    const others = onFloor.filter((place) => place !== showdown);
    const rows = [others.slice(0, 2), others.slice(2, 4), others.slice(4), showdown ? [showdown] : []];
    if (rows.some((row) => row.length === 0)) throw new Error(`The quests of ${game} do not fill floors of six.`);
    return rows.map((row) => row.map(({ id, test }) => ({ id, game, test })));
  });
}

/** Each costs the same share of the stars that there are to win. */
export function pricesOf(game: GameId) {
  const scaled = (stars: number): number => Math.ceil((stars * placesOf(game).length) / PLACES.length);
  const kinds = Object.entries(PRICES).filter(([kind]) => kind !== UNUSED_REWARDS[game]);
  const scaledAll = (prices: Record<string, number>): Record<string, number> =>
    Object.fromEntries(Object.entries(prices).map(([id, stars]) => [id, scaled(stars)]));
  return {
    PRICES: Object.fromEntries(kinds.map(([kind, prices]) => [kind, scaledAll(prices)])),
    PACK_PRICES: { [game]: PACK_PRICES[game].map(scaled) },
  };
}
