import { icon } from '../../paint/icon';
import type { RoomLook } from '../../room/look';
import { wander } from '../../room/motions';
import {
  BLUE,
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
} from '../../room/palette';
import { bubble, hovering, mote, rising } from '../../room/particles';
import { at, type Piece, row } from '../../room/piece';
import { centred, hanging, lying, mounted, pair, standing } from '../../room/place';
import { axe, dummy, easel, rack, shield, spear, sword, target } from '../../room/props/arms';
import { bookPile, books } from '../../room/props/books';
import { bunting, rug, runner } from '../../room/props/cloth';
import {
  bone,
  boulder,
  chain,
  crystals,
  fangs,
  ivy,
  puddle,
  ripple,
  shackle,
  skull,
  straw,
  tallies,
} from '../../room/props/clutter';
import { brazier, candle, flame, lantern, torch } from '../../room/props/fire';
import { beams, column, cupboard, stool, table } from '../../room/props/furniture';
import { gauge, gear, valve } from '../../room/props/machines';
import { bars, casement } from '../../room/props/openings';
import { bush, pine } from '../../room/props/outdoors';
import { barrel, bucket, cauldron, crate, flask, sack, tankard, tub } from '../../room/props/stores';
import { duck, foam, teddy } from '../../room/props/toys';
import { sock, washingLine } from '../../room/props/wardrobe';
import { chequer, masonry, mottled, panels, planks, rubble, stripes, wallpaper } from '../../room/surfaces';
import { alcove, BRICK, DUSK, LAGOON, MOSS, MULBERRY, MUSTARD, room, SAND } from './kit';

const potions = (salt: number): Piece => row(4, 38, (index) => flask(index + salt));

export const BEHIND_THE_DOOR: readonly RoomLook[] = [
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
