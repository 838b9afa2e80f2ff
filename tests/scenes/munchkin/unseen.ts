import type { Match } from '../../../src/machines/match';
import type { Munchkin } from '../../../src/machines/munchkin/game';
import type { Shell } from '../../../src/scenes/game-module';
import { MunchkinScreen } from '../../../src/scenes/munchkin/play';
import { UNSEEN } from '../../support/unseen-stage';

/** The real screen on a stage that draws nothing. */
export const unseenScreen = (match: Match<Munchkin>): MunchkinScreen =>
  new MunchkinScreen({ stage: UNSEEN, send: () => undefined } as unknown as Shell<Munchkin>, match);
