import type { Match } from '../../../src/machines/match';
import type { Munchkin } from '../../../src/machines/munchkin/game';
import type { Shell } from '../../../src/scenes/game-module';
import type { Stage } from '../../../src/scenes/kit/screen';
import { MunchkinScreen } from '../../../src/scenes/munchkin/play';

const nothing = (): undefined => undefined;
const UNSEEN: Stage = {
  frame: { width: 1000, height: 563, portrait: false },
  usesKeys: false,
  redraw: nothing,
  redrawNow: nothing,
  flash: nothing,
  stir: nothing,
  placeOf: nothing,
  clearFlashes: nothing,
  rectOf: nothing,
  focusAmong: () => false,
};

/** The real screen on a stage that draws nothing. */
export const unseenScreen = (match: Match<Munchkin>): MunchkinScreen =>
  new MunchkinScreen({ stage: UNSEEN, send: nothing } as unknown as Shell<Munchkin>, match);
