import { type Playout, playOut } from '../bots/simulate';
import type { BotLevel } from '../machines/bot-protocol';
import type { Game, GameTypes, Position } from '../machines/game';
import type { MatchSetup } from '../machines/match';
import type { CatalogueEntry } from '../platform/catalogue';
import type { Arguments } from './arguments';
import type { Balance } from './balance/plan';

export type Result<Types extends GameTypes = GameTypes> = Omit<Playout<Types>, 'match'> & {
  moves: number;
  winners: number[] | null;
  cues: Types['cue'][];
  state: Position<Types['state']>;
};

/** What the command needs of a game. */
export interface CommandLineGame<Types extends GameTypes = GameTypes> {
  game: Game<Types>;
  journalLine(cue: Types['cue'], view: Types['view']): string | null;
  players: { min: number; max: number; usual: number };
  catalogue(): CatalogueEntry[];
  balance: Balance<Types>;
  /** Reads the game's own options, and returns a function that plays one seed. */
  simulator(values: Arguments['values'], players: number, levels: BotLevel[]): (seed: string) => Result<Types>;
}

export function resultOf<Types extends GameTypes>(setup: MatchSetup<Types>): Result<Types> {
  const cues: Types['cue'][] = [];
  const { match, ...playout } = playOut(setup, ({ opening }) => {
    cues.push(...opening);
    return (heard) => cues.push(...heard);
  });
  return { ...playout, moves: match.moves, winners: match.winners, cues, state: match.position };
}
