import { drawStill, type Picture, picture } from '../../paint/picture';
import { paintRoom } from '../../room';
import { roomLook } from '.';

const FRAME = { width: 800, height: 450, floorY: 290 };

export function roomThumbnail(room: number, width: number): Picture {
  const scale = width / FRAME.width;
  return picture(`room-thumbnail:${room}`, width, FRAME.height * scale, (brush) => {
    brush.scale(scale, scale);
    drawStill(brush, paintRoom(roomLook(room), FRAME));
  });
}
