import type { RoomLook } from '../../room/look';
import { gradient, haze } from '../../room/marks';
import { wander } from '../../room/motions';
import { CREAM, DARK_WOOD, GOLD, PALE_WOOD, RED, STEEL, WATER, WHITE, WOOD } from '../../room/palette';
import { glint, hovering, mote, rising, steam } from '../../room/particles';
import { arch } from '../../room/paths';
import { at, light, row } from '../../room/piece';
import { aloft, centred, hanging, lying, mounted, pair, standing } from '../../room/place';
import { bookPile, books } from '../../room/props/books';
import { curtains, rug, runner } from '../../room/props/cloth';
import { crystals, fangs } from '../../room/props/clutter';
import { brazier, candle, lantern, torch } from '../../room/props/fire';
import { beams, cupboard, shelf } from '../../room/props/furniture';
import { gauge, gear } from '../../room/props/machines';
import { archway, casement } from '../../room/props/openings';
import { chest, crate, flask, hoard, tub } from '../../room/props/stores';
import { chequer, masonry, mottled, panels, planks, rubble, wallpaper } from '../../room/surfaces';
import { BUTTER, COPPER, DELFT, MIDNIGHT, ORANGE, PLUM, TULIP } from '../palette';
import { cheeseWheel, giantDie, honeycomb } from './props';

export const MINE: RoomLook = {
  name: 'dobbelaars-mine',
  wall: rubble('#444470', 80),
  floor: mottled('#6c5468', '#8c7078'),
  ambient: '#b4acd8',
  props: [
    centred(archway(110, 220, '#7c7098', gradient(arch(110, 220), '#141030', '#28587c'))),
    beams(WOOD),
    hanging(pair(210), lantern(60)),
    standing([-390, 290], 26, crystals(WATER), 1.3),
    standing([-270, 410], 40, crystals(TULIP)),
    standing(-190, 20, giantDie(3, GOLD), 0.7),
    rising(7, 10, mote(WATER, 7)),
  ],
};

export const LAIR: RoomLook = {
  name: 'dobbelaars-lair',
  wall: rubble('#582c50', 90, '#d04820'),
  floor: rubble('#6c3c50', 60, ORANGE),
  ambient: '#e0b8c0',
  props: [
    aloft(0, 60, haze(320, 220, ORANGE, 0.5)),
    fangs('#70405c', 70),
    lying([-370, 360], 30, hoard(), 1.3),
    standing(pair(225), 16, brazier()),
    lying(-370, 56, giantDie(6, RED, WHITE), 0.7),
    rising(12, 5, mote(ORANGE), mote(BUTTER, 6)),
  ],
};

export const READING_ROOM: RoomLook = {
  name: 'dobbelaars-reading-room',
  wall: wallpaper('#1c6468', '#2c8080'),
  dado: panels(DARK_WOOD),
  floor: planks(WOOD),
  trim: DARK_WOOD,
  ambient: '#ccc0d0',
  props: [
    aloft(0, 110, casement('#6858b8', MIDNIGHT, PALE_WOOD), 1.7),
    standing(
      [-370, -220, 220, 370],
      6,
      cupboard(66, 5, DARK_WOOD, (level) => books(58, level)),
    ),
    lying(0, 56, rug(DELFT)),
    standing([-290, 310], 52, bookPile(5)),
    hanging(pair(120), lantern(40)),
    rising(6, 12, mote(BUTTER, 6)),
  ],
};

export const WORKSHOP: RoomLook = {
  name: 'dobbelaars-workshop',
  wall: masonry('#384c88', 54, 26),
  dado: panels('#a86040'),
  floor: chequer('#585c80', '#404468', 64),
  trim: COPPER,
  ambient: '#d0c8dc',
  props: [
    aloft(pair(250), 170, gear(72, COPPER, 14)),
    aloft(pair(358), 226, gear(46, GOLD, -9)),
    aloft(pair(160), 250, gear(38, STEEL, -7)),
    mounted(pair(380), 110, gauge()),
    standing([-380, 330], 40, [crate(), at(0, -54, giantDie(5, COPPER), 0.6)]),
    lying(pair(210), 20, steam(0, 0)),
    aloft(0, 140, light(0, 0, 340, BUTTER)),
  ],
};

export const HIVE: RoomLook = {
  name: 'dobbelaars-hive',
  wall: wallpaper('#80401c', '#a05c20', 6, 22),
  floor: chequer('#c88030', '#98541c', 60),
  trim: GOLD,
  props: [
    mounted(pair(250), 215, honeycomb()),
    mounted(pair(385), 130, honeycomb(), 0.8),
    fangs(GOLD, 44),
    runner(PLUM),
    standing(pair(260), 34, tub(WOOD, GOLD), 0.8),
    hovering(8, wander(40, 16, 4), mote(BUTTER)),
  ],
};

export const CHEESE_HALL: RoomLook = {
  name: 'dobbelaars-cheese-hall',
  wall: wallpaper('#2c4ca0', '#5c80d0', 8, 14),
  dado: chequer(CREAM, '#88a8e8', 28),
  floor: chequer('#d8c8b0', '#484868', 64),
  trim: GOLD,
  ambient: '#d4c8dc',
  props: [
    runner(RED),
    mounted(pair(180), 180, torch()),
    curtains(ORANGE),
    standing(
      pair(280),
      28,
      [0, 1, 2, 3].map((level) => at((level % 2) * 8, -level * 29, cheeseWheel())),
    ),
    standing(pair(385), 56, [cheeseWheel(), at(0, -30, candle())]),
  ],
};

export const VAULT_LOOK: RoomLook = {
  name: 'dobbelaars-vault',
  wall: masonry('#30407c'),
  floor: chequer('#1c7868', '#186058', 72),
  trim: GOLD,
  ambient: '#c4bce0',
  props: [
    centred(archway(104, 220, GOLD, gradient(arch(104, 220), '#c86820', BUTTER), hoard()), light(0, -80, 320, BUTTER)),
    mounted(pair(310), 160, shelf(84, row(4, 40, flask))),
    hanging(pair(170), lantern(50)),
    lying(pair(390), 40, hoard()),
    standing(-240, 30, chest(TULIP)),
    standing(240, 30, [giantDie(5, GOLD), glint(24, -56)]),
    rising(9, 10, mote(BUTTER, 7)),
  ],
};
