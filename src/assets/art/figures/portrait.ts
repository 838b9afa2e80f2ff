import { box, sunburst } from '../paint/cel';
import { lighter } from '../paint/colour';
import { type Picture, picture } from '../paint/picture';
import type { Drawing } from './marks';
import { paint } from './render';

/** A bust, whose origin is the middle of its face, against rays of one colour. */
export function portraitOf(key: string, width: number, height: number, colour: string, bust: () => Drawing): Picture {
  return picture(key, width, height, (brush) => {
    const frame = box(0, 0, width, height);
    const scale = Math.min(width / 120, height / 142);
    const faceY = Math.max(height * 0.53, height - 84 * scale);
    sunburst(brush, frame, width / 2, faceY, Math.max(width, height) * 0.8, lighter(colour, 0.12));
    brush.save();
    brush.clip(frame);
    paint(brush, bust(), width / 2, faceY, scale);
    brush.restore();
  });
}
