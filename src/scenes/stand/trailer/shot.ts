import type { RoomLook } from '../../../assets/art/room';
import type { Tune } from '../../../assets/sound/tune';
import type { Beats } from '../../effects/beats';
import type { CloseUp } from './close-up';

/** A few seconds of the trailer. */
export interface Shot {
  /** A key of the stand's texts. */
  caption: string;
  look: RoomLook;
  /** Its first step sets the scene. */
  play(set: CloseUp): Beats;
}

/** What a game brings to the trailer. A shot is shown only while its round is on offer. */
export interface Highlights {
  tune: Tune;
  shots: readonly (Shot & { round: string })[];
}
