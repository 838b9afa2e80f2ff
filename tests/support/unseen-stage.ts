import type { Stage } from '../../src/scenes/kit/screen';

const nothing = (): undefined => undefined;
/** A stage that draws nothing. */
export const UNSEEN: Stage = {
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
