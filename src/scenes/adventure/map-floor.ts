import { CAST } from '../../assets/art/castle/cast';
import { type DoorState, doorway, grille, ladder, nameplate, starCrest } from '../../assets/art/castle/doors';
import { besideShowdown, floorLook } from '../../assets/art/castle/floor-look';
import { type FloorPlan, SHOWDOWN_ROW } from '../../assets/art/castle/plan';
import { bob, pulse } from '../../assets/art/paint/motion';
import { wander } from '../../assets/art/room/motions';
import { glow } from '../../assets/art/ui/surfaces';
import { symbol } from '../../assets/art/ui/symbols';
import { required } from '../../lib/lists';
import { questName, t } from '../../narration/quests';
import { isFloorOpen, isOpen, isWon, recordOf, WINS_TO_PASS } from '../../progress/adventure';
import { FLOOR_COUNT, type Place } from '../../quests/adventure';
import type { Frame, Node } from '../stage/node';
import { scenery } from '../widgets/scenery';
import { doorOf, placesOn } from './map-layout';
import { placeColour, placePicture } from './place-look';

export const MOST_STARS = 3;

export const whatOpensFloor = (floor: number): string =>
  t('castle.opens.floor', { floor: floor - 1, wins: WINS_TO_PASS });

const stateOf = (place: Place): DoorState => (isWon(place) ? 'won' : isOpen(place) ? 'open' : 'locked');

/** A door with its icon, stars and name. A locked one tells what opens it. */
function questNode(place: Place, plan: FloorPlan, isNext: boolean, play: () => void): Node {
  const { id, isShowdown, floor } = place;
  const { x, y, width, height } = doorOf(place, plan);
  const [state, name, { stars }] = [stateOf(place), questName(id), recordOf(id)];
  const isLocked = state === 'locked';
  const plate = { width: isShowdown ? Math.max(230, plan.pitch) : plan.pitch - 2, height: plan.beam - 2 };
  const starSize = Math.round(width * (isShowdown ? 0.22 : 0.29));
  const iconSize = Math.round(Math.min(width * 0.64, height * 0.62));
  const title = isShowdown ? t('castle.showdown', { name }) : name;
  const standing = isLocked ? t('castle.locked') : t('stars', { count: stars, most: MOST_STARS });
  const opener = isFloorOpen(floor) ? t('castle.opens.row') : whatOpensFloor(floor);
  const onFoot = { x: 0, y: 0, origin: [0.5, 1] } as const;
  const door: Node = {
    key: 'door',
    ...onFoot,
    picture: doorway(state, placeColour(place), isShowdown, width, height),
    motion: isNext ? pulse(0.035, 1.1) : undefined,
    children: [
      { key: 'icon', x: 0, y: -height * 0.42, picture: placePicture(place, iconSize) },
      isLocked
        ? { key: 'grille', ...onFoot, picture: grille(width, height) }
        : { key: 'stars', x: 0, y: 6 - height, picture: starCrest(stars, starSize) },
    ],
  };
  const halo = {
    key: 'halo',
    x: 0,
    y: -height / 2,
    picture: glow(height * 2.6, '#ffd050'),
    glows: true,
    alpha: 0.7,
    motion: pulse(0.12, 1.1),
  };
  const hand = { key: 'hand', x: width / 2, y: -height * 0.3, angle: -50, picture: symbol('pointer', 38) };
  const tall = height + 8 + plan.beam;
  return {
    key: `quest:${id}`,
    x,
    y,
    origin: [0.5, 1 - plan.beam / tall],
    control: {
      label: `${title}, ${standing}`,
      size: [plate.width, tall],
      press: isLocked ? undefined : play,
      tip: isLocked ? { title, text: opener } : undefined,
      beckons: isNext,
      rank: isNext ? 1 : isLocked ? 70 : 10,
    },
    children: [
      ...(isNext ? [halo] : []),
      door,
      {
        key: 'name',
        x: 0,
        y: plan.beam / 2 + 1,
        picture: nameplate(name, isNext ? 'next' : state, isShowdown ? 19 : 16, plate.width, plate.height),
      },
      ...(isNext ? [{ ...hand, motion: bob(4, 0.8) }] : []),
    ],
  };
}

/** Two ladders lead up from each row. They stay drawn up until the row above is open. */
function ladders(floor: number, { middle, pitch, storeys }: FloorPlan): Node[] {
  return storeys.slice(0, SHOWDOWN_ROW).flatMap(({ y, height }, row) => {
    const isDown = placesOn(floor).some((place) => place.row === row + 1 && isOpen(place));
    const picture = isDown ? ladder(height + 4, '#e0a868') : ladder(Math.round(height * 0.36), '#8c7c94');
    return [-1, 1].map((side) => ({
      key: `ladder:${row}:${side}`,
      x: middle + (side * pitch) / 2,
      y: y - height - 3,
      origin: [0.5, 0] as const,
      picture,
    }));
  });
}

/** The keeper of the showdown, who is the worse for it once it is won, and the floor's small creature. */
function residents(floor: number, plan: FloorPlan): Node[] {
  const { keeper, pet, flies } = required(CAST.floors[floor - 1], 'a keeper');
  const isTop = floor === FLOOR_COUNT;
  const { x, scale } = besideShowdown(plan);
  const { y, height } = required(plan.storeys[SHOWDOWN_ROW], 'a storey');
  const isBeaten = placesOn(floor).some((place) => place.isShowdown && isWon(place));
  const tall = Math.round(Math.min(height * 0.88, (isTop ? 170 : 116) * scale * (plan.isWide ? 1.5 : 1)));
  return [
    {
      key: 'keeper',
      x: plan.middle + x,
      y,
      mirrored: true,
      children: keeper(tall, isBeaten ? 'down' : isTop ? 'gloat' : 'calm').parts,
    },
    {
      key: 'pet',
      x: plan.middle - (plan.isWide ? x * 1.45 : x * 0.8),
      y: flies ? y - height * 0.5 : y,
      motion: flies ? wander(24, 9, 6) : wander(22, 0, 7),
      children: pet(plan.isWide ? 36 : 44).parts,
    },
  ];
}

/** A floor of the castle, filling the frame. */
export function floorNodes(
  floor: number,
  plan: FloorPlan,
  frame: Frame,
  next: Place | undefined,
  play: (place: Place) => void,
): Node[] {
  const floorY = Math.round(frame.height * 0.55);
  return [
    scenery(floorLook(floor, floor === FLOOR_COUNT, plan, frame, floorY), frame, floorY),
    ...residents(floor, plan),
    ...ladders(floor, plan),
    ...placesOn(floor).map((place) => questNode(place, plan, place === next, () => play(place))),
  ];
}
