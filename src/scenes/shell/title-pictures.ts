import { box, flat, line } from '../../assets/art/paint/cel';
import { faded, INK } from '../../assets/art/paint/colour';
import { type Picture, picture, stamp } from '../../assets/art/paint/picture';
import { surfaceColour } from '../../assets/art/ui/legibility';
import { wrapText, write } from '../../assets/art/ui/lettering';
import { GOLD, GREEN, PAPER, RED, WHITE } from '../../assets/art/ui/palette';
import { drawSlab } from '../../assets/art/ui/surfaces';
import { drawSymbol } from '../../assets/art/ui/symbols';
import { drawTitleIcon } from '../../assets/art/ui/title-icons';
import { ONLY_GAME } from '../../lib/only-game';
import { t } from '../../platform/language';
import type { ListedGame } from '../games';

export const NAME_HEIGHT = 36;
const TIME = { size: 16 };

/** A game's cover, with how long it takes, and its name if asked for. */
export function gameBox(game: ListedGame, width: number, height: number, isNamed: boolean): Picture {
  const duration = t(`games.${game.id}.duration`);
  return picture(`game-box:${game.id}:${isNamed}`, width, height, (brush) => {
    const [across, down] = [width - 13, height - 35 - (isNamed ? NAME_HEIGHT : 0)];
    const art = box(6, 6, across, down, 8);
    drawSlab(brush, width, height, PAPER, 12);
    brush.save();
    brush.clip(art);
    stamp(brush, game.cover(across, down), 6, 6);
    brush.restore();
    line(brush, art, 2.4);
    const name = t(ONLY_GAME ? 'home.fullGame' : `games.${game.id}.name`);
    if (isNamed) write(brush, name, { font: 'title', size: 21, colour: RED }, 6, down + 8, across, NAME_HEIGHT);
    const wide = wrapText(duration, TIME).width + 4;
    const left = (width - wide + 18) / 2;
    drawTitleIcon(brush, 'clock', left - 10, height - 18, 16);
    write(brush, duration, TIME, left, height - 28, wide, 20);
  });
}

/** The large Play or Continue, in a gold frame. */
export function primaryButton(label: string, note: string | undefined, width: number, height: number): Picture {
  const colour = surfaceColour(GREEN);
  return picture(`primary:${label}:${note}:${colour}`, width, height, (brush) => {
    const face = height - (note ? 42 : 18);
    drawSlab(brush, width, height, GOLD, 22);
    brush.translate(5, 5);
    drawSlab(brush, width - 10, height - 9, colour, 17);
    drawSymbol(brush, 'play', 42, face / 2 + 3, face * 0.6);
    write(brush, label, { size: face * 0.74, outlined: 0.16 }, 62, 3, width - 96, face);
    if (!note) return;
    flat(brush, box(14, face + 1, width - 39, 21, 10), faded(INK, 0.55));
    write(brush, note, { font: 'prose', size: 16, colour: WHITE }, 18, face + 1, width - 47, 21);
  });
}
