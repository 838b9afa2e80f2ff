import type { Stance } from '../../assets/art/naheulbeuk/heroes';
import type { Move } from '../../rules/party/moves';
import type { View } from '../../rules/party/state';
import type { Node, Rect } from '../stage/node';

/** What the shared table is drawn from. */
export interface TableContext {
  view: View;
  /** Damage that is still in the air. */
  pendingDamage: number;
  /** A pose that a blow has put somebody in. */
  stanceOf(who: number | 'foe'): Stance | undefined;
}

/** What one player's hand is drawn from. Its keys begin with `prefix`, since a screen may show four. */
export interface HandContext {
  /** As that seat sees it. */
  view: View;
  seat: number;
  prefix: string;
  area: Rect;
  /** Empty outside the act's own phase. */
  moves: readonly Move[];
  /** The die or the card that the player has picked up. */
  picked: string | number | undefined;
  pick(thing: string | number): void;
  play(move: Move): void;
}

/** Four people may press at once, and against the clock. */
export const EAGER = { isEager: true, advances: true } as const;

/** What a big screen's owner adds to it. */
export interface Extras {
  /** Beside the podium. */
  board?(area: Rect): Node;
  /** In a corner, while the acts go on. */
  invitation?(area: Rect): Node[];
}
