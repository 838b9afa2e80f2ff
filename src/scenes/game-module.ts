import type { AppEvent } from '../machines/app';
import type { Passage } from '../pages/elements';
import type { Parameters } from '../platform/parameters';
import type { Screen, Stage } from './kit/screen';

/** What a game's screens may ask of the app round them. */
export interface Shell {
  stage: Stage;
  parameters: Parameters;
  send(event: AppEvent): void;
  start(session: Session): void;
}

/** One game in progress. */
export interface Session extends Screen {
  /** The machine's top phase, as far as the screen has caught up. */
  readonly phase: string;
  /** For the first seat, once the game has ended. */
  readonly outcome: 'won' | 'lost' | undefined;
  readonly journal: readonly string[];
  isPaused: boolean;
  /** Called once, when the game has ended. */
  result(): Screen;
  rules(): Passage[];
}

/** A game's lazily loaded chunk. */
export interface GameModule {
  setup(shell: Shell): Screen;
  /** Starts at once, as the URL parameters ask. */
  quickStart(shell: Shell): Session;
}
