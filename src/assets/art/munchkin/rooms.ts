import { icon } from '../paint/icon';
import { nth } from '../room/jitter';
import type { RoomFrame, RoomLook } from '../room/look';
import { block, gradient } from '../room/marks';
import { wander } from '../room/motions';
import {
  BLUE,
  BRIGHTS,
  COPPER,
  CREAM,
  DARK_WOOD,
  GLOOM,
  GOLD,
  GREEN,
  IRON,
  ORANGE,
  PALE_WOOD,
  PINK,
  PURPLE,
  RED,
  STEEL,
  STONE,
  TEAL,
  WATER,
  WOOD,
} from '../room/palette';
import { bubble, falling, fog, hovering, mote, rising } from '../room/particles';
import { arch } from '../room/paths';
import { at, light, type Piece, row } from '../room/piece';
import { aloft, centred, hanging, lying, mounted, type Placement, pair, standing } from '../room/place';
import { axe, dummy, easel, rack, shield, spear, sword, target } from '../room/props/arms';
import { bookPile, books } from '../room/props/books';
import { banner, bunting, curtains, rug, runner } from '../room/props/cloth';
import {
  bone,
  boulder,
  chain,
  cobweb,
  crystals,
  fangs,
  ivy,
  puddle,
  ripple,
  shackle,
  skull,
  straw,
  tallies,
} from '../room/props/clutter';
import { brazier, candle, flame, lantern, torch } from '../room/props/fire';
import { beams, column, cupboard, stool, table } from '../room/props/furniture';
import { gauge, gear, valve } from '../room/props/machines';
import { archway, bars, casement } from '../room/props/openings';
import { bush, moon, pine } from '../room/props/outdoors';
import { barrel, bucket, cauldron, chest, crate, flask, hoard, sack, tankard, tub } from '../room/props/stores';
import { balloon, duck, foam, teddy } from '../room/props/toys';
import { boot, sock, washingLine } from '../room/props/wardrobe';
import { stageOf, WALL_HEIGHT } from '../room/stage';
import type { Surface } from '../room/surface';
import { chequer, masonry, mottled, panels, planks, rubble, stripes, wallpaper } from '../room/surfaces';

const LAGOON = '#3c9ca0';
const MULBERRY = '#984c84';
const MUSTARD = '#e0b050';
const BRICK = '#c8644c';
const MOSS = '#6c9c58';
const DUSK = '#5c58a0';
const SAND = '#dcbc8c';

/** The corridor's opening, in room units. */
const DOORWAY = { half: 100, height: 250 };

const room = (name: string, wall: Surface, floor: Surface, trim: string, ...props: Placement[]): RoomLook => ({
  name: `munchkin-${name}`,
  wall,
  floor,
  trim,
  ambient: '#bcb0d4',
  props,
});

const alcove = (stone: string, high: string, low: string, ...view: Piece[]): Placement =>
  centred(
    archway(DOORWAY.half, DOORWAY.height, stone, gradient(arch(DOORWAY.half, DOORWAY.height), high, low), ...view),
    light(0, -90, 240, low),
  );

const bootBanner = (colour: string): Piece => banner(colour, icon('boot-kick'));
const potions = (salt: number): Piece => row(4, 38, (index) => flask(index + salt));

export const CORRIDOR_LOOK = room(
  'corridor',
  masonry(LAGOON, 70, 36),
  rubble(SAND, 80),
  MULBERRY,
  runner(MULBERRY),
  alcove(SAND, GLOOM, '#6c3c78'),
  mounted(pair(185), 160, torch()),
  mounted(pair(300), 270, bootBanner(RED)),
  hanging(pair(440), cobweb(90)),
  standing(-410, 50, barrel()),
  standing(405, 50, crate()),
  lying(300, 60, skull()),
  lying(-290, 70, bone()),
);

/** Where the corridor's door stands in a frame, and how tall it is. */
export function doorwayOf(frame: RoomFrame): { x: number; y: number; height: number } {
  const { unit, top } = stageOf(frame);
  const growth = Math.min(1.25, (top / WALL_HEIGHT) ** 0.6);
  return { x: frame.width / 2, y: frame.floorY + 3 * unit, height: DOORWAY.height * growth * unit };
}

