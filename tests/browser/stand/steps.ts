import { type GamePage, LONGEST_FRAME_MS } from '../game-page';

/** Holds the mouse down in a corner for this long. */
export async function holdCorner(game: GamePage, ms: number): Promise<void> {
  await game.page.mouse.move(8, 8);
  await game.page.mouse.down();
  await game.tick(ms);
  await game.page.mouse.up();
  await game.settle();
}

/** Presses whatever advances the round, until it is over. */
export async function playRound(game: GamePage): Promise<void> {
  while ((await game.attribute('screen')) === 'playing') {
    if (!(await game.move())) await game.tick(LONGEST_FRAME_MS);
  }
}
