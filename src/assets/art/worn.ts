import type { Biped } from './figures/body';
import type { Drawing } from './figures/marks';
import type { Brush } from './paint/picture';
import type { DieColours } from './ui/dice';

/** Its origin is the middle of the face. It hides a round head from 26 units above that, to 40 on either side. */
export interface Hat {
  id: string;
  draw(): Drawing;
}

export interface BackPattern {
  id: string;
  /** Covers 100 units across and this many down. The middle will be hidden. */
  paint(brush: Brush, height: number): void;
}

/** The rewards on show at the table, which `scenes/play/worn-rewards.ts` sets. A picture that shows one is keyed by it. */
export const worn: {
  /** The id of the player's own character. */
  wearer?: string;
  hat?: Hat;
  dice?: DieColours;
  back?: BackPattern;
} = {};

export const hatOf = (character: string): Hat | null => (character === worn.wearer && worn.hat) || null;

export const wornDiceOf = (character: string): DieColours | undefined =>
  character === worn.wearer ? worn.dice : undefined;

export const wearing = (biped: Biped, hat: Hat | null): Biped =>
  hat ? { ...biped, head: (expression) => biped.head(expression, hat.draw()) } : biped;

export function takeOffRewards(): void {
  Object.assign(worn, { wearer: undefined, hat: undefined, dice: undefined, back: undefined });
}
