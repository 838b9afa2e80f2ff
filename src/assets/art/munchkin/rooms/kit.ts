import { icon } from '../../paint/icon';
import type { RoomLook } from '../../room/look';
import { gradient } from '../../room/marks';
import { arch } from '../../room/paths';
import { light, type Piece } from '../../room/piece';
import { centred, type Placement } from '../../room/place';
import { banner } from '../../room/props/cloth';
import { archway } from '../../room/props/openings';
import type { Surface } from '../../room/surface';

export const LAGOON = '#3c9ca0';
export const MULBERRY = '#984c84';
export const MUSTARD = '#e0b050';
export const BRICK = '#c8644c';
export const MOSS = '#6c9c58';
export const DUSK = '#5c58a0';
export const SAND = '#dcbc8c';

/** The corridor's opening, in room units. */
export const DOORWAY = { half: 100, height: 250 };

export const room = (name: string, wall: Surface, floor: Surface, trim: string, ...props: Placement[]): RoomLook => ({
  name: `munchkin-${name}`,
  recurs: true,
  wall,
  floor,
  trim,
  ambient: '#bcb0d4',
  props,
});

export const alcove = (stone: string, high: string, low: string, ...view: Piece[]): Placement =>
  centred(
    archway(DOORWAY.half, DOORWAY.height, stone, gradient(arch(DOORWAY.half, DOORWAY.height), high, low), ...view),
    light(0, -90, 240, low),
  );

export const bootBanner = (colour: string): Piece => banner(colour, icon('boot-kick'));
