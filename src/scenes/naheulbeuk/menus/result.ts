import { statuettePicture } from '../../../assets/art/naheulbeuk/cards';
import { enemyFigure } from '../../../assets/art/naheulbeuk/enemies';
import { heroFigure } from '../../../assets/art/naheulbeuk/heroes';
import { DEFEAT_LOOK, HALL_LOOK, VICTORY_LOOK } from '../../../assets/art/naheulbeuk/rooms/places';
import { bob, pulse } from '../../../assets/art/paint/motion';
import { picture } from '../../../assets/art/paint/picture';
import type { RoomLook } from '../../../assets/art/room';
import { write } from '../../../assets/art/ui/lettering';
import { GOLD, GREEN, RED, SEPIA } from '../../../assets/art/ui/palette';
import { drawParchment, glow, ribbon } from '../../../assets/art/ui/surfaces';
import { dungeonTitle } from '../../../pages/naheulbeuk/builder';
import { announce } from '../../../platform/announcer';
import { sentence } from '../../../platform/language';
import { bestScores, gradeOf, gradesOf, practiceScore } from '../../../platform/naheulbeuk/records';
import { roomName, t, testName, theHero } from '../../../platform/naheulbeuk/text';
import { playSound } from '../../../platform/sound';
import type { Hero, Options, Trial, View } from '../../../rules/naheulbeuk/state';
import { best, clamp } from '../../../rules/shared/lists';
import type { Shell } from '../../game-module';
import { confetti } from '../../kit/effects';
import { centreOf, type Frame, inGrid, type Node } from '../../kit/node';
import { scenery, standing, table } from '../../kit/scenery';
import type { Screen } from '../../kit/screen';
import { button, type Choice } from '../../kit/widgets';

interface Ending {
  look: RoomLook;
  title: string;
  story: string;
  facts: string;
  heroes: Hero[];
  /** What stands in the middle, `size` tall. */
  centrepiece(size: number): Node[];
  extra: Choice[];
}

function adventureEnding(view: View): Ending {
  const { outcome, chronicle, heroes, options } = view;
  const won = outcome === 'won';
  const events = chronicle.flatMap((chapter) => chapter.events);
  const tally = (kind: string): string => {
    const all = events.filter((event) => kind in event);
    return `${all.filter((event) => event.won).length}/${all.length}`;
  };
  const metZangdar = events.some((event) => 'enemy' in event && event.enemy === 'zangdar');
  const champion = best(heroes, ({ feats }) => feats.blows);
  const facts = [
    options.dungeon ? dungeonTitle(options.dungeon) : t(`setup.scenario.${options.scenario}.name`),
    t('result.figures', {
      fights: tally('enemy'),
      tests: tally('test'),
      count: chronicle.flatMap(({ fallen }) => fallen).length,
    }),
    champion ? sentence(t('result.champion', { hero: theHero(champion.id), count: champion.feats.blows })) : [],
  ];
  const prize = (size: number): Node[] => [
    {
      key: 'halo',
      x: 0,
      y: -size * 0.55,
      picture: glow(size * 2, GOLD),
      glows: true,
      alpha: 0.6,
      motion: pulse(0.08, 2),
    },
    { key: 'statuette', x: 0, y: -size * 0.6, picture: statuettePicture(size * 0.9), motion: bob(5, 2.4) },
  ];
  return {
    look: won ? VICTORY_LOOK : DEFEAT_LOOK,
    title: t(won ? 'journal.game.ended.won' : 'journal.game.ended.lost'),
    story: t(won ? 'result.won' : metZangdar ? 'result.beaten' : 'result.routed', { room: roomName(view.room.number) }),
    facts: facts.flat().join('\n'),
    heroes: heroes.filter(({ status }) => status !== 'out' || !won),
    centrepiece: won
      ? prize
      : (size) => [standing('zangdar', enemyFigure('zangdar', size * 1.1, 'gloat'), { x: 0, y: -10 })],
    extra: [],
  };
}

