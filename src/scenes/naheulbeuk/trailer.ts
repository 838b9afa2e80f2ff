import { enemyFigure } from '../../assets/art/naheulbeuk/enemies';
import { fateTile } from '../../assets/art/naheulbeuk/fate-tiles';
import { heroFigure } from '../../assets/art/naheulbeuk/heroes';
import { letterCard } from '../../assets/art/naheulbeuk/pieces/letters';
import { roomLook } from '../../assets/art/naheulbeuk/rooms';
import { HOUSE } from '../../assets/art/naheulbeuk/round-covers';
import { pennant } from '../../assets/art/naheulbeuk/toys/dexterity';
import { table, tileEdge } from '../../assets/art/naheulbeuk/toys/props';
import { GOLD } from '../../assets/art/ui/palette';
import { bang } from '../../assets/art/ui/surfaces';
import { symbol } from '../../assets/art/ui/symbols';
import { BRAWL_TUNE, specialSoundOf } from '../../assets/sound/naheulbeuk';
import { playSound } from '../../platform/sound';
import type { EnemyId, HeroId } from '../../rules/naheulbeuk/ids';
import type { Beats } from '../effects/beats';
import { HIT, settle, shockwave, strike } from '../effects/blows';
import { show, spray } from '../effects/passing';
import type { Point } from '../stage/node';
import { easeOut, hop, popUp, scaled, shake } from '../stage/poses';
import { type CloseUp, middleOf } from '../stand/trailer/close-up';
import type { Highlights } from '../stand/trailer/shot';
import { SPECIALS, sendEscort } from './fight/special-attacks';

function* battleCry(set: CloseUp, who: HeroId, word: string, enemy: EnemyId): Beats {
  const { hero, foe, clear } = set;
  const special = SPECIALS[who];
  const width = Math.min(62, (clear.width - 24) / word.length);
  const row = { x: clear.width / 2, y: clear.y + clear.height - width * 0.7 };
  set.stand('foe', enemyFigure(enemy, foe.size, 'gloat'), foe);
  set.stand('hero', heroFigure(who, hero.size), hero);
  yield 600;
  for (const [index, letter] of [...word].entries()) {
    const fromMiddle = index - (word.length - 1) / 2;
    const picture = letterCard({ letter, hit: false }, width, width * 1.3);
    const place = { x: row.x + fromMiddle * width, y: row.y, angle: fromMiddle * 4 };
    set.put({ key: `letter:${index}`, ...place, picture, enter: { y: 90, ...scaled(0.4), ms: 220 }, exit: scaled(0) });
    playSound('card', 1, index * 2);
    yield 1000 / word.length;
  }
  set.stand('foe', enemyFigure(enemy, foe.size, 'fear'), foe);
  yield 600;
  for (const index of [...word].keys()) set.remove(`letter:${index}`);
  set.stand('hero', heroFigure(who, hero.size, 'attack'), hero);
  const cry = { x: clear.width * 0.46, y: clear.y + 60, angle: -5, picture: bang(`${word}!`, 210, special.colour) };
  show(set, cry, popUp(14), 950);
  playSound(specialSoundOf(who));
  yield 350;
  const to = middleOf(foe);
  const from = special.fallsFromAbove ? { x: to.x - 60, y: -40 } : middleOf(hero);
  const style = { ...HIT, colour: special.colour, symbol: special.symbol };
  const thrown = { missile: special.missile(), isAimed: special.isAimed };
  const blow = { from, to, target: 'foe', force: 1, style, isFinishing: true, ...thrown };
  sendEscort(set, special, from, to);
  yield* strike(set, blow);
  set.stand('foe', enemyFigure(enemy, foe.size, 'hurt'), foe);
  settle(set, blow);
  yield 500;
  set.stand('foe', enemyFigure(enemy, foe.size, 'down'), foe);
  set.stand('hero', heroFigure(who, hero.size, 'cheer'), hero);
  yield 1200;
}

function succeed(set: CloseUp, who: HeroId, place: Point): void {
  set.stand('hero', heroFigure(who, set.hero.size, 'cheer'), set.hero);
  set.animateNode('hero', hop(24), 360);
  playSound('good');
  shockwave(set, place, 300, GOLD);
  spray(set, place, symbol('star', 30), { count: 14, speed: 460, heading: -90, spread: 360 });
}

