import { droplet } from '../../figures/face';
import { ball, dot, egg, limb, pair, patch, put, solid, stroke } from '../../figures/marks';
import { cloud, slab, symmetric } from '../../figures/outline';
import {
  BONE,
  GOLD,
  IRON,
  LEAF,
  LEATHER,
  MAW,
  NIGHT,
  PINK,
  RED,
  STEEL,
  WATER,
  WHITE,
  WOOD,
} from '../../figures/palette';
import { skullBadge, sparkle } from '../../figures/props';
import { leaf, wing } from '../../figures/things';
import { INK } from '../../paint/colour';
import { BUTTER, COPPER, DELFT, FELT, ICE, PEACH, PLUM, SAND, SLATE, TULIP, VENOM } from '../palette';
import { around, crown, dial, die, heart } from '../props';
import { bowl, type Deck, glove, peeper } from './shapes';

const FUR = '#383050';

export const CURSES: Deck = {
  'doomed-parchment': () => [
    solid('M-30 -36 L30 -36 30 6 22 12 30 18 30 36 -30 36', BONE),
    put(skullBadge(PLUM), 0, -6, 1.7),
    stroke('M-18 22 L12 22', 3, RED),
    [-38, 38].map((y) => limb(`M-34 ${y} L34 ${y}`, 13, 13, SAND)),
    ball(24, 34, 10, RED),
  ],
  'rain-cloud': () => [
    [-28, -8, 12, 30].map((x, drop) => put(droplet(), x, 24 + (drop % 2) * 14, 1.3)),
    solid(cloud(0, -16, 46, 29, 9), IRON),
    pair(peeper(13, -19, 7), stroke('M4 -25 L22 -31', 3)),
    stroke('M-8 0 Q0 -8 8 0', 3),
  ],
  'swamp-breath': () => [
    solid(cloud(16, -14, 32, 30, 8), VENOM),
    put(skullBadge(FELT), 18, -16, 1.3),
    egg(-22, 22, 25, 22, TULIP, dot(-22, 22, 18, MAW, 14), patch(slab(-33, 9, 22, 8), WHITE)),
    limb('M-20 26 Q0 26 6 6', 7, 17, VENOM),
  ],
  'black-cat': () => [
    ball(0, -2, 44, PLUM),
    pair(solid('M8 -22 L36 -44 36 -2', FUR, patch('M18 -20 L31 -32 31 -12', PINK))),
    egg(0, 8, 39, 32, FUR),
    pair(
      egg(17, 2, 11, 10, BUTTER, dot(17, 2, 3, INK, 9)),
      stroke('M20 20 L46 16', 2, WHITE),
      stroke('M20 25 L44 30', 2, WHITE),
    ),
    patch('M-6 16 L6 16 0 24', PINK),
  ],
  'heavy-crown': () => [
    egg(0, 28, 40, 16, PEACH, pair(stroke('M22 26 L10 31 22 35', 3))),
    put(crown(), 0, 18, 1.5),
    pair(put(droplet(), 46, 14)),
  ],
  'stone-skin': () => [
    solid(
      'M-42 38 L-44 12 -30 -22 -18 -42 6 -40 10 -22 -10 -16 -12 6 4 -6 30 -8 44 10 42 38',
      '#a8a0b4',
      stroke('M-44 12 L-24 18 -18 38', 2.4),
      stroke('M20 -8 L14 12 26 22', 2.4),
      patch(cloud(36, 36, 22, 14, 7), LEAF),
      patch(cloud(-26, -36, 14, 12, 6), LEAF),
    ),
    sparkle(30, -28, 12, WATER),
  ],
  'creeping-rust': () => [
    solid(
      'M0 -44 L38 -34 38 -12 24 -6 32 6 18 12 22 26 0 44 Q-42 22 -38 -34',
      STEEL,
      patch(slab(-8, -50, 16, 99), DELFT),
      patch(cloud(26, 8, 32, 36, 9), '#c85c24'),
      dot(-20, -18, 7, '#c85c24'),
      dot(-16, 12, 4, '#c85c24'),
    ),
    ball(38, 28, 5, COPPER),
    ball(30, 42, 4, COPPER),
  ],
  'noodle-arms': () => [
    pair(limb('M10 14 C50 4 -4 -20 22 -36 Q42 -44 40 -16', 9, 8, BUTTER), put(glove(WHITE, RED), 40, -8, 0.3, 180)),
    solid(cloud(0, 10, 28, 13, 8), BUTTER),
    put(bowl(RED, WHITE), 0, 12, 0.78),
  ],
  'cold-feet': () => [
    solid(slab(-42, -18, 86, 60, 9), ICE, stroke('M22 -8 L35 -8 35 4', 4, WHITE)),
    solid(
      'M-30 -44 L-4 -44 -4 2 Q10 12 26 14 Q40 22 30 32 L-24 32 Q-38 28 -30 6',
      '#6890ec',
      [10, 20].map((x) => stroke(`M${x} 23 L${x + 2} 32`, 2)),
    ),
    solid(slab(-35, -46, 36, 15), RED),
    put(around(6, stroke('M0 0 L0 -12', 3.5, WHITE)), 26, -34),
  ],
  butterfingers: () => [
    put(glove(PEACH, DELFT), -10, 6, 0.9, -12),
    put(solid(slab(-17, -11, 34, 22), BUTTER), -8, 10, 1, -18),
    put(droplet(GOLD), 20, 32, 1.2),
    put(die(4, RED, WHITE), 34, -30, 0.46, 28),
  ],
  'frog-in-the-throat': () => [
    ball(0, 0, 44, TULIP, dot(0, 0, 35, MAW), patch(slab(-18, -35, 36, 10), WHITE)),
    pair(ball(15, -8, 12, LEAF)),
    egg(0, 14, 30, 21, LEAF, dot(0, 32, 20, BUTTER, 10), stroke('M-18 11 Q0 24 18 11', 3)),
    pair(peeper(15, -8, 8)),
  ],
  'grasping-roots': () => [
    put(die(6), 0, -14, 0.78, 10),
    pair(limb('M6 38 C54 18 42 -30 20 -38', 17, 3, WOOD), limb('M2 38 Q26 14 14 -2', 13, 3, LEATHER)),
    put(leaf(), 30, 10, 0.7),
    solid(cloud(0, 38, 36, 9, 9), LEAF),
  ],
  'thirsty-bat': () => [
    pair(put(wing(PLUM, SLATE), 10, -6, 0.5), solid('M4 -24 L20 -44 21 -14', SLATE)),
    ball(0, -10, 22, SLATE),
    pair(peeper(9, -15, 7), solid('M4 -2 L8 9 12 -2', WHITE)),
    limb('M0 0 L0 24', 5, 5, WHITE),
    solid('M-15 18 L15 18 11 44 -11 44', ICE, patch(slab(-16, 25, 32, 22), RED)),
  ],
  'ticking-clock': () => [
    pair(limb('M20 28 L30 44', 8, 6, IRON), ball(26, -32, 14, GOLD)),
    put(dial(RED), 0, 4, 0.95),
    stroke('M-8 -14 L0 4 16 10', 4.5),
  ],
  'pin-doll': () => [
    pair(limb('M6 14 L16 38', 16, 16, SAND), limb('M6 2 L30 6', 14, 14, SAND)),
    egg(0, 10, 17, 19, SAND),
    put(heart(), 0, 8, 0.45),
    ball(
      0,
      -22,
      22,
      SAND,
      dot(-9, -25, 6, PLUM),
      stroke('M5 -29 L13 -21', 2.6),
      stroke('M13 -29 L5 -21', 2.6),
      stroke('M-8 -11 L8 -11', 2.4),
    ),
    limb('M16 -28 L38 -38', 2, 4, STEEL),
    ball(39, -39, 7, RED),
    limb('M-4 8 L-36 -14', 2, 4, STEEL),
    ball(-38, -15, 7, FELT),
  ],
  'bad-apple': () => [
    limb('M0 -22 L-4 -42', 6, 6, WOOD),
    put(leaf(), 0, -28, 0.9),
    solid(
      symmetric('M0 -22 C46 -48 52 50 10 40 L0 37'),
      '#b82c58',
      patch(cloud(-26, 26, 22, 20, 7), '#7c9c34'),
      dot(16, 10, 10, NIGHT),
    ),
    limb('M16 10 Q36 14 38 -8', 11, 13, VENOM),
    peeper(39, -10, 5),
  ],
};
