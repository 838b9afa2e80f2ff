import { encode } from 'uqr';
import { box, cel, flat, line, oval } from '../../assets/art/paint/cel';
import { INK } from '../../assets/art/paint/colour';
import { type Brush, type Picture, picture, stamp } from '../../assets/art/paint/picture';
import { write } from '../../assets/art/ui/lettering';
import { GOLD, NIGHT, PAPER, RED, WHITE } from '../../assets/art/ui/palette';
import { drawSlab } from '../../assets/art/ui/surfaces';
import { drawSymbol } from '../../assets/art/ui/symbols';
import { range } from '../../lib/lists';
import type { Rect } from '../stage/node';
import type { Round } from './content';

const HURRY_SECONDS = 20;

/** A fairground sign with bulbs along its edges. */
export function marquee(text: string, width: number, height: number): Picture {
  return picture(`marquee:${text}`, width, height, (brush) => {
    const bulbs = Math.round(width / 28);
    drawSlab(brush, width, height, '#b8740f', 22);
    cel(brush, box(15, 17, width - 32, height - 38, 12), NIGHT, { ink: 2.6, depth: 0 });
    for (const bulb of range(bulbs)) {
      const x = 22 + (bulb * (width - 46)) / (bulbs - 1);
      for (const y of [9.5, height - 12.5]) cel(brush, oval(x, y, 4), '#fff3b0', { ink: 1.4, depth: 0 });
    }
    write(
      brush,
      text,
      { size: Math.max(44, height * 0.54), outlined: true, colour: GOLD },
      60,
      13,
      width - 122,
      height - 32,
    );
  });
}

export function stopwatch(seconds: number): Picture {
  const time = `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, '0')}`;
  return picture(`stopwatch:${time}`, 46, 46, (brush) => {
    drawSlab(brush, 46, 46, seconds <= HURRY_SECONDS ? RED : NIGHT);
    drawSymbol(brush, 'pause', 22.5, 13, 15);
    write(brush, time, { size: 16, colour: WHITE }, 2, 20, 41, 20);
  });
}

/** The dark modules, with a margin of three, in a square at x, y. */
function drawModules(brush: Brush, address: string, x: number, y: number, side: number): void {
  const { data, size } = encode(address, { border: 3 });
  const cell = side / size;
  // One path, so that no seam shows between the modules.
  const modules = new Path2D();
  for (const [down, row] of data.entries()) {
    for (const [across, isDark] of row.entries())
      if (isDark) modules.rect(x + across * cell, y + down * cell, cell, cell);
  }
  flat(brush, modules, INK);
}

export function drawQrCode(brush: Brush, address: string, side: number): void {
  flat(brush, box(0, 0, side, side, side / 30), '#ffffff');
  drawModules(brush, address, 0, 0, side);
}

export function qrCard(address: string, caption: string, width: number, captionSize = 17): Picture {
  return picture(`qr:${address}:${caption}:${captionSize}`, width, width + 24, (brush) => {
    const side = width - 14;
    drawSlab(brush, width, width + 24, '#ffffff');
    drawModules(brush, address, 6, 6, side);
    write(
      brush,
      caption,
      { size: captionSize, colour: RED },
      6,
      side + 14 - (captionSize + 7) / 2,
      side,
      captionSize + 7,
    );
  });
}

/** A paper card with a round's cover in a window. */
export function drawRoundCard(
  brush: Brush,
  round: Pick<Round, 'cover'>,
  width: number,
  height: number,
  art: Rect,
): void {
  const pane = box(art.x, art.y, art.width, art.height, 9);
  drawSlab(brush, width, height, PAPER, 14);
  brush.save();
  brush.clip(pane);
  stamp(brush, round.cover(art.width, art.height), art.x, art.y);
  brush.restore();
  line(brush, pane, 2.6);
}

/** A card's cover and its words: one above the other, or side by side on a wide card. */
export function splitCard(width: number, height: number, textHeight: number): { art: Rect; text: Rect } {
  if (width < height * 1.5) {
    const art = { x: 7, y: 7, width: width - 17, height: height - textHeight - 22 };
    return { art, text: { x: 9, y: art.height + 10, width: width - 21, height: textHeight } };
  }
  const art = { x: 7, y: 7, width: Math.round(width * 0.4), height: height - 19 };
  const tall = Math.min(textHeight, height - 16);
  return { art, text: { x: art.width + 16, y: (height - tall) / 2 - 3, width: width - art.width - 30, height: tall } };
}