function practiceEnding(view: View, trial: Trial, again: (changes: Partial<Options>) => void): Ending {
  const { spec } = trial.step;
  const score = practiceScore(trial);
  const record = bestScores.read()[spec.kind] ?? 0;
  const counts = view.heroes.some(({ person }) => person);
  if (counts && score > record) bestScores.update((scores) => ({ ...scores, [spec.kind]: score }));
  const harder = trial.passed ? gradesOf(spec)[gradeOf(spec)] : undefined;
  return {
    look: HALL_LOOK,
    title: t(trial.passed ? 'trial.passed' : 'trial.failed'),
    story: t(counts && score > record ? 'hall.record' : 'hall.score', { count: score }),
    facts: `${testName(spec.kind)}, ${t(`hall.grades.${gradeOf(spec)}`)}\n${t('hall.best', { count: Math.max(record, counts ? score : 0) })}`,
    heroes: view.heroes.filter(({ seat }) => trial.seats.includes(seat)),
    centrepiece: () => [],
    extra: harder
      ? [{ key: 'harder', label: t('hall.harder'), tone: 'danger', press: () => again({ practice: harder }) }]
      : [],
  };
}

function compose(ending: Ending, won: boolean, choices: Choice[], frame: Frame): Node[] {
  const { width, height, portrait } = frame;
  const wide = Math.min(width - 16, 820);
  const rows = portrait ? choices.length : 1;
  const foot = { x: (width - wide) / 2, y: height - rows * 60 - 4, width: wide, height: rows * 60 - 2 };
  const scroll = { ...foot, y: foot.y - (portrait ? 186 : 132), height: portrait ? 182 : 128 };
  const ground = scroll.y - 8;
  const hasCentre = ending.centrepiece(100).length > 0;
  const places = ending.heroes.length + Number(hasCentre && !portrait);
  const size = Math.round(clamp(Math.min(ground * 0.55, (wide / places) * 1.5), 90, 200));
  const gap = Math.min(150, (wide - 30) / places);
  const middle = hasCentre && !portrait ? Math.ceil(ending.heroes.length / 2) : Infinity;
  const xOf = (place: number): number => width / 2 + (place - (places - 1) / 2) * gap;
  const figures = ending.heroes.map(({ id }, index) => ({
    ...standing(`figure:${id}`, heroFigure(id, size, won ? 'cheer' : 'slump'), {
      x: xOf(index + Number(index >= middle)),
      y: ground,
    }),
    enter: { y: -40, alpha: 0, delay: index * 90 },
  }));
  const centre = portrait ? { x: width / 2, y: ground - size * 0.75 } : { x: xOf(Math.min(middle, places)), y: ground };
  const art = picture(`result:${ending.story}:${ending.facts}`, scroll.width, scroll.height, (brush) => {
    const split = scroll.height * 0.42;
    drawParchment(brush, scroll.width, scroll.height);
    write(brush, ending.story, { font: 'speech', size: 25 }, 14, 8, scroll.width - 32, split - 6);
    write(
      brush,
      ending.facts,
      { font: 'prose', size: 17, colour: SEPIA },
      14,
      split,
      scroll.width - 32,
      scroll.height - split - 13,
    );
  });
  return [
    scenery(ending.look, frame, ground * 0.8),
    table(frame, ground + 20),
    { key: 'centrepiece', ...centre, children: ending.centrepiece(size), enter: { scaleX: 0, scaleY: 0, ms: 600 } },
    ...figures,
    ...(won ? [confetti(width, ground)] : []),
    {
      key: 'ending',
      x: width / 2,
      y: 44,
      picture: ribbon(ending.title, 380, 70, won ? GREEN : RED),
      enter: { scaleX: 2, scaleY: 2, alpha: 0 },
    },
    { key: 'scroll', ...centreOf(scroll), picture: art },
    ...inGrid(choices, foot, portrait ? 1 : choices.length, button, 4),
  ];
}

/** `trial` is the practice hall's Test, when that is what was played. */
export function resultScreen(
  shell: Pick<Shell, 'send'>,
  view: View,
  trial: Trial | null,
  again: (changes: Partial<Options>) => void,
): Screen {
  const won = view.outcome === 'won';
  const ending = trial ? practiceEnding(view, trial, again) : adventureEnding(view);
  const choices: Choice[] = [
    { key: 'again', label: t('again'), tone: 'go', beckons: true, press: () => again({}) },
    ...ending.extra,
    { key: 'change', label: t('change'), press: () => shell.send('change') },
    { key: 'quit', label: t('toTitle'), tone: 'quiet', press: () => shell.send('quit') },
  ];
  announce(`${ending.story} ${ending.facts}`);
  playSound(won ? 'fanfare' : 'dirge');
  return { compose: (frame) => compose(ending, won, choices, frame) };
}
