import type { Figure } from '../../assets/art/figure';
import type { Picture } from '../../assets/art/paint/picture';
import type { RoomLook } from '../../assets/art/room';
import type { Bots } from '../../bots/protocol';
import type { AppEvent } from '../../machines/app';
import type { Game, GameTypes } from '../../machines/game';
import type { Connection } from '../../match/seat';
import type { Chapter } from '../../narration/handbook';
import type { Parameters } from '../../platform/parameters';
import type { Career } from '../../progress/career';
import type { Layer, Screen, Stage } from '../stage/screen';
import type { Choice } from '../widgets';
import type { Story } from '../widgets/story-panel';

/** What a game's screens may ask of the app round them. */
export interface Shell<Types extends GameTypes = GameTypes> {
  stage: Stage;
  parameters: Parameters;
  send(event: AppEvent): void;
  /** Starts a new match of the current game. */
  start(options: Types['options']): void;
  /** Starts the same table again with a fresh seed, and the bots that are set now. */
  again(changes?: Partial<Types['options']>): void;
  /** A result's buttons, where they are not the usual ones. */
  choicesAfterGame?(): Choice[];
}

/** The screen of one match. */
export interface TableScreen extends Layer {
  /** The machine's top phase, as far as the screen has caught up. */
  readonly phase: string;
  /** For the screen's first seat, once the game has ended. */
  readonly outcome: 'won' | 'lost' | undefined;
  /** True while the screen is catching up with the match. */
  readonly isBusy: boolean;
  /** True while the player only watches, which no clock may charge. */
  readonly isShowingMoment: boolean;
  readonly journal: string[];
  /** No seat is this screen's to move. */
  readonly isSpectating: boolean;
  /** A host that has only this screen to serve waits while this is true, and otherwise goes this much faster. */
  readonly isHolding: boolean;
  readonly tempo: number;
  /** How many changes wait behind the one on show, which only a host that does not wait lets grow. */
  readonly backlog: number;
  /** Jumps to the latest view. The journal still gets every line. */
  catchUp(): void;
  /** Called once, when the game has ended. */
  result(tale?: Story): Screen;
}

/** What an online table needs to know of a game, beyond its rules. */
export interface OnlineLook<Types extends GameTypes> {
  /** The view as one seat draws it. `names` has the person at each seat, and nothing for a bot. */
  seenFrom(view: Types['view'], seat: number, names: readonly (string | undefined)[]): Types['view'];
  /** A move that the screen makes for its person at once, with no question. */
  unaskedMove?(view: Types['view']): Types['move'] | undefined;
  /** Multiplies the bots' pauses, where these count on a host that waits for the screen. */
  botPauses?: number;
  /** Where the party waits. */
  lobby: RoomLook;
  /** The options in one line. */
  summary(options: Types['options']): string;
  characterAt(view: Types['view'], seat: number): string | undefined;
  /** The characters that a person may choose from. */
  characters(): CastMember[];
}

export interface CastMember {
  id: string;
  name: string;
  figure(size: number, cheers: boolean): Figure;
  head(size: number): Picture;
}

/** A game's lazily loaded chunk. */
export interface GameModule<Types extends GameTypes = GameTypes> {
  game: Game<Types>;
  bots: Bots<Types>;
  /** A Worker that exposes the bots' `think`. */
  spawnWorker(): Worker;
  /** The match that the URL parameters ask for. */
  linkedOptions(parameters: Parameters): Types['options'];
  /** True for a match that is neither saved nor kept as a replay. */
  isPractice?(options: Types['options']): boolean;
  /** The same table for a player who has chosen to play with no clock. A game without clocks leaves this out. */
  untimed?(options: Types['options']): Types['options'];
  /** Numbers the boss or room at which a lost game may be taken up again. A game with neither leaves this out. */
  encounterOf?(view: Types['view']): number | undefined;
  online: OnlineLook<Types>;
  career: Career<Types>;
  /** The rules first, then every piece of content by kind. */
  handbook(): Chapter[];
  /** The match may be new, or resumed in any phase. */
  play(shell: Shell<Types>, connection: Connection<Types>): TableScreen;
}

/** The app treats every game alike, so it forgets a module's own types. */
export const gameModule = <Types extends GameTypes>(module: GameModule<Types>): GameModule =>
  module as unknown as GameModule;
