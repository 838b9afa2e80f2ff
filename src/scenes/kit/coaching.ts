import * as v from 'valibot';
import { bob } from '../../assets/art/paint/motion';
import { picture } from '../../assets/art/paint/picture';
import { wrapText, write } from '../../assets/art/ui/lettering';
import { drawSlab } from '../../assets/art/ui/surfaces';
import { symbol } from '../../assets/art/ui/symbols';
import { announce } from '../../platform/announcer';
import { Stored } from '../../platform/storage';
import type { Node, Rect } from './node';
import { placeControls } from './placed-controls';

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

export interface Hint {
  name: string;
  /** The type of move that shows it has been learnt. */
  learntBy: string;
  text(): string;
  /** The start of the key of the control to point at, while the hint applies. */
  target(): string | undefined | false;
}

/** Points at the thing to do, until the player has done it once. */
export class Tutor {
  private readonly learnt: Stored<string[]>;
  private known: string[];
  private lastSaid = '';

  constructor(game: string, teachesAll = false) {
    this.learnt = new Stored(`${game}:lessons`, v.array(v.string()), []);
    this.known = teachesAll ? [] : this.learnt.read();
  }

  notice({ type }: { type: string }): void {
    if (this.known.includes(type)) return;
    this.known = [...this.known, type];
    this.learnt.update((types) => [...new Set([...types, type])]);
  }

  /** Shows the first hint that applies. */
  point(hints: readonly Hint[], nodes: readonly Node[], perch: () => Perch): Node[] {
    for (const hint of hints) {
      const key = !this.known.includes(hint.learntBy) && hint.target();
      const placed = key ? placeControls(nodes).filter((control) => control.key.startsWith(key)) : [];
      const rect = (placed.find((control) => control.key === key) ?? placed[Math.floor(placed.length / 2)])?.rect;
      if (!rect) continue;
      const text = hint.text();
      if (text !== this.lastSaid) announce(text);
      this.lastSaid = text;
      return coaching(hint.name, text, perch(), rect);
    }
    return [];
  }
}
