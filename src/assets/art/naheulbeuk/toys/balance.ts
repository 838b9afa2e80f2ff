import { box, cel, flat, line, oval } from '../../paint/cel';
import { darker, faded, INK } from '../../paint/colour';
import { icon, paintIcon } from '../../paint/icon';
import { type Picture, picture } from '../../paint/picture';
import { CREAM, DANGER, GOLD, RISKY, SAFE } from './props';

/** The dial that the upright tile is the needle of. Its pivot is the middle of the bottom edge. */
export function tiltDial(radius: number, widest: number): Picture {
  const size = radius + 10;
  return picture('toy:tilt-dial', size * 2, size, (brush) => {
    const arc = (share: number): Path2D => {
      const shape = new Path2D();
      shape.arc(size, size, radius, -Math.PI / 2 - widest * share, -Math.PI / 2 + widest * share);
      return shape;
    };
    const fan = arc(1);
    fan.lineTo(size, size);
    flat(brush, fan, faded(INK, 0.3));
    line(brush, arc(1), 14);
    line(brush, arc(1), 9, DANGER);
    brush.lineCap = 'butt';
    for (const [share, colour] of [
      [0.66, RISKY],
      [0.28, SAFE],
    ] as const) {
      brush.strokeStyle = INK;
      brush.stroke(arc(share + 0.025));
      brush.strokeStyle = colour;
      brush.stroke(arc(share));
    }
  });
}

export function rug(radiusX: number, radiusY: number): Picture {
  return picture('toy:rug', radiusX * 2 + 4, radiusY * 2 + 4, (brush) => {
    const inset = (by: number): Path2D => oval(radiusX + 2, radiusY + 2, radiusX - by, radiusY - by * 0.55);
    cel(brush, inset(0), '#3d5f96', { depth: 3 });
    line(brush, inset(9), 2, darker(GOLD, 0.15));
    flat(brush, inset(56), '#32497c');
    brush.setLineDash([7, 7]);
    line(brush, inset(56), 2, darker(GOLD, 0.3));
  });
}

/** Toes to the right. */
export function footprint(trodden: boolean): Picture {
  return picture(`toy:footprint:${trodden}`, 24, 12, (brush) => {
    for (const shape of [oval(15.5, 6, 6.5, 4), oval(5, 6, 3, 3)]) {
      if (trodden) cel(brush, shape, GOLD, { ink: 1.6, depth: 0 });
      else flat(brush, shape, faded(CREAM, 0.35));
    }
  });
}

export function supper(): Picture {
  return picture('toy:supper', 130, 44, (brush) => {
    line(brush, oval(37, 29, 7), 7);
    line(brush, oval(37, 29, 7), 3, '#aab0c0');
    cel(brush, box(12, 16, 23, 26, 3), '#aab0c0', { ink: 2.5, depth: 3 });
    cel(brush, 'M10 19Q7 9 16 10Q22 3 29 10Q39 9 36 19Z', CREAM, { ink: 2.5, depth: 2 });
    cel(brush, 'M66 38V24L104 13Q116 18 118 26V38Z', GOLD, { ink: 2.5, depth: 3 });
    line(brush, 'M66 24L118 26', 1.6);
    for (const [x, y] of [
      [78, 31],
      [94, 33],
      [108, 31],
    ] as const)
      flat(brush, oval(x, y, 3, 2.4), darker(GOLD, 0.4));
    cel(brush, box(58, 37, 68, 5, 3), CREAM, { ink: 2.2, depth: 0 });
  });
}

export function paceMark(fast: boolean): Picture {
  return picture(`toy:pace:${fast}`, 32, 32, (brush) => {
    paintIcon(brush, fast ? icon('rabbit') : icon('snail'), fast ? CREAM : GOLD, 16, 16, 32);
  });
}