const BEHIND_THE_DOOR: readonly RoomLook[] = [
  room(
    'cellar',
    masonry(BRICK, 48, 24),
    rubble('#8c7484'),
    DARK_WOOD,
    beams(DARK_WOOD),
    centred(at(0, 0, cupboard(100, 4, WOOD, potions))),
    hanging(pair(190), lantern(70)),
    standing(pair(270), 24, [row(2, 78, () => barrel()), at(0, -80, barrel(PALE_WOOD))]),
    standing(-410, 60, sack()),
    standing(410, 60, crate()),
    lying(150, 70, puddle(MULBERRY)),
  ),
  room(
    'grotto',
    rubble(DUSK, 90),
    mottled('#54508c', '#7c74b8'),
    '#484480',
    fangs('#8c84c8', 70),
    alcove('#8c84c8', GLOOM, TEAL),
    standing(pair(230), 30, crystals(PINK), 1.4),
    standing(pair(400), 60, crystals(WATER), 1.2),
    standing(pair(315), 14, boulder('#8c84c8')),
    lying(0, 70, [puddle(), ripple()]),
    hovering(8, wander(20, 14, 6), mote(WATER)),
  ),
  room(
    'reading-room',
    wallpaper(MULBERRY, '#b86ca0'),
    planks(WOOD),
    DARK_WOOD,
    centred(at(0, -70, casement('#ffb070', DUSK), 1.7)),
    standing(
      pair(265),
      8,
      cupboard(92, 4, DARK_WOOD, (level) => books(80, level)),
    ),
    lying(0, 60, rug(LAGOON)),
    standing(pair(415), 60, [bookPile(5), at(40, 0, candle(40))]),
    hanging(pair(130), lantern(50)),
  ),
  room(
    'wash-house',
    chequer('#b8e4e0', '#84c8d0', 40),
    chequer(CREAM, LAGOON, 56),
    LAGOON,
    alcove(CREAM, LAGOON, WATER),
    washingLine(250, 80, sock(RED), sock(GOLD), sock(PURPLE)),
    standing(pair(265), 36, [tub(WOOD, WATER), at(0, -56, foam(56))]),
    mounted(pair(390), 150, valve()),
    standing(405, 66, bucket()),
    standing(-400, 66, duck()),
    rising(8, 7, bubble(10), bubble(6)),
  ),
  room(
    'gaol',
    masonry('#74809c', 84, 42),
    masonry('#646c88', 110, 60),
    IRON,
    alcove(STONE, GLOOM, ORANGE, bars(100, 250)),
    mounted(pair(190), 160, torch()),
    mounted(pair(300), 210, shackle()),
    mounted(-390, 130, tallies(4)),
    lying(pair(270), 44, straw()),
    lying(290, 46, skull()),
    standing(-400, 60, teddy()),
    hanging(pair(430), chain(150)),
  ),
  room(
    'overgrown-hall',
    masonry(MOSS, 66, 34),
    mottled('#5c8c48', '#84b860'),
    '#80986c',
    alcove(SAND, WATER, '#f8f0b0', at(0, 0, pine(GREEN), 0.8)),
    standing(pair(215), 10, column(290, SAND)),
    hanging([-310, -140, 150, 300], ivy(150)),
    standing(pair(330), 44, bush(GREEN, RED)),
    standing(pair(430), 70, boulder(STONE)),
    hovering(7, wander(24, 16, 7), mote(GOLD)),
  ),
  room(
    'boiler-room',
    masonry('#8c4c50', 54, 28),
    chequer('#64546c', '#7c6878', 60),
    COPPER,
    alcove(
      IRON,
      '#801c28',
      GOLD,
      row(4, 44, () => at(0, 0, flame(), 1.6)),
    ),
    mounted(-260, 190, gear(62, COPPER, 12)),
    mounted(265, 200, gear(48, GOLD, -9)),
    mounted(pair(390), 170, gauge()),
    standing(pair(250), 44, brazier()),
    standing(pair(410), 60, sack(IRON)),
    rising(8, 5, mote(ORANGE)),
  ),
  room(
    'mess-hall',
    stripes(MUSTARD, '#ecc870'),
    planks(DARK_WOOD),
    BRICK,
    centred(at(0, -190, shield(RED, icon('knife-fork')), 1.2), at(0, 0, cauldron(GREEN), 1.4)),
    bunting([RED, LAGOON, CREAM]),
    mounted(pair(260), 130, casement(WATER, BLUE)),
    standing(
      pair(265),
      40,
      table(
        86,
        WOOD,
        row(3, 52, () => tankard()),
      ),
    ),
    standing(pair(410), 64, stool()),
    lying(140, 80, bone()),
  ),
  room(
    'armoury',
    panels('#4c6ca8'),
    masonry(SAND, 100, 56),
    GOLD,
    runner(RED),
    alcove(STEEL, GLOOM, BLUE),
    mounted(pair(180), 170, torch()),
    standing(pair(285), 16, rack(spear(), sword(), axe())),
    mounted(pair(290), 235, shield(MULBERRY, icon('boot-kick'))),
    standing(-415, 62, dummy()),
    standing(415, 62, easel(target())),
  ),
];

/** The room behind the `n`th door kicked. */
export const doorLook = (n: number): RoomLook => nth(BEHIND_THE_DOOR, n);

export const VICTORY_LOOK = room(
  'victory',
  wallpaper(MUSTARD, '#f8dc88', 5),
  chequer(CREAM, LAGOON, 60),
  GOLD,
  runner(RED),
  alcove(GOLD, WATER, CREAM),
  curtains(RED),
  bunting(BRIGHTS),
  standing(pair(250), 30, hoard()),
  standing(pair(400), 64, chest(MULBERRY)),
  aloft(-170, 60, balloon(RED, 90)),
  aloft(170, 60, balloon(TEAL, 90)),
  falling(14, 5, 20, ...BRIGHTS.map((colour) => block(-5, -3, 10, 6, colour, 1))),
);

export const DEFEAT_LOOK = room(
  'defeat',
  masonry('#585c88', 70, 36),
  rubble('#585470'),
  '#484868',
  alcove('#787ca0', GLOOM, DUSK, at(0, -170, moon(), 0.6)),
  hanging(pair(320), cobweb(110)),
  mounted(pair(220), 250, bootBanner(IRON)),
  standing(-260, 44, chest(IRON)),
  standing(260, 50, boot(WOOD)),
  lying(pair(150), 50, candle(20)),
  lying(400, 60, skull()),
  lying(-60, 70, puddle(DUSK)),
  fog('#a0a8e0'),
);
