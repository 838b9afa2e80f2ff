import { clamp } from '../../../lib/lists';
import type { Node, Rect } from '../../stage/node';
import { label } from '../../widgets';
import { EAGER } from '../context';

/** The one line that says what to do. */
export const prompt = (prefix: string, text: string, rect: Rect): Node =>
  label(
    `${prefix}prompt`,
    text,
    { font: 'speech', size: Math.round(clamp(rect.height * 0.62, 17, 28)), outlined: true },
    rect,
  );

/** The same button, for a move that is made as the finger lands. */
export const eager = (node: Node): Node => ({ ...node, control: node.control && { ...node.control, ...EAGER } });
