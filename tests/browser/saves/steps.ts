import { GAMES } from '../../../src/scenes/games';
import type { GamePage } from '../game-page';
import type { Visit, VisitOptions } from '../site';

export const GAME_IDS = GAMES.map(({ id }) => id);

export const savedState = (game: GamePage, id: string) =>
  game.page.evaluate(
    (key) => JSON.parse(localStorage.getItem(key) ?? '').data.checkpoint.position.context,
    `dungeon-night:${id}:save`,
  );

/** Makes this many presses that advance the game, waiting for bots and animations between them. */
export async function playMoves(game: GamePage, count: number): Promise<void> {
  for (let made = 0; made < count; made++) {
    await game.waitFor(game.page.locator('#controls [data-move]'));
    await game.move();
  }
}

/** The first Fight of the first dungeon, with its clock just started. */
export async function intoAFight(visit: Visit, more = '', options: VisitOptions = {}): Promise<GamePage> {
  const game = await visit(`?game=naheulbeuk&seed=fault&hero=dwarf${more}`, { frozen: true, ...options });
  for (const key of ['vote:bash', 'proceed', 'ready']) await game.press(key);
  await game.heard(/^Fight!$/);
  return game;
}
