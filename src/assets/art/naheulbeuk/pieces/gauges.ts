import type { Colour } from '../../../../rules/naheulbeuk/components';
import { box, cel, flat, line, oval, polygon, star } from '../../paint/cel';
import { faded, INK } from '../../paint/colour';
import { type Picture, picture } from '../../paint/picture';
import { write } from '../../ui/lettering';
import { GOLD, GREEN, NIGHT, ORANGE, RED } from '../../ui/palette';
import { drawSlab } from '../../ui/surfaces';

export const TIMER_COLOURS: Record<Colour, string> = { green: GREEN, orange: ORANGE, red: RED };

/** Each colour has its own shape: a disc, a hexagon, a burst. */
function timerShape(colour: Colour, size: number): Path2D {
  const [middle, radius] = [size / 2, size / 2 - 2];
  if (colour === 'green') return oval(middle, middle, radius - 1);
  if (colour === 'red') return star(middle, middle, radius, radius * 0.78, 10);
  const corner = (index: number): [number, number] => [
    middle + Math.cos((index * Math.PI) / 3) * radius,
    middle + Math.sin((index * Math.PI) / 3) * radius,
  ];
  return polygon([0, 1, 2, 3, 4, 5].map(corner));
}

export function timerBadge(colour: Colour, text: string, size: number, textSize = size * 0.5): Picture {
  return picture(`timer:${colour}:${text}`, size, size, (brush) => {
    cel(brush, timerShape(colour, size), TIMER_COLOURS[colour], { ink: 2.6, depth: 3 });
    write(brush, text, { size: textSize, outlined: true }, 3, 0, size - 6, size);
  });
}

/** Where the track begins, and how far before the far end it stops. */
export const METER_MARGINS = [22, 30] as const;

export function brawlMeter(blows: number, resistance: number, width: number, height: number): Picture {
  return picture(`meter:${blows}:${resistance}`, width, height, (brush) => {
    const [left, right] = METER_MARGINS;
    const length = width - left - right;
    const [top, tall] = [9, height - 22];
    drawSlab(brush, width, height, NIGHT, 14);
    const track = box(left - 8, top, length + 16, tall, 7);
    flat(brush, track, faded(INK, 0.75));
    const filled = Math.min(1, blows / resistance) * length;
    if (blows > 0) cel(brush, box(left - 8, top, filled + 8, tall, 7), blows >= resistance ? GREEN : GOLD, { ink: 0 });
    for (let notch = 1; notch < resistance; notch++) {
      line(brush, `M${left + (notch / resistance) * length} ${top + 1}v${tall - 2}`, 1, faded('#8c7aa8', 0.5));
    }
    line(brush, track, 2);
  });
}
