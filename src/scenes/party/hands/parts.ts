import { pulse } from '../../../assets/art/paint/motion';
import { picture } from '../../../assets/art/paint/picture';
import { surfaceColour } from '../../../assets/art/ui/legibility';
import { write } from '../../../assets/art/ui/lettering';
import { GREEN } from '../../../assets/art/ui/palette';
import { drawSlab } from '../../../assets/art/ui/surfaces';
import { clamp } from '../../../lib/lists';
import { centreOf, type Node, type Rect } from '../../stage/node';
import { scaled } from '../../stage/poses';
import { label } from '../../widgets';
import { EAGER } from '../context';

/** The one line that says what to do. */
export const prompt = (prefix: string, text: string, rect: Rect): Node =>
  label(
    `${prefix}prompt`,
    text,
    { font: 'speech', size: Math.round(clamp(rect.height * 0.62, 17, 32)), outlined: true },
    rect,
  );

/** The one thing to press, as large as its place. */
export function mainButton(key: string, text: string, press: () => void, rect: Rect): Node {
  const { width, height } = rect;
  const art = picture(`party-button:${text}`, width, height, (brush) => {
    drawSlab(brush, width, height, surfaceColour(GREEN), 16);
    write(brush, text, { size: Math.min(54, height * 0.5), outlined: true }, 10, 2, width - 22, height - 10);
  });
  const control = { ...EAGER, label: text, press, beckons: true, rank: 10 };
  return { key, ...centreOf(rect), picture: art, motion: pulse(0.02, 0.7), enter: scaled(0.7), control };
}
