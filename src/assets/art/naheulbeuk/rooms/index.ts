import type { RoomLook } from '../../room/look';
import { ARCHIVES_LOOK } from './looks/archives';
import { ARMOURY_LOOK } from './looks/armoury';
import { BALLROOM_LOOK } from './looks/ballroom';
import { BARRACKS_LOOK } from './looks/barracks';
import { BARRICADE_LOOK } from './looks/barricade';
import { BELFRY_LOOK } from './looks/belfry';
import { BIRTHDAY_LOOK } from './looks/birthday';
import { CANTEEN_LOOK } from './looks/canteen';
import { CAPTAINS_QUARTERS_LOOK } from './looks/captains-quarters';
import { CELLS_LOOK } from './looks/cells';
import { CHANGING_OF_THE_GUARD_LOOK } from './looks/changing-of-the-guard';
import { CHASM_LOOK } from './looks/chasm';
import { CHECKPOINT_LOOK } from './looks/checkpoint';
import { CLOAKROOM_LOOK } from './looks/cloakroom';
import { CLOCKWORKS_LOOK } from './looks/clockworks';
import { COOP_LOOK } from './looks/coop';
import { CORRIDOR_OF_BLADES_LOOK } from './looks/corridor-of-blades';
import { CRYPT_LOOK } from './looks/crypt';
import { DUCK_BATH_LOOK } from './looks/duck-bath';
import { FLOODED_CELLAR_LOOK } from './looks/flooded-cellar';
import { FORGE_LOOK } from './looks/forge';
import { FRONT_DOOR_LOOK } from './looks/front-door';
import { GOLEM_GATE_LOOK } from './looks/golem-gate';
import { GUARDROOM_LOOK } from './looks/guardroom';
import { GYMNASIUM_LOOK } from './looks/gymnasium';
import { HALL_OF_MIRRORS_LOOK } from './looks/hall-of-mirrors';
import { ICE_MAZE_LOOK } from './looks/ice-maze';
import { KENNELS_LOOK } from './looks/kennels';
import { KITCHEN_LOOK } from './looks/kitchen';
import { LABORATORY_LOOK } from './looks/laboratory';
import { LAUNDRY_LOOK } from './looks/laundry';
import { LAVA_PIT_LOOK } from './looks/lava-pit';
import { LIBRARY_LOOK } from './looks/library';
import { LOST_PROPERTY_LOOK } from './looks/lost-property';
import { MUSHROOM_GARDEN_LOOK } from './looks/mushroom-garden';
import { MUSIC_ROOM_LOOK } from './looks/music-room';
import { NURSERY_LOOK } from './looks/nursery';
import { OBSERVATORY_LOOK } from './looks/observatory';
import { OUTER_WALL_LOOK } from './looks/outer-wall';
import { PORTRAIT_GALLERY_LOOK } from './looks/portrait-gallery';
import { RESTROOM_LOOK } from './looks/restroom';
import { ROOFTOP_LOOK } from './looks/rooftop';
import { SEWERS_LOOK } from './looks/sewers';
import { SHOP_LOOK } from './looks/shop';
import { SICKROOM_LOOK } from './looks/sickroom';
import { SPIDERS_LARDER_LOOK } from './looks/spiders-larder';
import { STUDY_LOOK } from './looks/study';
import { THREE_CHESTS_LOOK } from './looks/three-chests';
import { THRONE_ROOM_LOOK } from './looks/throne-room';
import { TOLL_BRIDGE_LOOK } from './looks/toll-bridge';
import { TRADESMENS_ENTRANCE_LOOK } from './looks/tradesmens-entrance';
import { TRAINING_ARENA_LOOK } from './looks/training-arena';
import { WAITING_ROOM_LOOK } from './looks/waiting-room';
import { WATCHTOWER_STAIR_LOOK } from './looks/watchtower-stair';
import { WET_FLOOR_LOOK } from './looks/wet-floor';
import { WISHING_FOUNTAIN_LOOK } from './looks/wishing-fountain';

const LOOKS: readonly RoomLook[] = [
  FRONT_DOOR_LOOK,
  TOLL_BRIDGE_LOOK,
  TRADESMENS_ENTRANCE_LOOK,
  OUTER_WALL_LOOK,
  CLOAKROOM_LOOK,
  WET_FLOOR_LOOK,
  KENNELS_LOOK,
  CORRIDOR_OF_BLADES_LOOK,
  SPIDERS_LARDER_LOOK,
  FLOODED_CELLAR_LOOK,
  COOP_LOOK,
  GUARDROOM_LOOK,
  HALL_OF_MIRRORS_LOOK,
  BARRACKS_LOOK,
  KITCHEN_LOOK,
  CHECKPOINT_LOOK,
  THREE_CHESTS_LOOK,
  TRAINING_ARENA_LOOK,
  WISHING_FOUNTAIN_LOOK,
  CHANGING_OF_THE_GUARD_LOOK,
  RESTROOM_LOOK,
  LIBRARY_LOOK,
  CHASM_LOOK,
  CANTEEN_LOOK,
  MUSIC_ROOM_LOOK,
  CELLS_LOOK,
  LABORATORY_LOOK,
  FORGE_LOOK,
  SEWERS_LOOK,
  CRYPT_LOOK,
  WATCHTOWER_STAIR_LOOK,
  NURSERY_LOOK,
  ARMOURY_LOOK,
  SHOP_LOOK,
  BIRTHDAY_LOOK,
  MUSHROOM_GARDEN_LOOK,
  GYMNASIUM_LOOK,
  CLOCKWORKS_LOOK,
  LAVA_PIT_LOOK,
  BALLROOM_LOOK,
  BELFRY_LOOK,
  SICKROOM_LOOK,
  LOST_PROPERTY_LOOK,
  ICE_MAZE_LOOK,
  CAPTAINS_QUARTERS_LOOK,
  ARCHIVES_LOOK,
  PORTRAIT_GALLERY_LOOK,
  LAUNDRY_LOOK,
  WAITING_ROOM_LOOK,
  GOLEM_GATE_LOOK,
  BARRICADE_LOOK,
  DUCK_BATH_LOOK,
  STUDY_LOOK,
  OBSERVATORY_LOOK,
  THRONE_ROOM_LOOK,
  ROOFTOP_LOOK,
];

/** The look of a room by its number, from 1 to 56. */
export function roomLook(n: number): RoomLook {
  const look = LOOKS[n - 1];
  if (!look) throw new RangeError(`There is no room ${n}: rooms are numbered 1 to ${LOOKS.length}.`);
  return look;
}
