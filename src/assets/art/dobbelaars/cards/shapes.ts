import { ball, type Drawing, dot, egg, limb, put, solid, stroke } from '../../figures/marks';
import { slab, spiky, symmetric } from '../../figures/outline';
import { FLAME, GLINT, GOLD, WHITE, WOOD } from '../../figures/palette';
import { BUTTER, SAND } from '../palette';
import { around } from '../props';

export type Deck = Record<string, () => Drawing>;

export const aslant = (...drawing: Drawing[]): Drawing => put(drawing, 0, 0, 1, 42);

export function jar(lid: string, liquid: string, ...contents: Drawing[]): Drawing {
  return [
    solid(slab(-34, -36, 68, 80, 16), liquid, contents, stroke('M-26 -18 L-26 4', 3.5, GLINT)),
    solid(slab(-29, -47, 58, 14, 4), lid),
  ];
}

export function peeper(x: number, y: number, radius = 6): Drawing {
  return ball(x, y, radius, WHITE, dot(x + radius * 0.2, y, radius * 0.5));
}

export function wheel(x: number, y: number, radius: number, colour = WOOD): Drawing {
  return put([ball(0, 0, 20, colour, around(6, stroke('M0 0 L0 20', 2))), ball(0, 0, 6, GOLD)], x, y, radius / 20);
}

export function bang(x: number, y: number, radius: number): Drawing {
  return solid(spiky(x, y, radius, radius * 0.55, 8), FLAME, dot(x, y, radius * 0.4, BUTTER));
}

export function glove(colour: string, cuff: string): Drawing {
  return [
    limb('M-14 14 L-36 -4', 15, 13, colour),
    [-14, -2, 10, 21].map((x, finger) => limb(`M${x * 0.8} 0 L${x * 1.4} ${finger % 3 ? -38 : -30}`, 13, 12, colour)),
    solid(slab(-21, -10, 46, 42, 14), colour),
    solid(slab(-20, 26, 44, 16), cuff),
  ];
}

export function bowl(colour: string, band: string): Drawing {
  return solid(symmetric('M0 0 L46 0 Q44 30 20 36 L22 42 0 42'), colour, stroke('M-46 13 Q0 22 46 13', 7, band));
}

export function horseshoe(colour: string, width: number, ...details: Drawing[]): Drawing {
  return limb('M-24 -32 C-54 54 54 54 24 -32', width, width, colour, details);
}

export function log(x: number, y: number, degrees: number): Drawing {
  return put([solid(slab(-40, -8, 80, 16, 5), WOOD), egg(38, 0, 6, 8, SAND)], x, y, 1, degrees);
}
