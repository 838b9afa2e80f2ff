import { arenaLook } from '../../assets/art/dobbelaars/arenas';
import { bossFigure } from '../../assets/art/dobbelaars/bosses';
import { characterFigure } from '../../assets/art/dobbelaars/characters';
import { propPicture } from '../../assets/art/dobbelaars/signatures';
import { dieFace, IVORY } from '../../assets/art/ui/dice';
import { CLOG_TUNE } from '../../assets/sound/dobbelaars';
import { required } from '../../lib/lists';
import { reducesMotion } from '../../platform/preferences';
import { playSound } from '../../platform/sound';
import type { Beats } from '../effects/beats';
import { BLOCKED, boost, HIT, popNumber, SHIELD, settle, strike } from '../effects/blows';
import { RollingDice, restingDie } from '../effects/dice';
import { spray } from '../effects/passing';
import { type CloseUp, middleOf } from '../stand/trailer/close-up';
import type { Highlights } from '../stand/trailer/shot';
import { ENTRANCES } from './action/entrances';
import { through } from './action/keyframes';
import { SIGNATURES } from './action/signatures';
import { throwVolley } from './action/volley';

const ENTRANCE_MS = 1100;
const THROW = [4, 5, 6].map((value) => ({ value }));

function* dragonFire(set: CloseUp): Beats {
  const { hero, foe } = set;
  const entrance = required(ENTRANCES.dirk, 'an entrance');
  const signature = required(SIGNATURES.dirk, 'a signature move');
  const [from, to] = [middleOf(foe), middleOf(hero)];
  set.stand('foe', bossFigure('dirk', foe.size), foe);
  set.stand('hero', characterFigure('lumberjack', hero.size * 0.85), hero);
  set.animateNode('foe', through(entrance.body), ENTRANCE_MS);
  playSound('entrance');
  yield ENTRANCE_MS * entrance.lands;
  playSound(entrance.sound);
  set.shake(7, 400);
  spray(set, from, propPicture(entrance.debris, 40), { count: 9, speed: 520, heading: -90, spread: 220 });
  set.stand('foe', bossFigure('dirk', foe.size, 'gloat'), foe);
  set.stand('hero', characterFigure('lumberjack', hero.size * 0.85, 'cower'), hero);
  yield 1100;
  set.stand('foe', bossFigure('dirk', foe.size, 'attack'), foe);
  set.animateNode('foe', through(signature.body), 1400);
  playSound('windUp');
  yield 300;
  playSound(signature.sound);
  throwVolley(set, signature, from, to, 800);
  yield 450;
  boost(set, to, SHIELD, 'hero');
  yield 300;
  const blow = { to, target: 'hero', force: 0.9, style: BLOCKED };
  yield* strike(set, blow);
  settle(set, blow);
  yield 500;
  set.stand('foe', bossFigure('dirk', foe.size, 'fear'), foe);
  set.stand('hero', characterFigure('lumberjack', hero.size * 0.85, 'cheer'), hero);
  yield 1200;
}

function* diceChain(set: CloseUp): Beats {
  const { hero, foe, clear } = set;
  const size = Math.round(Math.min(56, clear.width / 8));
  const places = THROW.map((_, index) => ({ x: clear.width * 0.5 + (index - 1) * size * 1.3, y: hero.y - size * 0.6 }));
  const tray = { x: 20, y: hero.y - size * 3, width: clear.width - 40, height: size * 3 };
  set.stand('foe', bossFigure('olga', foe.size, 'gloat'), foe);
  set.stand('hero', characterFigure('bandit', hero.size * 0.9), hero);
  yield 400;
  if (!reducesMotion()) {
    const roll = new RollingDice({ seed: 'trailer', dice: THROW, size, tray, gather: { places, size } });
    set.put(roll.node('roll'));
    yield roll.ms;
    set.remove('roll');
  }
  for (const [index, die] of THROW.entries())
    set.put({ key: `die:${index}`, ...required(places[index], 'a place'), children: restingDie(die, size) });
  set.stand('hero', characterFigure('bandit', hero.size * 0.9, 'attack'), hero);
  set.stand('foe', bossFigure('olga', foe.size, 'fear'), foe);
  yield 600;
  for (const [chain, { value }] of THROW.entries()) {
    const missile = dieFace(value, 6, size, IVORY, 0);
    const isFinishing = chain === THROW.length - 1;
    const to = middleOf(foe);
    const blow = { from: places[chain], to, target: 'foe', force: value / 7, style: HIT, missile, chain, isFinishing };
    set.remove(`die:${chain}`);
    yield* strike(set, blow);
    set.stand('foe', bossFigure('olga', foe.size, isFinishing ? 'down' : 'hurt'), foe);
    settle(set, blow);
    popNumber(set, { x: to.x - 50, y: to.y - 20 }, `-${value}`, HIT, 1, isFinishing ? 1200 : 450);
    yield 260;
  }
  set.stand('hero', characterFigure('bandit', hero.size * 0.9, 'cheer'), hero);
  yield 1300;
}

export const HIGHLIGHTS: Highlights = {
  tune: CLOG_TUNE,
  shots: [
    { round: 'boss', caption: 'trailer.boss', look: arenaLook('dirk'), play: dragonFire },
    { round: 'boss', caption: 'trailer.roll', look: arenaLook('olga'), play: diceChain },
  ],
};
