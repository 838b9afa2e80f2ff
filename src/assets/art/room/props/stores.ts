import { darker, lighter } from '../../paint/colour';
import { nth } from '../jitter';
import { ball, block, disc, faced, inside, rod, solid, stroke, tint } from '../marks';
import { BRIGHTS, DARK_WOOD, GOLD, IRON, PALE_WOOD, PURPLE, RED, STEEL, TEAL, WATER, WOOD } from '../palette';
import { glint } from '../particles';
import { ellipse, puff, rect } from '../paths';
import { at, both, type Piece, strewn } from '../piece';
import { planks } from '../surfaces';

export const barrel = (colour = WOOD): Piece => [
  solid('M-28-76Q-42-38-28-3Q0 6 28-3Q42-38 28-76Z', colour),
  stroke('M-15-72Q-22-38-15-1M0-72V1M15-72Q22-38 15-1', 1.5, darker(colour, 0.6)),
  rod('M-32-59Q0-50 32-59M-32-20Q0-11 32-20', 4, IRON),
  disc(0, -76, 28, 7, lighter(colour, 0.15)),
];

export const crate = (colour = PALE_WOOD): Piece => [
  faced(rect(-34, -66, 68, 66), planks(darker(colour, 0.15), 17)),
  rod('M-28-6L28-60', 8, colour),
  rod('M-30-4V-62H30V-4Z', 7, colour),
];

export const sack = (colour = '#dcc08a'): Piece => [
  solid('M-10-52L-18-68Q0-62 18-68L10-52C38-36 40 2 18 1H-18C-40 2-38-36-10-52Z', colour),
  rod('M-11-52H11', 3, DARK_WOOD),
  block(2, -28, 14, 12, darker(colour), 1),
];

export const tub = (colour: string, liquid: string): Piece => [
  faced('M-56-52L-47-4Q0 8 47-4L56-52Z', planks(colour, 17)),
  rod('M-53-36Q0-24 53-36M-49-14Q0-2 49-14', 3, IRON),
  disc(0, -52, 57, 12, colour),
  disc(0, -52, 49, 8, liquid),
];

export const bucket = (liquid = WATER): Piece => [
  rod('M-20-36Q0-74 20-36', 2, STEEL),
  solid('M-22-36L-16-1Q0 4 16-1L22-36Z', STEEL),
  disc(0, -36, 22, 6, liquid),
];

export const cauldron = (brew: string): Piece => [
  both(block(24, -14, 11, 15, IRON), rod(ellipse(49, -48, 8), 3, IRON)),
  solid('M-40-64C-68-20-36-4 0-4C36-4 68-20 40-64Z', IRON),
  disc(0, -64, 46, 11, lighter(IRON, 0.15)),
  disc(0, -64, 38, 7, brew),
  [ball(-14, -68, 6, brew), ball(12, -67, 4, brew)],
];

export const coin = (): Piece => disc(0, 0, 7, 4, GOLD);

export const hoard = (): Piece => [
  solid('M-84 0Q-62-12-46-32Q-26-36-16-54Q4-66 20-48Q42-42 52-22Q70-14 86 0Q0 12-84 0Z', GOLD),
  at(
    0,
    -20,
    strewn(16, 44, 17, () => stroke('M-5 0Q0 5 5 0', 1.6, '#b8741c')),
  ),
  [RED, TEAL, PURPLE].map((gem, index) =>
    at(index * 30 - 32, -14 - (index % 2) * 24, solid('M-8-3L-4-8H4L8-3L0 7Z', gem)),
  ),
  at(0, 10, strewn(7, 84, 6, coin)),
  glint(18, -44),
];

export const chest = (colour = WOOD): Piece => [
  block(-44, -40, 88, 40, colour),
  solid('M-46-38Q-48-72-26-72H26Q48-72 46-38Z', lighter(colour, 0.1)),
  both(block(24, -72, 10, 72, GOLD)),
  block(-47, -42, 94, 7, GOLD),
  block(-9, -47, 18, 22, GOLD),
  stroke('M0-39v7', 4),
];

/** A milkshake: portals allow no beer. */
export const tankard = (): Piece => [
  rod('M9-20C23-22 23-5 9-7', 3, STEEL),
  block(-11, -26, 22, 26, PALE_WOOD),
  stroke('M-11-7H11'),
  rod('M-2-28L-6-42L-13-44', 2, RED),
  at(0, -27, solid(puff(12, 6, 6), '#f59ab8')),
];

const FLASKS = [
  'M-5-38V-26C-24-18-18 0-8 0H8C18 0 24-18 5-26V-38Z',
  'M-5-38V-24L-17-3Q-17 0-13 0H13Q17 0 17-3L5-24V-38Z',
  'M-4-38V-29L-10-24V0H10V-24L4-29V-38Z',
];

export const flask = (index: number, liquid: string = nth(BRIGHTS, index)): Piece => [
  block(-4, -43, 8, 7, PALE_WOOD, 1),
  inside(
    nth(FLASKS, index),
    tint(rect(-22, -40, 44, 40), '#d4eef4'),
    tint(rect(-22, -19, 44, 20), liquid),
    stroke('M-6-15v8', 2.5, '#ffffffb0'),
  ),
];
