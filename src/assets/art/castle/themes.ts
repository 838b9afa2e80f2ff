import { icon } from '../paint/icon';
import { bob, sway } from '../paint/motion';
import { nth } from '../room/jitter';
import { inside, rod, stroke } from '../room/marks';
import { wander } from '../room/motions';
import { BLUE, COPPER, CREAM, GOLD, IRON, PURPLE, RED, STEEL, TEAL, WOOD } from '../room/palette';
import { glint, steam } from '../room/particles';
import { rect } from '../room/paths';
import { at, flip, light, moving, type Piece, row } from '../room/piece';
import { axe, rack, shield, spear, sword } from '../room/props/arms';
import { bookPile, openBook, paper } from '../room/props/books';
import { banner, flag } from '../room/props/cloth';
import { cobweb, crystals, skull, straw } from '../room/props/clutter';
import { brazier, candle, fire, lantern, torch } from '../room/props/fire';
import { clockFace, shelf } from '../room/props/furniture';
import { gear } from '../room/props/machines';
import { casement } from '../room/props/openings';
import { barrel, cauldron, chest, crate, flask, hoard, sack } from '../room/props/stores';
import type { Surface } from '../room/surface';
import { masonry, planks, sky, wallpaper } from '../room/surfaces';
import { bell, bookWall, coinDunes, ham, pan, pennants, pumpkin } from './props';

export interface Theme {
  /** Its name is under `castle.floors.<id>`. */
  id: string;
  /** From the top down. One floor's top is the next one's foot. */
  sky: readonly [string, string];
  wall: Surface;
  /** Its window in the small castle, its ribbon and its carpets. */
  colour: string;
  beam: string;
  /** Along the back of a storey, from the middle of its gallery. */
  backing(half: number, height: number, row: number): Piece;
  /** Up to 80 high, for the galleries. */
  furniture: readonly Piece[];
  /** About 60 across and centred, for the walls. */
  ornaments: readonly Piece[];
  /** Up to 170 high: left of the showdown's door, and behind the keeper on its right. */
  setPieces: readonly [Piece, Piece];
}

const WITCHFIRE = ['#48d848', '#e0ff90'] as const;
const CREST = icon('white-tower');

const wallTorch = (colour?: string, heart?: string): Piece => at(0, -6, torch(colour, heart), 0.62);
const pane = (low: string, high: string): Piece => at(0, 28, casement(low, high), 0.58);
const hung = (piece: Piece): Piece => at(0, -32, piece);
const flyingBook = (cover: string): Piece => moving(bob(6, 2.4), at(0, 0, openBook(cover), 0.9, -10));

