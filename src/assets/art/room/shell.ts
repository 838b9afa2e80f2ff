import { cel, flat } from '../paint/cel';
import { darker, INK } from '../paint/colour';
import type { Brush } from '../paint/picture';
import { drawMarks, flatten } from './flatten';
import { seedOf } from './jitter';
import type { RoomLook } from './look';
import { block, gradient, shadowed } from './marks';
import { type Point, rect, through } from './paths';
import { at } from './piece';
import type { Stage } from './stage';
import { type Projection, paintSurface, type Surface } from './surface';

const SIDE_WIDTH = 62;
const DADO_HEIGHT = 84;
/** How much more of its surface a side wall shows than it is wide. */
const SIDE_SQUEEZE = 1.9;

const eyeHeight = (stage: Stage): number => Math.max(190, stage.bottom * 0.7);

function paintFloor(brush: Brush, look: RoomLook, stage: Stage): void {
  const eye = eyeHeight(stage);
  const distance = eye * 2.1;
  const length = distance * (1 - eye / (eye + stage.bottom + 2));
  const project: Projection = ([u, v]) => {
    const nearness = 1 / Math.max(0.15, 1 - v / distance);
    return [(u - stage.half) * nearness, eye * (nearness - 1)];
  };
  paintSurface(brush, look.floor, [stage.half * 2, length], project, seedOf(look.name) + 1);
}

function paintWall(brush: Brush, look: RoomLook, size: Point, project: Projection): void {
  const [width, height] = size;
  const band = (from: number, to: number): string =>
    through([project([0, from]), project([width, from]), project([width, to]), project([0, to])]);
  const cover = (surface: Surface, top: number): void => {
    brush.save();
    brush.clip(new Path2D(band(0, top)));
    paintSurface(brush, surface, [width, top], project, seedOf(look.name));
    brush.restore();
  };
  cover(look.wall, height);
  if (look.dado) {
    cover(look.dado, DADO_HEIGHT);
    cel(brush, band(DADO_HEIGHT, DADO_HEIGHT + 9), look.trim ?? INK, { ink: 2, depth: 2 });
  }
  if (look.trim) cel(brush, band(0, 10), darker(look.trim, 0.2), { ink: 2.4, depth: 2 });
}

function paintSide(brush: Brush, look: RoomLook, stage: Stage, trim: string): void {
  const corner = stage.half - SIDE_WIDTH;
  const eye = stage.top * 0.6;
  const project: Projection = ([u, v]) => [corner + u / SIDE_SQUEEZE, -eye + (eye - v) * (1 + u / 520)];
  const width = (SIDE_WIDTH + 2) * SIDE_SQUEEZE;
  paintWall(brush, look, [width, stage.top], project);
  flat(
    brush,
    through([project([0, 0]), project([width, 0]), project([width, stage.top]), project([0, stage.top])]),
    '#1c0c3050',
  );
  const post = [
    block(-11, -stage.top - 5, 22, stage.top + 5, trim),
    block(-16, -20, 32, 26, trim),
    block(-16, 14 - stage.top, 32, 14, trim),
  ];
  drawMarks(brush, flatten(at(corner, 0, shadowed(post))).marks);
}

/** Paints the empty room: floor, back wall and, where there is width for them, side walls. */
export function paintShell(brush: Brush, look: RoomLook, stage: Stage): void {
  const { half, top } = stage;
  paintFloor(brush, look, stage);
  gradient(rect(-half, 0, half * 2, 34), look.trim ? '#1c0c3070' : '#1c0c3020', '#1c0c3000').draw(brush);
  paintWall(brush, look, [half * 2 + 4, top + 2], ([u, v]) => [u - half - 2, -v]);
  if (!look.trim || stage.narrow) return;
  for (const side of [1, -1]) {
    brush.save();
    brush.scale(side, 1);
    paintSide(brush, look, stage, look.trim);
    brush.restore();
  }
}
