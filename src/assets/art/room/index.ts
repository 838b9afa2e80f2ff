import { flat } from '../paint/cel';
import { INK } from '../paint/colour';
import { picture, type Sprite } from '../paint/picture';
import { drawMarks, flatten, measure, type Placed } from './flatten';
import { jitter } from './jitter';
import { paintLighting } from './lighting';
import type { RoomFrame, RoomLook } from './look';
import { rect } from './paths';
import { at, flip, type Mover } from './piece';
import { paintShell } from './shell';
import { stageOf } from './stage';

export type { RoomFrame, RoomLook } from './look';

const MOST_MOVERS = 25;
const GLOW_DENSITY = 0.5;

function moverSprite({ item, spot }: Placed<Mover>, index: number, pictureKey: string): Sprite {
  const content = at(0, 0, spot.flipped ? flip(item.content) : item.content, spot.scale);
  const { left, top, right, bottom } = measure(content);
  const [width, height] = [right - left, bottom - top];
  const art = picture(pictureKey, width, height, (brush) => drawMarks(brush, flatten(at(-left, -top, content)).marks));
  // Copies of one prop must not move in step.
  const headStart = jitter(index) * 60;
  const side = spot.flipped ? -1 : 1;
  return {
    key: `mover-${index}`,
    x: spot.x,
    y: spot.y,
    angle: spot.angle,
    picture: item.glows ? { ...art, density: GLOW_DENSITY } : art,
    origin: [-left / width, -top / height],
    glows: item.glows,
    motion: (seconds) => {
      const pose = item.motion(seconds + headStart);
      return {
        ...pose,
        x: (pose.x ?? 0) * spot.scale * side,
        y: (pose.y ?? 0) * spot.scale,
        angle: (pose.angle ?? 0) * side,
      };
    },
  };
}

/** The opaque backdrop, which covers the frame, and then the room's moving parts. */
export function paintRoom(look: RoomLook, frame: RoomFrame): Sprite[] {
  const stage = stageOf(frame);
  const props = look.props.map((place) => place(stage));
  const key = `room:${look.name}:${frame.width}x${frame.height}:${frame.floorY}`;
  const backdrop = picture(key, frame.width, frame.height, (brush) => {
    const { marks, lights } = flatten(props);
    brush.save();
    flat(brush, rect(0, 0, frame.width, frame.height), INK);
    brush.translate(frame.width / 2, frame.floorY);
    brush.scale(stage.unit, stage.unit);
    paintShell(brush, look, stage);
    drawMarks(brush, marks);
    paintLighting(brush, stage, lights, look.ambient);
    brush.restore();
  });
  const { movers } = flatten(at(frame.width / 2, frame.floorY, props, stage.unit));
  const sprites: Sprite[] = [
    { key: 'backdrop', x: 0, y: 0, origin: [0, 0], picture: backdrop },
    ...movers.slice(0, MOST_MOVERS).map((mover, index) => moverSprite(mover, index, `${key}:${index}`)),
  ];
  for (const sprite of sprites) if (sprite.picture) sprite.picture.recurs = look.recurs;
  return sprites;
}
