import type { Playout } from '../bots/simulate';
import type { BotLevel } from '../machines/bot-protocol';
import type { Game, GameTypes } from '../machines/game';
import type { CatalogueEntry } from '../platform/catalogue';
import type { Arguments } from './arguments';

export type Result = Omit<Playout<GameTypes>, 'match'> & { moves: number; winners: number[] | null; state: object };

/** What the command needs of a game. */
export interface CommandLineGame<Types extends GameTypes = GameTypes> {
  game: Game<Types>;
  journalLine(cue: Types['cue'], view: Types['view']): string | null;
  players: { min: number; max: number; usual: number };
  catalogue(): CatalogueEntry[];
  /** Reads the game's own options, and returns a function that plays one seed. */
  simulator(values: Arguments['values'], players: number, levels: BotLevel[]): (seed: string) => Result;
}

export function resultOf<Types extends GameTypes>({ match, ...playout }: Playout<Types>): Result {
  return { ...playout, moves: match.moves, winners: match.winners, state: match.position };
}
