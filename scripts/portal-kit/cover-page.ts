// Runs in the browser.
import { paint } from '../../src/assets/art/figures/render';
import { box, flat, sunburst } from '../../src/assets/art/paint/cel';
import { INK } from '../../src/assets/art/paint/colour';
import { type Brush, blankCanvas, drawStill } from '../../src/assets/art/paint/picture';
import { FONTS } from '../../src/assets/art/ui/lettering';
import type { CoverSize } from '../portals';
import { COVER_ART, type CoverArt, SIDE } from './cover-art';
import type { Subject } from './texts';

export interface CoverOrder extends CoverSize {
  subject: Subject;
  /** Left out for a cover with no text. */
  name: string | undefined;
  /** The lettering's font file, in base64. */
  font: string;
}

interface Layout {
  /** The middle and the side of the art's square. */
  art: { x: number; y: number; side: number };
  name: { x: number; y: number; width: number; height: number };
}

/** The name lies beside the subject on a wide cover, and above it on any other. */
function layoutOf({ width, height, name }: CoverOrder): Layout {
  if (width > height * 1.5)
    return {
      art: { x: width - height * 0.5, y: height * 0.54, side: height * 0.92 },
      name: { x: width * 0.25, y: height * 0.44, width: width * 0.44, height: height * 0.62 },
    };
  const band = name ? height * (height > width ? 0.34 : 0.24) : 0;
  const side = Math.min(width * 1.08, height - band * 0.8);
  return {
    art: { x: width / 2, y: height - side / 2, side },
    name: { x: width / 2, y: band * 0.58, width: width * 0.92, height: band * 0.92 },
  };
}

/** On one line, or on the art's two where that makes it larger. */
function writeName(brush: Brush, name: string, { breakAt }: CoverArt, area: Layout['name']): void {
  const fontOf = (size: number): string => FONTS.bold.replace('SIZE', `${size}px`);
  const capitals = name.toUpperCase();
  brush.font = fontOf(100);
  const sizeOf = (lines: string[]): number =>
    Math.min(area.height / lines.length, ...lines.map((line) => (96 * area.width) / brush.measureText(line).width));
  const broken = [capitals.slice(0, breakAt), capitals.slice(breakAt)].map((line) => line.trim());
  const lines = sizeOf(broken) > sizeOf([capitals]) * 1.15 ? broken : [capitals];
  const size = sizeOf(lines);
  Object.assign(brush, { font: fontOf(size), textAlign: 'center', lineJoin: 'round', strokeStyle: INK });
  brush.translate(area.x, area.y);
  brush.rotate(-0.045);
  lines.forEach((line, index) => {
    const y = (index - (lines.length - 1) / 2) * size * 0.94 + size * 0.34;
    const gold = brush.createLinearGradient(0, y - size * 0.7, 0, y);
    gold.addColorStop(0.2, '#fffbe6');
    gold.addColorStop(1, '#ffc62e');
    brush.lineWidth = size * 0.22;
    for (const drop of [0.07, 0.035, 0]) brush.strokeText(line, 0, y + size * drop);
    brush.fillStyle = gold;
    brush.fillText(line, 0, y);
  });
}

/** A PNG, in base64. */
export async function drawCover(order: CoverOrder): Promise<string> {
  const { width, height, subject, name, font } = order;
  document.fonts.add(await new FontFace('Lilita One', `url(data:font/woff2;base64,${font})`).load());
  const art = COVER_ART[subject];
  const layout = layoutOf(order);
  const { x, y, side } = layout.art;
  const brush = blankCanvas(width, height);
  const whole = box(0, 0, width, height);
  sunburst(brush, whole, x, y, Math.hypot(width, height) * 0.7, art.colour);
  // A pale halo parts the subject from the rays at any size.
  const halo = brush.createRadialGradient(x, y, side * 0.15, x, y, side * 0.62);
  halo.addColorStop(0, art.halo);
  halo.addColorStop(1, `${art.halo}00`);
  flat(brush, whole, halo);
  for (const layer of art.layers()) paint(brush, layer, x, y, side / SIDE);
  drawStill(brush, [{ key: 'pieces', x, y, scale: side / SIDE, children: art.pieces?.() }]);
  if (name) writeName(brush, name, art, layout.name);
  return brush.canvas.toDataURL('image/png').replace(/^.*,/, '');
}
