import { bob } from '../../assets/art/paint/motion';
import { picture } from '../../assets/art/paint/picture';
import { wrapText, write } from '../../assets/art/ui/lettering';
import { drawSlab } from '../../assets/art/ui/surfaces';
import { symbol } from '../../assets/art/ui/symbols';
import type { Node, Rect } from './node';

/** Where a hint may stand: its middle, its lower edge, and the most width it may take. */
export interface Perch {
  x: number;
  bottom: number;
  width: number;
}

const TEXT = { font: 'speech', size: 21 } as const;
const LATE = { alpha: 0, delay: 300 };

/** A hint on a yellow note, and a hand that points at the thing it means. */
export function coaching(name: string, text: string, perch: Perch, target: Rect): Node[] {
  const set = wrapText(text, TEXT, perch.width - 24);
  const [width, height] = [Math.ceil(set.width) + 26, Math.ceil(set.height) + 18];
  const note = picture(`coaching:${text}`, width, height, (brush) => {
    drawSlab(brush, width, height, '#ffdf6b');
    write(brush, text, TEXT, 11, 6, width - 24, set.height);
  });
  const fingertip = { x: target.x + target.width * 0.72, y: target.y + target.height * 0.66 };
  return [
    { key: `coach:${name}`, x: perch.x, y: perch.bottom - height / 2, picture: note, enter: LATE },
    {
      key: 'coach-hand',
      ...fingertip,
      origin: [0.38, 0.06],
      angle: -20,
      picture: symbol('pointer', 42),
      glide: 250,
      motion: bob(4, 0.7),
      enter: LATE,
    },
  ];
}
