import type { Tell as TellOf } from '../moves';
import type { Act } from './state';

/** None names a face-down card, so every seat hears the same. */
export type Cue =
  | { type: 'act.announced'; act: Act }
  | { type: 'act.began' }
  | { type: 'act.ended' }
  /** Without `from`, it was waited for too long and comes from the pile. */
  | { type: 'letter.given'; from: number | null; seat: number; letter: string }
  | { type: 'letter.fumbled'; seat: number; card: number }
  | { type: 'word.slammed'; seat: number; word: string; count: number }
  | { type: 'tile.flicked' | 'tile.caught' | 'tile.dropped'; seat: number }
  | { type: 'dice.thrown'; seat: number }
  | { type: 'card.played'; seat: number; card: string; count: number }
  | { type: 'boss.struck'; seat: number }
  | { type: 'door.opened' }
  | { type: 'card.laid'; seat: number; target: number }
  | { type: 'cards.turned' }
  | { type: 'fight.settled'; seat: number; won: boolean }
  | { type: 'points.scored'; seat: number; count: number }
  | { type: 'podium.reached' };

export type Tell = TellOf<Cue>;
