import { type EyeStyle, JOWLY_FACE, ROUND_FACE, SLIM_FACE, SQUARE_FACE } from '../../figures/face';
import { ball, type Drawing, dot, limb, pair, put, solid, stroke } from '../../figures/marks';
import { cloud, type Shape } from '../../figures/outline';
import { BONE, GOLD, LEAF, RED, STEEL } from '../../figures/palette';
import { hoop } from '../../figures/props';
import { LEMON, LIME, PLUM, RUST, SKY, STONE } from '../colours';
import { block, moustache, puff, rod, speckles, spectacles, twin, uprights } from '../shapes';

export const LOOKS = ['grabble', 'tansy', 'nettle', 'penny', 'bram', 'mordy', 'juno', 'osric'] as const;
export type Look = (typeof LOOKS)[number];

export interface Person {
  colour: string;
  skin: string;
  hair: string;
  face: Shape;
  gaze: EyeStyle;
  /** Hair behind the head. */
  mane(hair: string): Drawing;
  fringe(hair: string): Drawing;
  /** Whatever lies over the eyes. */
  feature?: Drawing;
}

const parted = (hair: string): Drawing =>
  solid('M-39 4 C-50 -36 -20 -50 2 -48 C30 -48 48 -28 39 4 Q33 -18 10 -30 Q-8 -18 -30 -18', hair);
const cropped = (hair: string): Drawing => twin('M0 -48 Q44 -48 39 -4 L31 -22 Q14 -30 0 -26', hair);

export const PEOPLE: Record<Look, Person> = {
  grabble: {
    colour: '#e9a820',
    skin: '#f0b48a',
    hair: '#6a4030',
    face: JOWLY_FACE,
    gaze: { lid: '#dc9870', browWidth: 6, brow: '#6a4030' },
    mane: (hair) => pair(puff(36, -14, 13, 17, hair)),
    fringe: (hair) => [-6, 2].map((y) => put(limb('M-26 -34 Q0 -48 24 -36', 5, 2, hair), 0, y)),
    feature: put(moustache('#6a4030'), 0, 23, 0.45),
  },
  tansy: {
    colour: '#4fb043',
    skin: '#ffd8b8',
    hair: '#ee7228',
    face: ROUND_FACE,
    gaze: { iris: LEAF, lashes: true, brow: RUST },
    mane: (hair) =>
      pair(
        [16, 30, 43].map((y) => ball(38 + y / 5, y, 10, hair)),
        ball(48, 54, 5, LIME),
      ),
    fringe: parted,
    feature: pair(speckles(25, 19, 6, 4, 1.1, RUST)),
  },
  nettle: {
    colour: '#9455cf',
    skin: '#f2dcd0',
    hair: '#5c4490',
    face: SLIM_FACE,
    gaze: { iris: PLUM, lashes: true, lid: '#b48ad8' },
    mane: (hair) => twin('M0 -50 Q52 -50 48 16 L54 42 0 34', hair),
    fringe: (hair) => twin('M0 -48 Q42 -48 39 2 L30 -20 12 -22 0 -14', hair, uprights(LIME, 7, -18)),
    feature: dot(20, 27, 1.6),
  },
  penny: {
    colour: '#ee5c9c',
    skin: '#a8683e',
    hair: '#5c3430',
    face: ROUND_FACE,
    gaze: { lashes: true },
    mane: (hair) => pair(puff(36, -38, 23, 23, hair)),
    fringe: (hair) => [cropped(hair), pair(hoop(41, 23, 6, 7, 2.5, GOLD))],
  },
  bram: {
    colour: '#3c86e4',
    skin: '#f4bc94',
    hair: '#f6cc48',
    face: SQUARE_FACE,
    gaze: { iris: SKY, brow: '#b8862c', browWidth: 6 },
    mane: () => [],
    fringe: (hair) =>
      solid(
        'M-37 -6 L-44 -34 -30 -38 -28 -54 -12 -46 2 -62 12 -47 32 -54 30 -40 44 -34 37 -6 28 -24 8 -22 0 -28 -28 -22',
        hair,
      ),
    feature: put(block(-8, -3, 16, 7, BONE), -24, 24, 1, -24),
  },
  mordy: {
    colour: '#d83c44',
    skin: '#dcb088',
    hair: '#38344c',
    face: SLIM_FACE,
    gaze: { iris: RUST, lid: '#c09068', browWidth: 5 },
    mane: (hair) => pair(solid('M20 -40 L52 -46 44 -28 54 -22 36 4', hair)),
    fringe: (hair) =>
      twin('M0 -48 Q42 -48 37 -4 L26 -30 Q10 -30 0 -18', hair, pair(stroke('M20 -46 L24 -32', 4, STEEL))),
    feature: twin('M0 39 L8 38 0 56', '#38344c'),
  },
  juno: {
    colour: '#20b0a4',
    skin: '#e4b080',
    hair: '#e4e2f0',
    face: ROUND_FACE,
    gaze: { lashes: true, brow: STONE },
    mane: (hair) => [rod('M-26 -66 L26 -52', 4, RED), ball(0, -54, 17, hair)],
    fringe: parted,
    feature: spectacles(3, RED),
  },
  osric: {
    colour: '#f07c28',
    skin: '#8c5636',
    hair: '#4c3438',
    face: SQUARE_FACE,
    gaze: { browWidth: 5 },
    mane: (hair) => solid(cloud(0, -22, 52, 42, 14), hair),
    fringe: (hair) => [cropped(hair), rod('M-36 -20 Q0 -36 36 -20', 8, LEMON)],
  },
};
