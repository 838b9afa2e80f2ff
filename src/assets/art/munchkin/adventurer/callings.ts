import { belt, trunk } from '../../figures/body';
import { type Drawing, egg, pair, put, solid } from '../../figures/marks';
import { BONE, GOLD, STEEL, WHITE } from '../../figures/palette';
import { mailRings, plume, sparkle } from '../../figures/props';
import { KRAFT, NAVY, SOOT } from '../colours';
import { bands, block, coin, rod, starburst, twin, uprights } from '../shapes';

/** How a class dresses. Gear takes the place of the hat, but never of the mantle or the cape. */
export interface Calling {
  clothes(colour: string): Drawing;
  mantle(colour: string): Drawing;
  hat(colour: string): Drawing;
  cape?(colour: string): Drawing;
  sleeve?: string;
}

export const tunic = (colour: string, ...details: Drawing[]): Drawing => solid(trunk(62, 25, 25, 11), colour, details);

const robe = (colour: string, ...details: Drawing[]): Drawing =>
  twin('M0 -62 Q26 -62 27 -42 L31 9 Q16 15 0 14', colour, details);

export const CALLINGS: Record<string, Calling> = {
  warrior: {
    clothes: (colour) => tunic(STEEL, mailRings(), block(-12, -62, 24, 80, colour), belt(-6)),
    mantle: () => pair(solid('M31 -56 L44 -66 40 -48', BONE), solid('M16 -44 Q18 -62 34 -57 Q44 -52 42 -38', STEEL)),
    hat: (colour) => [
      put(plume(colour), 0, -54, 0.6),
      twin('M0 -58 Q38 -56 41 -22 L0 -26', STEEL),
      rod('M-40 -22 Q0 -32 40 -22', 8, GOLD),
    ],
    sleeve: STEEL,
  },
  wizard: {
    clothes: (colour) => robe(colour, bands(GOLD, 5, 8), sparkle(-12, -24, 8), sparkle(13, -8, 7), sparkle(-10, -4, 6)),
    mantle: () => pair(solid('M2 -46 L34 -68 32 -44 12 -40', NAVY), sparkle(25, -50, 5)),
    hat: (colour) => [
      solid('M-32 -32 Q-16 -84 14 -92 L36 -76 16 -74 32 -32', colour, sparkle(0, -56, 11), bands(GOLD, 7, -39)),
      rod('M-52 -26 Q0 -38 52 -26', 10, colour),
    ],
    cape: () => twin('M0 -56 L26 -54 Q42 -14 44 14 L0 14', NAVY, pair(sparkle(37, 4, 5))),
  },
  thief: {
    clothes: (colour) => tunic(WHITE, bands(SOOT, 6, -42, -30, -18, 6), belt(-6, GOLD, colour)),
    mantle: (colour) => [solid('M-14 -48 L-44 -34 -32 -32 -32 -22', colour), rod('M-22 -52 Q0 -38 22 -52', 12, colour)],
    hat: (colour) => [twin('M0 -58 Q38 -56 40 -24 L0 -28', SOOT), rod('M-38 -25 Q0 -35 38 -25', 11, colour)],
    cape: () => egg(-30, -22, 22, 26, KRAFT, coin(-38, -12, 7)),
    sleeve: SOOT,
  },
  priest: {
    clothes: (colour) => robe(WHITE, uprights(colour, 9, -14, 14), bands(GOLD, 5, 8)),
    mantle: () => [twin('M0 -60 Q32 -62 34 -44 Q16 -36 0 -42', WHITE), starburst(0, -37, 10, GOLD, 8)],
    hat: (colour) => [
      twin('M0 -88 Q40 -64 30 -30 L0 -32', WHITE, uprights(colour, 11, 0)),
      rod('M-31 -30 Q0 -37 31 -30', 8, GOLD),
      starburst(0, -58, 11, GOLD, 8),
    ],
    sleeve: WHITE,
  },
};
