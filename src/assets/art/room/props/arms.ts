import type { Icon } from '../../paint/icon';
import { sway } from '../../paint/motion';
import { nth, spread } from '../jitter';
import { ball, block, dot, emblem, rod, solid, stroke } from '../marks';
import { CREAM, DARK_WOOD, GOLD, IRON, PALE_WOOD, RED, STEEL, TEAL, WOOD } from '../palette';
import { burst } from '../paths';
import { at, both, moving, type Piece, row } from '../piece';

export const spear = (): Piece => [
  rod('M0 0V-150', 4, PALE_WOOD),
  solid('M0-186Q14-158 0-146Q-14-158 0-186Z', STEEL),
  block(-5, -148, 10, 9, RED),
];

/** Points up from its pommel at the origin. */
export const sword = (): Piece => [
  solid('M-7-24V-88L0-102L7-88V-24Z', STEEL),
  stroke('M0-28V-86', 1.2, IRON),
  block(-3, -22, 6, 20, DARK_WOOD),
  block(-17, -28, 34, 7, GOLD),
  ball(0, -2, 5, GOLD),
];

export const axe = (): Piece => [
  rod('M0 0V-140', 5, WOOD),
  both(solid('M3-126Q18-126 26-144Q48-116 26-90Q18-108 3-108Z', STEEL)),
];

const HEATER = 'M-28-30Q0-38 28-30Q32 18 0 38Q-32 18-28-30Z';

export const shield = (colour: string, device: Icon): Piece => [
  solid(HEATER, STEEL),
  at(0, 0, solid(HEATER, colour), 0.82),
  at(0, -3, emblem(device, CREAM, 32)),
];

export const rack = (...arms: Piece[]): Piece => [
  block(-62, -104, 124, 11, DARK_WOOD),
  both(block(54, -116, 12, 116, WOOD)),
  at(
    0,
    -6,
    row(arms.length, 100 / arms.length, (index) => at(0, 0, nth(arms, index), 1, spread(4, index))),
  ),
  block(-68, -20, 136, 20, WOOD),
];

export const target = (): Piece => [
  ball(0, 0, 42, '#ecc458'),
  [RED, CREAM, RED, GOLD].map((ring, index) => dot(0, 0, 34 - index * 9, ring)),
  at(7, -6, moving(sway(4, 0.5), rod('M0 0L30-16', 2, PALE_WOOD), solid('M24-13L28-26L40-29L35-19L45-13L34-9Z', TEAL))),
];

export const easel = (piece: Piece): Piece => [rod('M-32 0L0-120L32 0M-24-30H24', 6, WOOD), at(0, -84, piece)];

export const dummy = (): Piece => [
  block(-26, -10, 52, 10, DARK_WOOD),
  at(
    0,
    -8,
    moving(
      sway(5, 1.9),
      rod('M0 0V-60M-48-96H48', 7, WOOD),
      both(at(52, -96, solid(burst(13, 7, 6), '#ecc458'))),
      block(-26, -112, 52, 70, '#d8b078', 18),
      [dot(0, -78, 15, RED), dot(0, -78, 9, CREAM), dot(0, -78, 4, RED)],
      ball(0, -130, 20, '#d8b078'),
      stroke('M-11-133l7 7m0-7l-7 7M4-133l7 7m0-7l-7 7M-7-118H7'),
      at(2, -139, solid('M-21 0L-15-24H15L21 0Z', STEEL), 1, 10),
    ),
  ),
];
