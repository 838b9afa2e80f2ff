import type { Picture } from '../../assets/art/paint/picture';
import type { GameTypes } from '../../machines/game';
import type { Quest } from '../../quests/quest';
import type { Highlights } from './trailer/shot';

export interface Round<Types extends GameTypes = GameTypes> {
  /** Its texts are under `rounds.<id>` in the stand's locale file. */
  id: string;
  cover(width: number, height: number): Picture;
  /** Played in order, for as long as the visitor wins. */
  quests: readonly Quest<Types>[];
}

/** What a game brings to the stand. */
export interface StandContent<Types extends GameTypes = GameTypes> {
  highlights: Highlights;
  rounds: readonly Round<Types>[];
}

/** The stand treats every game alike, so it forgets their content's own types. */
export const standContent = <Types extends GameTypes>(own: StandContent<Types>): StandContent =>
  own as unknown as StandContent;
