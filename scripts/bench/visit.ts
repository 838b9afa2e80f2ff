import type { GamePage } from '../../tests/browser/game-page';

/** Measures a page and closes it. A page that reported an error gives no figure. */
export async function whileOpen<Result>(
  opening: Promise<GamePage>,
  measure: (game: GamePage) => Promise<Result>,
): Promise<Result> {
  const game = await opening;
  try {
    const result = await measure(game);
    if (game.errors.length > 0) throw new Error(game.errors.join('\n'));
    return result;
  } finally {
    await game.close();
  }
}
