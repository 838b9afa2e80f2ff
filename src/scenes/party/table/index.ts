import { arenaLook } from '../../../assets/art/dobbelaars/arenas';
import { CORRIDOR_LOOK } from '../../../assets/art/munchkin/rooms';
import type { Stance } from '../../../assets/art/naheulbeuk/heroes';
import { CAMP_LOOK, HALL_LOOK } from '../../../assets/art/naheulbeuk/rooms/places';
import { darker } from '../../../assets/art/paint/colour';
import type { RoomLook } from '../../../assets/art/room';
import { GOLD } from '../../../assets/art/ui/palette';
import { ribbon, slab } from '../../../assets/art/ui/surfaces';
import { playerName, t } from '../../../narration/party/text';
import type { Player, View } from '../../../rules/party/state';
import { actOf, foeOf, playerAt } from '../../../rules/party/table';
import { centred, centreOf, type Frame, type Node } from '../../stage/node';
import { scaled } from '../../stage/poses';
import { label } from '../../widgets';
import { scenery, standing } from '../../widgets/scenery';
import { lookOf } from '../cast';
import type { TableContext } from '../context';
import { type Arena, type Layout, PLATE, type Spot } from '../layout';
import { clockFace, namePlate } from '../pictures';
import { diceNodes } from './boss';
import { shoutNodes } from './fight';
import { foeNodes, lifeShown } from './foe';
import { duelNodes } from './showdown';
import { pileNodes } from './speed';

const NARROWEST_TITLE = 240;
const ABOVE_PLAYER = { fight: shoutNodes, speed: pileNodes, boss: diceNodes, showdown: duelNodes };

/** The phases in which players race the clock. */
export const isRace = ({ phase }: View): boolean => ['fight', 'speed', 'boss', 'showdown.laying'].includes(phase);

function roomOf({ boss, fight, showdown }: View): RoomLook {
  if (boss) return arenaLook(boss.foe.id);
  return showdown ? CORRIDOR_LOOK : fight ? CAMP_LOOK : HALL_LOOK;
}

function stanceOf(context: TableContext, seat: number): Stance {
  const { view } = context;
  const foe = foeOf(view);
  const hasWon = view.showdown?.duellists[seat]?.hasWon ?? null;
  if (hasWon !== null) return hasWon ? 'cheer' : 'slump';
  return context.stanceOf(seat) ?? (foe && lifeShown(context, foe) === 0 ? 'cheer' : 'stand');
}

export function playerNodes(
  player: Pick<Player, 'seat' | 'name' | 'character'>,
  below: string,
  stance: Stance,
  spot: Spot,
): Node[] {
  const { seat, character } = player;
  const { cell, feet, size } = spot;
  const { figure, colour } = lookOf(character);
  const name = playerName(player);
  return [
    {
      ...standing(`figure:${seat}`, figure(size, stance), feet),
      glide: 300,
      enter: { y: -60, alpha: 0 },
      exit: { y: 60, alpha: 0 },
    },
    {
      key: `plate:${seat}`,
      x: feet.x,
      y: cell.y + cell.height - PLATE / 2,
      picture: namePlate(name, below, colour, Math.min(cell.width, 180)),
      glide: 300,
      control: { label: `${name} ${below}`, rank: 70 },
    },
  ];
}

/** With no foe, each player has a column in their colour, which sets it off from the room. */
const laneNode = ({ seat, character }: Player, { cell }: Spot): Node => ({
  key: `lane:${seat}`,
  ...centreOf(cell),
  picture: slab(Math.min(cell.width, 196), cell.height, darker(lookOf(character).colour, 0.68)),
  alpha: 0.88,
  glide: 300,
});

/** What the act has brought, over each player once it is over. */
function gainNode({ seat, gained }: Player, { feet, size, cell }: Spot): Node {
  const rect = centred({ x: feet.x, y: feet.y - size * 0.25 }, cell.width, 54);
  return { ...label(`gain:${seat}`, `+${gained}`, { size: 44, outlined: true, colour: GOLD }, rect), enter: scaled(0) };
}

function arenaNodes(context: TableContext, arena: Arena): Node[] {
  const { view } = context;
  const foe = foeOf(view);
  const { bar } = arena;
  const title = ribbon(t(`acts.${actOf(view)}.name`), bar.width, bar.height + 6);
  if (foe) return foeNodes(context, foe, arena);
  return bar.width > NARROWEST_TITLE ? [{ key: 'act', ...centreOf(bar), picture: title }] : [];
}

/** The table that everybody shares, with nothing on it that one player alone may know. */
export function tableNodes(context: TableContext, { arena, spots }: Layout, frame: Frame): Node[] {
  if (!arena) return [];
  const { view } = context;
  const players = [...spots].map(([seat, spot]) => ({ player: playerAt(view, seat), seat, spot }));
  return [
    scenery(roomOf(view), frame, arena.floorY),
    ...(foeOf(view) ? [] : players.map(({ player, spot }) => laneNode(player, spot))),
    ...arenaNodes(context, arena),
    ...players.flatMap(({ player, seat, spot }) =>
      playerNodes(player, String(player.points), stanceOf(context, seat), spot),
    ),
    ...players.flatMap(({ seat, spot }) => ABOVE_PLAYER[actOf(view)](view, seat, spot)),
    ...(view.phase === 'scoring' ? players.map(({ player, spot }) => gainNode(player, spot)) : []),
    ...(isRace(view) ? [{ key: 'clock', ...arena.clock, picture: clockFace(view.left, 58) }] : []),
  ];
}
