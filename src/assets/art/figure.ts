import type { Sprite } from './paint/picture';

export interface Figure {
  width: number;
  height: number;
  parts: Sprite[];
}