export const THEMES: readonly Theme[] = [
  {
    id: 'gate',
    sky: ['#b8589c', '#ffb070'],
    wall: masonry('#a08c94', 58, 32),
    colour: RED,
    beam: WOOD,
    backing: (half, height) =>
      at(
        0,
        -height,
        row(3, half / 1.5, () => pennants(half / 3, [RED, GOLD, BLUE])),
      ),
    furniture: [barrel(), at(0, 0, straw(), 0.7), crate(), sack(), at(0, 0, rack(sword(), spear(), axe()), 0.5)],
    ornaments: [wallTorch(), shield(BLUE, CREST), pane('#ffb070', '#b8589c'), wallTorch(), shield(RED, CREST)],
    setPieces: [
      [at(0, -168, banner(RED, CREST), 0.6), at(0, 0, brazier(), 0.7)],
      at(44, 0, flip(flag(BLUE, 190)), 0.8),
    ],
  },
  {
    id: 'kitchens',
    sky: ['#7c48a4', '#b8589c'],
    wall: masonry('#c06844', 46, 24, '#6c3428'),
    colour: '#e8762c',
    beam: '#8c5430',
    backing: (half, height) => rod(`M${-half} ${7 - height}H${half}`, 3, IRON),
    furniture: [sack(CREAM), pumpkin(), barrel(), at(0, 0, cauldron('#ffb838'), 0.7), sack()],
    ornaments: [
      hung(moving(sway(6, 2.6), ham())),
      hung([at(-17, 0, pan(COPPER)), at(19, 0, pan(STEEL), 0.8)]),
      hung(at(0, 0, lantern(14), 0.9)),
      at(0, 20, shelf(40, row(3, 25, flask)), 0.85),
    ],
    setPieces: [
      [at(0, -12, cauldron('#9cdc48')), at(0, 0, fire(), 0.7), steam(0, -86)],
      at(0, -150, shelf(46, at(-18, 0, pumpkin(), 0.6), at(24, 0, flask(1)))),
    ],
  },
  {
    id: 'library',
    sky: ['#48389c', '#7c48a4'],
    wall: sky('#28484c'),
    colour: '#1f9488',
    beam: '#74432c',
    backing: bookWall,
    furniture: [[bookPile(3), at(0, -42, candle(20))], bookPile(5), [bookPile(2), at(0, -28, skull())]],
    ornaments: [flyingBook(RED), hung(lantern(14, '#a8f8d8')), moving(wander(8, 5, 5), paper()), flyingBook(BLUE)],
    setPieces: [
      [at(-20, 0, bookPile(7)), at(-20, -98, candle()), at(28, 0, bookPile(3)), at(24, -130, flyingBook(PURPLE))],
      light(0, -80, 170, '#a8f8d8'),
    ],
  },
  {
    id: 'treasury',
    sky: ['#2c3c90', '#48389c'],
    wall: wallpaper('#8c2444', '#b04450', 4, 12),
    colour: '#c88c14',
    beam: '#c8902c',
    backing: coinDunes,
    furniture: [at(0, 0, chest(), 0.8), crystals(TEAL), sack(GOLD), at(0, 0, chest(PURPLE), 0.8), crystals('#ff8fb8')],
    ornaments: [hung(lantern(14)), [shield(PURPLE, CREST), glint(18, -24)], wallTorch()],
    setPieces: [
      [at(0, -168, banner(PURPLE, CREST), 0.5), at(0, -34, chest(), 0.75), at(0, 0, hoard(), 0.75)],
      [at(0, 0, hoard(), 0.75), light(0, -60, 190, GOLD)],
    ],
  },
  {
    id: 'belfry',
    sky: ['#1c2060', '#2c3c90'],
    wall: planks('#4c6c9c', 46),
    colour: BLUE,
    beam: '#687890',
    backing: (half, height) =>
      row(3, half / 1.5, () =>
        stroke(`M${-half / 3} 0L${half / 3} ${-height}M${half / 3} 0L${-half / 3} ${-height}`, 9, '#1c204870'),
      ),
    furniture: [at(0, -38, gear(38, COPPER, 9)), crate(), at(0, -32, gear(32, GOLD, -7))],
    ornaments: [gear(30, GOLD, 8), pane('#88b0ff', '#1c2060'), hung(at(0, 0, bell(), 0.7)), gear(28, COPPER, -6)],
    setPieces: [
      [at(-24, -36, gear(36, COPPER, -8)), at(4, -112, clockFace(GOLD)), light(0, -110, 170, GOLD)],
      at(0, -172, bell(), 0.8),
    ],
  },
  {
    id: 'tower',
    sky: ['#3c1458', '#1c2060'],
    wall: masonry('#5c4488', 58, 32),
    colour: PURPLE,
    beam: '#483c64',
    backing: (half, height, storey) =>
      inside(rect(-half, -height, half * 2, height), at(nth([-half, half], storey), -height, cobweb(70))),
    furniture: [crystals('#b458f0'), at(0, 0, cauldron(WITCHFIRE[0]), 0.7), [skull(), at(0, -30, candle(16))]],
    ornaments: [wallTorch(...WITCHFIRE), at(0, 20, shelf(40, row(3, 25, flask)), 0.85), pane('#b458f0', '#1c2060')],
    setPieces: [at(0, 0, brazier(...WITCHFIRE), 0.85), light(0, -90, 200, '#d8a0ff')],
  },
];

/** Floors count from 1. */
export const themeOf = (floor: number): Theme => nth(THEMES, floor - 1);
