import type { Anatomy } from './anatomy';
import { BEHEMOTHS } from './behemoths';
import { CRITTERS } from './critters';
import { dragon } from './dragon';
import { GENTRY } from './gentry';
import { HOUSEHOLD } from './household';
import { STAFF } from './staff';

export const BESTIARY: Record<string, Anatomy> = {
  ...CRITTERS,
  ...HOUSEHOLD,
  ...STAFF,
  ...GENTRY,
  ...BEHEMOTHS,
  'dragon-with-hiccups': dragon,
};
