import type { Member } from '../../../protocol/messages';
import type { Stage } from '../../stage/screen';
import type { Party } from '../party';

/** Those who wait for a seat in the next round, the first first. */
export const queueOf = (party: Party): Member[] =>
  party.watchers.filter(({ wantsSeat, isConnected }) => wantsSeat && isConnected);

/** A screen's `update`, which redraws it as the seconds to the next round go by. */
export function followingCountdown(stage: Stage, party: () => Party | undefined): () => void {
  let shown: number | undefined;
  return () => {
    const seconds = party()?.secondsToStart;
    if (seconds !== shown) stage.redraw();
    shown = seconds;
  };
}