function* flipAndCatch(set: CloseUp): Beats {
  const { hero, foe, clear } = set;
  const size = Math.round(hero.size * 0.42);
  const tile = { x: clear.width * 0.58, y: hero.y - hero.size * 0.3 - size / 2 };
  const bat = { key: 'bat', x: clear.width * 0.85, y: clear.y + foe.size * 0.6 };
  const flip = (turns: number) => (share: number) => ({
    ...hop(tile.y - clear.y - size / 3)(share),
    angle: -360 * turns * share,
  });
  set.put({
    key: 'table',
    x: tile.x,
    y: tile.y + size / 2,
    origin: [0.5, 0],
    picture: table(hero.size * 0.9, hero.size * 0.32),
  });
  set.stand('hero', heroFigure('elf', hero.size), hero);
  // Empty for now, so that the bat comes in behind the tile.
  set.put(bat);
  set.put({ key: 'tile', ...tile, picture: fateTile(1, size) });
  yield 600;
  for (const turns of [1, 3]) {
    const ms = 600 + turns * 200;
    set.stand('hero', heroFigure('elf', hero.size, 'attack'), hero);
    set.animateNode('tile', flip(turns), ms);
    playSound('whoosh');
    if (turns > 1) {
      set.put({ ...bat, children: enemyFigure('bat', foe.size * 0.55, 'attack').parts });
      set.animateNode('bat', (share) => ({ x: foe.size * (1 - easeOut(share)) }), 400);
    }
    yield ms;
    playSound('catch');
    set.shake(turns * 2, 220);
    succeed(set, 'elf', tile);
    yield 600;
  }
  set.put({ ...bat, children: enemyFigure('bat', foe.size * 0.55, 'hurt').parts });
  yield 900;
}

function* houseOfCards(set: CloseUp): Beats {
  const { hero, foe, frame } = set;
  // The house is laid out for a round's cover, where its table's top is 28 above the floor and its middle at 22.
  const scale = foe.size / 150;
  const at = (x: number, y: number): Point => ({
    x: foe.x - (frame.portrait ? 0 : 30) + (x - 22) * scale,
    y: foe.y + y * scale,
  });
  set.put({ key: 'table', ...at(22, -28), origin: [0.5, 0], picture: table(130 * scale, 30 * scale) });
  set.stand('hero', heroFigure('dwarf', hero.size * 1.1), hero);
  yield 300;
  for (const [pair, [x, y, angle]] of HOUSE.entries()) {
    const picture = tileEdge(pair, (angle === 0 ? 58 : 50) * scale, 8 * scale);
    set.put({ key: `tile:${pair}`, ...at(x, y), angle, picture, enter: { y: -70, alpha: 0, ms: 240 } });
    playSound('clack', 0.8, pair);
    yield 300;
  }
  set.stand('hero', heroFigure('dwarf', hero.size * 1.1, 'cower'), hero);
  for (const pair of HOUSE.keys()) set.animateNode(`tile:${pair}`, shake(2 + pair * 1.5), 1000);
  playSound('creak');
  yield 1100;
  set.put({ key: 'pennant', ...at(22, -126), origin: [0.2, 1], picture: pennant(), enter: scaled(0) });
  succeed(set, 'dwarf', at(22, -110));
  yield 1300;
}

export const HIGHLIGHTS: Highlights = {
  tune: BRAWL_TUNE,
  shots: [
    {
      round: 'fight',
      caption: 'trailer.spell',
      look: roomLook(2),
      play: (set) => battleCry(set, 'sorceress', 'WASA', 'troll'),
    },
    { round: 'speed', caption: 'trailer.catch', look: roomLook(18), play: flipAndCatch },
    { round: 'house', caption: 'trailer.build', look: roomLook(26), play: houseOfCards },
    {
      round: 'fight',
      caption: 'trailer.shout',
      look: roomLook(39),
      play: (set) => battleCry(set, 'barbarian', 'BASTON', 'minotaur'),
    },
  ],
};
