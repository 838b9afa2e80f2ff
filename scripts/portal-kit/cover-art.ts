import { olga } from '../../src/assets/art/dobbelaars/bosses/octopus';
import { die } from '../../src/assets/art/dobbelaars/props';
import { poseBiped } from '../../src/assets/art/figures/body';
import { type Drawing, put } from '../../src/assets/art/figures/marks';
import { RED, WHITE } from '../../src/assets/art/figures/palette';
import { sparkle } from '../../src/assets/art/figures/props';
import { assembled, type Part } from '../../src/assets/art/figures/render';
import { coin } from '../../src/assets/art/figures/things';
import { dollOf } from '../../src/assets/art/munchkin/adventurer/doll';
import { cardBack } from '../../src/assets/art/munchkin/door';
import { colander, fryingPan } from '../../src/assets/art/munchkin/gear/kitchenware';
import { dragon } from '../../src/assets/art/munchkin/monsters/dragon';
import { HEROES } from '../../src/assets/art/naheulbeuk/heroes';
import { letterCard } from '../../src/assets/art/naheulbeuk/pieces/letters';
import type { Picture, Sprite } from '../../src/assets/art/paint/picture';
import type { Subject } from './texts';

/** The art fills a square of this side round the origin. Only its foot is sure to be a cover's edge. */
export const SIDE = 200;

export interface CoverArt {
  /** Far from the mint of Poki's page. */
  colour: string;
  halo: string;
  /** Where the name may go on to a second line. */
  breakAt: number;
  /** From the back. Each gets an outline of its own. */
  layers(): Drawing[];
  /** Cards and tiles, in front. */
  pieces?(): Sprite[];
}

/** With its face at a point, since a face is what reads in a thumbnail. */
function facing(parts: Part[], x: number, y: number, scale: number, degrees = 0): Drawing {
  const head = parts.find(({ key }) => key === 'head') ?? { x: 0, y: 0 };
  return put(put(assembled(parts), -head.x, -head.y), x, y, scale, degrees);
}

const held = (key: string, picture: Picture, x: number, y: number, angle: number): Sprite => ({
  key,
  picture,
  x,
  y,
  angle,
});
const letter = (name: string, x: number, y: number, angle: number): Sprite =>
  held(name, letterCard({ letter: name, hit: false }, 48, 60), x, y, angle);

export const COVER_ART: Record<Subject, CoverArt> = {
  all: {
    colour: '#6a18e0',
    halo: '#ffd75e',
    breakAt: 7,
    layers: () => [
      facing(dragon('gloat'), 0, -10, 1.2, -5),
      put(die(6, RED, WHITE), -58, 66, 0.85, -18),
      put(die(5), 60, 70, 0.72, 20),
    ],
  },
  dobbelaars: {
    colour: '#ff7a10',
    halo: '#fff07a',
    breakAt: 4,
    layers: () => [
      facing(olga.parts('gloat'), 0, 8, 0.82, -6),
      put(die(6), -50, 66, 0.92, -18),
      put(die(5, RED, WHITE), 54, 68, 0.8, 20),
    ],
  },
  naheulbeuk: {
    colour: '#1040f0',
    halo: '#9adcff',
    breakAt: 7,
    layers: () => [facing(poseBiped(HEROES.dwarf, 'cheer', 'attack'), -4, -4, 1.08, -6)],
    pieces: () => [letter('B', -52, 64, -14), letter('M', 52, 64, 13), letter('A', 0, 69, -2)],
  },
  munchkin: {
    colour: '#f01850',
    halo: '#ffd75e',
    breakAt: 4,
    layers: () => {
      const hero = dollOf({ look: 'grabble', races: [], classes: [] }, { hat: colander(), weapon: fryingPan() });
      return [
        facing(poseBiped(hero, 'cheer', 'gloat'), -8, 2, 1.06, -6),
        put(coin(), 66, 72, 0.72, 20),
        sparkle(86, 48, 11),
      ];
    },
    pieces: () => [
      held('door', cardBack('door', 50, 68, null), -64, 64, -20),
      held('treasure', cardBack('treasure', 50, 68, null), -32, 68, 6),
    ],
  },
};
