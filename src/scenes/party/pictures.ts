import { box, flat, line, sunburst } from '../../assets/art/paint/cel';
import { darker, faded, INK } from '../../assets/art/paint/colour';
import { type Picture, picture } from '../../assets/art/paint/picture';
import { write } from '../../assets/art/ui/lettering';
import { GOLD, NIGHT, RED, WHITE } from '../../assets/art/ui/palette';
import { drawSlab } from '../../assets/art/ui/surfaces';
import type { Rect } from '../stage/node';
import { fittedName } from '../widgets/names';
import { PLATE } from './layout';

const HURRY_SECONDS = 5;

export const secondsIn = (ms: number): number => Math.ceil(ms / 1000);

export function clockFace(ms: number, size: number): Picture {
  const seconds = secondsIn(ms);
  return picture(`party-clock:${seconds}`, size * 1.2, size, (brush) => {
    drawSlab(brush, size * 1.2, size, seconds <= HURRY_SECONDS ? RED : NIGHT);
    write(brush, String(seconds), { size: size * 0.68, outlined: true }, 0, 0, size * 1.2 - 2, size - 4);
  });
}

/** A name over a second line, in the player's colour. */
export function namePlate(name: string, below: string, colour: string, width: number): Picture {
  const shown = fittedName(name, { size: 19 }, width - 18);
  return picture(`party-plate:${shown}:${below}:${colour}`, width, PLATE, (brush) => {
    drawSlab(brush, width, PLATE, darker(colour, 0.3));
    write(brush, shown, { size: below ? 23 : 28, outlined: true }, 4, 2, width - 10, below ? 27 : PLATE - 8);
    if (below) write(brush, below, { size: 26, outlined: true, colour: GOLD }, 4, 26, width - 10, 30);
  });
}

/** A large figure on a colour. */
export const badge = (text: string, colour: string, width: number, height: number): Picture =>
  picture(`party-badge:${text}:${colour}`, width, height, (brush) => {
    drawSlab(brush, width, height, colour, 9);
    write(brush, text, { size: height * 0.7, outlined: true }, 0, 0, width - 2, height - 4);
  });

/** The place of a letter that a word lacks. */
export const gapTile = (letter: string, width: number, height: number): Picture =>
  picture(`party-gap:${letter}`, width, height, (brush) => {
    const outline = box(2, 2, width - 5, height - 6, 8);
    flat(brush, outline, RED);
    brush.setLineDash([7, 5]);
    line(brush, outline, 3, WHITE);
    brush.setLineDash([]);
    write(brush, letter, { size: Math.min(width * 0.8, height * 0.66), outlined: true }, 0, 0, width - 2, height - 4);
  });

/** What one player's hand lies on. */
export const mat = (colour: string, { width, height }: Rect): Picture =>
  picture(`party-mat:${colour}`, width, height, (brush) => {
    const outline = box(1.5, 1.5, width - 3, height - 3, 12);
    sunburst(brush, outline, width / 2, height / 2, Math.max(width, height), colour);
    flat(brush, outline, faded(INK, 0.62));
    line(brush, outline, 3, colour);
  });
