import { gauge, gaugeNeedle, groundShadow } from '../../../assets/art/naheulbeuk/toys/props';
import {
  burst,
  cushion,
  shoulderOf,
  sleeve,
  type Thrower,
  throwerParts,
} from '../../../assets/art/naheulbeuk/toys/tossing';
import type { Sprite } from '../../../assets/art/paint/picture';
import { distance } from '../../../physics/naheulbeuk/tossing';
import { degrees, type Point } from '../../../physics/world';
import type { HeroId } from '../../../rules/naheulbeuk/ids';

const POP_MS = 380;

/** The toys make their first hero kneel, and kneeling is the Dwarf's lot. */
export const kneelerFirst = (cast: readonly HeroId[], kneeling: boolean): readonly HeroId[] =>
  kneeling && cast.includes('dwarf') ? ['dwarf', ...cast.filter((id) => id !== 'dwarf')] : cast;

export const heading = (from: Point, to: Point): number => degrees(Math.atan2(to.y - from.y, to.x - from.x));

export function throwerSprite(key: string, thrower: Thrower, feet: Point, mirrored = false): Sprite {
  const { scale, kneeling } = thrower;
  const ground: Sprite = { key: 'ground', x: 0, y: 0, scale, picture: kneeling ? cushion() : groundShadow(110) };
  return { key, x: feet.x, y: feet.y, mirrored, children: [ground, ...throwerParts(thrower)] };
}

export function shoulderAt(thrower: Thrower, feet: Point, side: -1 | 1): Point {
  const { x, y } = shoulderOf(thrower);
  return { x: feet.x + x * side, y: feet.y + y };
}

/** Two overlapping halves, in lengths that double, reach any distance with a handful of pictures. */
export function rubberArm(key: string, thrower: Thrower, shoulder: Point, wrist: Point): Sprite {
  const length = Math.max(8, distance(shoulder, wrist));
  const picture = sleeve(thrower, 2 ** Math.floor(Math.log2(length / 1.05)));
  const origin = [picture.height / 2 / picture.width, 0.5] as const;
  return {
    key,
    ...shoulder,
    angle: heading(shoulder, wrist),
    children: [
      { key: 'upper', x: 0, y: 0, picture, origin },
      { key: 'lower', x: length, y: 0, angle: 180, picture, origin },
    ],
  };
}

/** A star that swells and fades, `age` ms after something happened. */
export function pop(key: string, { x, y }: Point, age: number, colour: string, size = 1): Sprite[] {
  const share = age / POP_MS;
  if (share < 0 || share >= 1) return [];
  const scale = size * (0.5 + Math.sqrt(share) * 0.7);
  return [{ key, x, y, scale, angle: share * 30, alpha: Math.min(1, 2.5 * (1 - share)), picture: burst(64, colour) }];
}

export function powerGauge({ x, y }: Point, power: number, zones: Parameters<typeof gauge>[2]): Sprite {
  const needle = { key: 'needle', x: (power - 0.5) * 118, y: 0, picture: gaugeNeedle(32) };
  return { key: 'gauge', x, y, children: [{ key: 'bar', x: 0, y: 0, picture: gauge(130, 24, zones) }, needle] };
}
