import type { RoomLook } from '../../room/look';
import { ARCHIVES_LOOK } from './looks/archives';
import { BELFRY_LOOK } from './looks/belfry';
import { CLOAKROOM_LOOK } from './looks/cloakroom';
import { CLOCKWORKS_LOOK } from './looks/clockworks';
import { CRYPT_LOOK } from './looks/crypt';
import { GUARDROOM_LOOK } from './looks/guardroom';
import { KITCHEN_LOOK } from './looks/kitchen';
import { LIBRARY_LOOK } from './looks/library';
import { MUSIC_ROOM_LOOK } from './looks/music-room';
import { SHOP_LOOK } from './looks/shop';
import { STUDY_LOOK } from './looks/study';
import { WISHING_FOUNTAIN_LOOK } from './looks/wishing-fountain';

const LOOKS: readonly RoomLook[] = [
  GUARDROOM_LOOK,
  GUARDROOM_LOOK,
  GUARDROOM_LOOK,
  GUARDROOM_LOOK,
  CLOAKROOM_LOOK,
  GUARDROOM_LOOK,
  GUARDROOM_LOOK,
  GUARDROOM_LOOK,
  GUARDROOM_LOOK,
  GUARDROOM_LOOK,
  GUARDROOM_LOOK,
  GUARDROOM_LOOK,
  GUARDROOM_LOOK,
  GUARDROOM_LOOK,
  KITCHEN_LOOK,
  GUARDROOM_LOOK,
  GUARDROOM_LOOK,
  GUARDROOM_LOOK,
  WISHING_FOUNTAIN_LOOK,
  GUARDROOM_LOOK,
  GUARDROOM_LOOK,
  LIBRARY_LOOK,
  GUARDROOM_LOOK,
  GUARDROOM_LOOK,
  MUSIC_ROOM_LOOK,
  GUARDROOM_LOOK,
  GUARDROOM_LOOK,
  GUARDROOM_LOOK,
  GUARDROOM_LOOK,
  CRYPT_LOOK,
  GUARDROOM_LOOK,
  GUARDROOM_LOOK,
  GUARDROOM_LOOK,
  SHOP_LOOK,
  GUARDROOM_LOOK,
  GUARDROOM_LOOK,
  GUARDROOM_LOOK,
  CLOCKWORKS_LOOK,
  GUARDROOM_LOOK,
  GUARDROOM_LOOK,
  BELFRY_LOOK,
  GUARDROOM_LOOK,
  GUARDROOM_LOOK,
  GUARDROOM_LOOK,
  GUARDROOM_LOOK,
  ARCHIVES_LOOK,
  GUARDROOM_LOOK,
  GUARDROOM_LOOK,
  GUARDROOM_LOOK,
  GUARDROOM_LOOK,
  GUARDROOM_LOOK,
  GUARDROOM_LOOK,
  STUDY_LOOK,
  GUARDROOM_LOOK,
  GUARDROOM_LOOK,
  GUARDROOM_LOOK,
];

/** The look of a room by its number, from 1 to 56. */
export function roomLook(n: number): RoomLook {
  const look = LOOKS[n - 1];
  if (!look) throw new RangeError(`There is no room ${n}: rooms are numbered 1 to ${LOOKS.length}.`);
  return look;
}
