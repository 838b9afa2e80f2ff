import type { Button } from '../game-page';

/** Ends every Fight at once and rests when it can: the quickest way through a game, and to a death. */
export const givingUp = (moves: Button[]): Button | undefined =>
  moves.find(({ key }) => ['vote:rest', 'surrender', 'end'].includes(key)) ?? moves[0];
