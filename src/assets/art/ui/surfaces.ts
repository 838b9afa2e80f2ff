import { box, cel, flat, line, oval, polygon, star } from '../paint/cel';
import { darker, faded, INK, lighter } from '../paint/colour';
import { type Brush, type Picture, picture } from '../paint/picture';
import { write } from './lettering';
import { GOLD, NIGHT, PAPER, RED, WHITE, WOOD } from './palette';

/** A rounded slab with a drop shadow, filling a picture of this size. */
export function drawSlab(brush: Brush, width: number, height: number, colour: string, radius = 10): void {
  flat(brush, box(3, 5, width - 4, height - 5, radius), faded(INK, 0.45));
  cel(brush, box(1.5, 1.5, width - 4, height - 6, radius), colour, { ink: 2.6, depth: 3.5 });
}

export const slab = (width: number, height: number, colour = NIGHT): Picture =>
  picture(`slab:${colour}`, width, height, (brush) => drawSlab(brush, width, height, colour));

export function drawParchment(brush: Brush, width: number, height: number): void {
  flat(brush, box(4, 6, width - 5, height - 6, 10), faded(INK, 0.45));
  const sheet = box(1.5, 1.5, width - 5, height - 7, 10);
  const wash = brush.createRadialGradient(
    width / 2,
    height / 2,
    0,
    width / 2,
    height / 2,
    Math.hypot(width, height) / 2,
  );
  wash.addColorStop(0.5, PAPER);
  wash.addColorStop(1, '#e9cf98');
  flat(brush, sheet, wash);
  line(brush, box(6, 6, width - 14, height - 16, 6), 1.2, '#c79f5e');
  line(brush, sheet, 3);
}

export const parchment = (width: number, height: number): Picture =>
  picture('parchment', width, height, (brush) => drawParchment(brush, width, height));

/** The near edge of the players' table. */
export function tabletop(width: number, height: number, colour = WOOD): Picture {
  return picture(`tabletop:${colour}`, width, height, (brush) => {
    for (let row = 0, y = 0; y < height; row++, y += 38) {
      flat(brush, box(0, y, width, 38), darker(colour, 0.06 * ((row * 7) % 3) + (0.25 * y) / height));
      for (let x = ((row * 137) % 260) - 260; x < width; x += 260) {
        const grain = `M${x + 20} ${y + 12}q50 -5 110 0t90 1M${x + 60} ${y + 26}q60 5 150 -1`;
        line(brush, grain, 1.2, faded(INK, 0.16));
        line(brush, `M${x} ${y}v38`, 1.6, faded(INK, 0.45));
        for (const nail of [9, 29]) flat(brush, oval(x + 8, y + nail, 1.6), faded(INK, 0.5));
      }
      line(brush, `M0 ${y}H${width}`, 1.8, faded(INK, 0.55));
    }
    flat(brush, box(0, 0, width, 8), lighter(colour, 0.22));
    flat(brush, box(0, 0, width, 3), INK);
  });
}

export function ribbon(text: string, width: number, height = 42, colour = RED): Picture {
  return picture(`ribbon:${text}:${colour}`, width, height, (brush) => {
    const tail = height * 0.62;
    for (const [outer, inner] of [
      [2, tail + 10],
      [width - 2, width - tail - 10],
    ] as const) {
      const notch = outer + Math.sign(inner - outer) * tail * 0.45;
      const points = [
        [outer, 10],
        [inner, 10],
        [inner, height - 2],
        [outer, height - 2],
        [notch, height / 2 + 4],
      ] as const;
      cel(brush, polygon(points), darker(colour, 0.3), { ink: 2.6, depth: 0 });
    }
    cel(brush, box(tail, 2, width - 2 * tail, height - 10, 4), colour, { ink: 2.6, depth: 3 });
    const style = { font: 'title', size: height * 0.56, outlined: true, colour: '#ffeeb0' } as const;
    write(brush, text, style, tail + 6, 2, width - 2 * tail - 12, height - 10);
  });
}

/** A speech bubble; the tail takes 8 units from the side that it is on. */
export function drawBubble(
  brush: Brush,
  width: number,
  height: number,
  tail: 'left' | 'down' | 'up',
  colour = WHITE,
  tailX = width / 2,
): void {
  const [x, y] = [tail === 'left' ? 8 : 1.5, tail === 'up' ? 8 : 1.5];
  const body = box(x, y, width - x - 1.5, height - (tail === 'left' ? 3 : 9.5), 11);
  const point = {
    left: `M11 ${height / 2 - 6}L1.5 ${height / 2 + 3}L11 ${height / 2 + 6}Z`,
    down: `M${tailX - 7} ${height - 11}L${tailX} ${height - 1.5}L${tailX + 7} ${height - 11}Z`,
    up: `M${tailX - 7} 11L${tailX} 1.5L${tailX + 7} 11Z`,
  }[tail];
  for (const shape of [body, point]) line(brush, shape, 3);
  for (const shape of [body, point]) flat(brush, shape, colour);
}

/** A comic explosion with a word in it. */
export function bang(text: string, width: number, colour = GOLD): Picture {
  const height = width * 0.62;
  return picture(`bang:${text}:${colour}`, width, height, (brush) => {
    const spiky = new Path2D();
    spiky.addPath(star(0, 0, 48, 35, 12), new DOMMatrix([width / 100, 0, 0, height / 100, width / 2, height / 2]));
    cel(brush, spiky, colour, { ink: 3, depth: 5 });
    write(brush, text, { size: width * 0.21, outlined: true }, width * 0.14, height * 0.25, width * 0.72, height * 0.5);
  });
}

export function glow(size: number, colour: string): Picture {
  const drawn = picture(`glow:${colour}`, size, size, (brush) => {
    const wash = brush.createRadialGradient(size / 2, size / 2, 0, size / 2, size / 2, size / 2);
    wash.addColorStop(0, faded(colour, 0.9));
    wash.addColorStop(1, faded(colour, 0));
    flat(brush, box(0, 0, size, size), wash);
  });
  return { ...drawn, density: 0.3 };
}

export const shadow = (width: number): Picture =>
  picture('shadow', width, width * 0.2, (brush) =>
    flat(brush, oval(width / 2, width * 0.1, width / 2, width * 0.1), faded(INK, 0.35)),
  );

export function veil(width: number, height: number, colour = INK): Picture {
  const drawn = picture(`veil:${colour}`, width, height, (brush) => flat(brush, box(0, 0, width, height), colour));
  // One pixel, which a canvas paints as a plain fill.
  return { ...drawn, density: 0 };
}
