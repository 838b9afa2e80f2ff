import type { Kind } from '../../../../rules/munchkin/card-types';
import { box, cel, line, sunburst } from '../../paint/cel';
import { lighter } from '../../paint/colour';
import { type Brush, type Picture, picture, stamp } from '../../paint/picture';
import { type TextStyle, wrapText, write } from '../../ui/lettering';
import { NIGHT, PAPER, RED } from '../../ui/palette';
import { drawSlab } from '../../ui/surfaces';
import { cardPicture } from '../cards';
import { LEMON, LIME, PLUM, ROSE, RUST, SKY, TEAL } from '../colours';

export interface CardFace {
  id: string;
  kind: Kind;
  name: string;
  /** A monster's level or a bonus; empty when the card has neither. */
  figure: string;
}

const COLOURS: Record<Kind, string> = {
  monster: '#e2574c',
  curse: PLUM,
  enhancer: RUST,
  wandering: ROSE,
  divine: LEMON,
  race: TEAL,
  class: TEAL,
  gear: '#f0b030',
  shot: SKY,
  getaway: SKY,
  banish: SKY,
  cure: SKY,
  level: LIME,
};

export const CARD_ASPECT = 0.76;
/** A narrower card has no room for its name. */
export const NAMED_WIDTH = 80;

/** A word is broken at its soft hyphen only when it is too wide. */
function hyphenated(name: string, style: TextStyle, room: number): string {
  return name.replace(/(\S+?)(-?)\u00ad(\S+)/g, (_, start: string, hyphen: string, end: string) => {
    const whole = start + hyphen + end;
    return wrapText(whole, style).width > room ? `${start}-\n${end}` : whole;
  });
}

function drawName(brush: Brush, breakable: string, width: number, height: number): number {
  const style = { size: width > 120 ? 19 : 15 };
  const name = hyphenated(breakable, style, width - 11);
  const tall = Math.max(2 * style.size, wrapText(name, style, width - 11).height) + 2;
  write(brush, name, style, 4.5, height - tall - 8, width - 11, tall);
  return tall;
}

export function cardFront({ id, kind, name, figure }: CardFace, width: number, height: number): Picture {
  return picture(`munchkin-front:${id}:${name}:${figure}`, width, height, (brush) => {
    drawSlab(brush, width, height, PAPER, 8);
    const [wide, high] = [width - 11, height - 14 - (width < NAMED_WIDTH ? 0 : drawName(brush, name, width, height))];
    const window = box(4.5, 4.5, wide, high, 5);
    const size = Math.round(Math.min(wide, high));
    sunburst(brush, window, 4.5 + wide / 2, 4.5 + high / 2, size * 0.8, lighter(COLOURS[kind], 0.1));
    line(brush, window, 1.6);
    stamp(brush, cardPicture(id, size), 4.5 + (wide - size) / 2, 4.5 + (high - size) / 2);
    if (!figure) return;
    const style = { size: width > 120 ? 26 : width < NAMED_WIDTH ? 15 : 18, outlined: true };
    const [across, down] = [Math.max(style.size + 6, wrapText(figure, style).width + 10), style.size + 6];
    cel(brush, box(1.5, 1.5, across, down, 8), kind === 'monster' ? RED : NIGHT, { ink: 2.2, depth: 2 });
    write(brush, figure, style, 1.5, 1.5, across, down);
  });
}

const TAG = { size: 15, outlined: true };
const MOST_SQUEEZE = 0.8;

/** Whether a tag can be read at this width. */
export const tagFits = (text: string, widest: number): boolean =>
  wrapText(text, TAG).width * MOST_SQUEEZE <= widest - 12;

/** A word on a small coloured label, as wide as the word needs. */
export function tag(text: string, colour: string, widest = 200): Picture {
  const width = Math.min(widest, Math.ceil(wrapText(text, TAG).width) + 16);
  return picture(`munchkin-tag:${text}:${colour}`, width, 23, (brush) => {
    cel(brush, box(1.5, 1.5, width - 3, 20, 9), colour, { ink: 2.2, depth: 2 });
    write(brush, unbroken(text), TAG, 4, 1.5, width - 8, 20);
  });
}

/** Text that is squeezed onto one line rather than wrapped. */
export const unbroken = (text: string): string => text.replaceAll(' ', '\u00a0');
