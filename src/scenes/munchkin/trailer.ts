import { type Adventurer, adventurerFigure } from '../../assets/art/munchkin/adventurer';
import { cardPicture } from '../../assets/art/munchkin/cards';
import { doorFigure } from '../../assets/art/munchkin/door';
import { monsterFigure } from '../../assets/art/munchkin/monsters';
import { SIDE_COLOURS, totalPicture } from '../../assets/art/munchkin/pieces/scoreboard';
import { doorLook, VICTORY_LOOK } from '../../assets/art/munchkin/rooms';
import { SCUFFLE_TUNE } from '../../assets/sound/munchkin';
import { playSound } from '../../platform/sound';
import type { Beats } from '../effects/beats';
import { boost, HIT, popNumber, STRONG, settle, strike } from '../effects/blows';
import { show } from '../effects/passing';
import { burstChest, shine } from '../effects/rewards';
import { fly, scaled, swell } from '../stage/poses';
import { type CloseUp, middleOf } from '../stand/trailer/close-up';
import type { Highlights } from '../stand/trailer/shot';

const GEAR = ['beehive-wig', 'actual-swordfish', 'battle-slippers', 'attack-hamster'];
const BRAM: Adventurer = { look: 'bram', races: [], classes: [], worn: [] };
const ARMED: Adventurer = { ...BRAM, worn: GEAR };
const RIVAL: Adventurer = { look: 'mordy', races: [], classes: ['thief'], worn: [] };

function* kickTheDoor(set: CloseUp): Beats {
  const { hero, foe } = set;
  const door = (openness: number): void =>
    set.put({ key: 'door', x: foe.x, y: foe.y - 6, children: doorFigure(foe.size * 0.95, () => openness).parts });
  const blow = { from: middleOf(hero), to: middleOf(foe), attacker: 'hero', force: 1, style: HIT };
  door(0);
  set.put({ key: 'foe', x: foe.x, y: foe.y });
  set.stand('hero', adventurerFigure(BRAM, hero.size), hero);
  yield 1000;
  set.stand('hero', adventurerFigure(BRAM, hero.size, 'attack'), hero);
  yield* strike(set, blow);
  playSound('door');
  settle(set, blow);
  door(1);
  set.stand('foe', monsterFigure('dragon-with-hiccups', foe.size, 'gloat'), foe);
  set.animateNode('foe', (share) => scaled(0.3 + 0.7 * share), 260);
  yield 800;
  playSound('roar');
  set.shake(7, 600);
  set.stand('foe', monsterFigure('dragon-with-hiccups', foe.size, 'attack'), foe);
  set.stand('hero', adventurerFigure(BRAM, hero.size, 'cower'), hero);
  yield 1700;
}

function* lootAndDress(set: CloseUp): Beats {
  const { hero, foe } = set;
  const [chest, to] = [middleOf(foe), middleOf(hero)];
  set.stand('hero', adventurerFigure(BRAM, hero.size), hero);
  yield 300;
  yield* burstChest(set, chest, 3200);
  for (const [index, card] of GEAR.entries()) {
    show(set, { ...chest, picture: cardPicture(card, 96) }, fly(to.x - chest.x, to.y - chest.y, -30), 520);
    yield 520;
    set.stand('hero', adventurerFigure({ ...BRAM, worn: GEAR.slice(0, index + 1) }, hero.size), hero);
    boost(set, to, STRONG, 'hero');
    yield 120;
  }
  playSound('levelUp');
  shine(set, chest, 360, 1300);
  set.stand('hero', adventurerFigure(ARMED, hero.size, 'cheer'), hero);
  popNumber(set, chest, '+9', STRONG, 1, 1300);
  yield 1300;
}

function* meddle(set: CloseUp): Beats {
  const { hero, foe, clear, frame } = set;
  const rival = { x: clear.width * (frame.portrait ? 0.8 : 0.88), y: hero.y + 8, size: hero.size * 0.9 };
  const troll = { ...foe, x: foe.x - clear.width * 0.1 };
  const totals = (heroes: number, monsters: number): void => {
    const y = clear.y + 30;
    const own = totalPicture(String(heroes), SIDE_COLOURS.heroes, heroes > monsters);
    const other = totalPicture(String(monsters), SIDE_COLOURS.monsters, monsters > heroes);
    set.put({ key: 'own-total', x: clear.width * 0.45 - 46, y, picture: own });
    set.put({ key: 'foe-total', x: clear.width * 0.45 + 46, y, picture: other });
  };
  const showRival = (stance: 'attack' | 'cheer'): void => {
    const { parts } = adventurerFigure(RIVAL, rival.size, stance);
    set.put({ key: 'rival', x: rival.x, y: rival.y, mirrored: true, children: parts, enter: { x: 160 } });
  };
  set.stand('foe', monsterFigure('troll-plumber', foe.size * 0.9, 'fear'), troll);
  set.stand('hero', adventurerFigure(ARMED, hero.size, 'cheer'), { ...hero, x: hero.x * 0.85 });
  totals(13, 10);
  yield 1200;
  showRival('attack');
  yield 500;
  const missile = cardPicture('jar-of-wasps', 84);
  const blow = { from: middleOf(rival), to: middleOf(troll), target: 'foe', force: 0.7, style: STRONG, missile };
  yield* strike(set, blow);
  settle(set, blow);
  totals(13, 15);
  set.animateNode('foe-total', swell(0.5), 400);
  set.stand('foe', monsterFigure('troll-plumber', foe.size * 0.9, 'attack'), troll);
  set.stand('hero', adventurerFigure(ARMED, hero.size, 'cower'), { ...hero, x: hero.x * 0.85 });
  showRival('cheer');
  yield 2000;
}

export const HIGHLIGHTS: Highlights = {
  tune: SCUFFLE_TUNE,
  shots: [
    { round: 'showdown', caption: 'trailer.kick', look: doorLook(0), play: kickTheDoor },
    { round: 'showdown', caption: 'trailer.loot', look: VICTORY_LOOK, play: lootAndDress },
    { round: 'showdown', caption: 'trailer.meddle', look: doorLook(1), play: meddle },
  ],
};
