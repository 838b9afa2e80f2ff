import { type Biped, type Posture, poseBiped } from './body';
import type { Drawing } from './marks';
import type { Part } from './render';

export type Temper = 'grumpy' | 'hurt' | 'gloat';

export interface Monster {
  head(temper: Temper): Drawing;
  parts(temper: Temper): Part[];
}

const POSTURES: Record<Temper, Posture> = { grumpy: 'stand', hurt: 'flinch', gloat: 'cheer' };

export function upright(biped: Biped): Monster {
  return { head: biped.head, parts: (temper) => poseBiped(biped, POSTURES[temper], temper) };
}
