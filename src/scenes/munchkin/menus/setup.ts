import { adventurerFigure } from '../../../assets/art/munchkin/adventurer';
import { TABLE_COLOUR } from '../../../assets/art/munchkin/colours';
import { packPicture } from '../../../assets/art/munchkin/packs';
import { tag } from '../../../assets/art/munchkin/pieces/cards';
import { captionPicture } from '../../../assets/art/munchkin/pieces/scoreboard';
import { CORRIDOR_LOOK } from '../../../assets/art/munchkin/rooms';
import { BLUE, GREEN, NIGHT } from '../../../assets/art/ui/palette';
import { ribbon } from '../../../assets/art/ui/surfaces';
import { SWAGGER_TUNE } from '../../../assets/sound/munchkin';
import { following } from '../../../lib/lists';
import type { Munchkin } from '../../../machines/munchkin/game';
import { t } from '../../../narration/munchkin/text';
import { freshSeed } from '../../../platform/parameters';
import { CAST, LENGTHS, lastSetup, type Setup } from '../../../progress/munchkin/last-setup';
import { optionsOf } from '../../../progress/munchkin/link';
import { recordsOf } from '../../../progress/records';
import { CHARACTERS, type CharacterId } from '../../../rules/munchkin/content/characters';
import { PACK_LIST } from '../../../rules/munchkin/packs';
import { GOALS, MAX_SEATS, MIN_SEATS } from '../../../rules/munchkin/setup';
import { ASKINGS } from '../../../rules/munchkin/state';
import type { Shell } from '../../play/game-module';
import { medalNodes, PackMenu } from '../../play/pack-menu';
import { centred, centreOf, type Frame, inGrid, type Node, type Rect } from '../../stage/node';
import type { Screen } from '../../stage/screen';
import { button, type Choice, label, symbolButton } from '../../widgets';
import { scenery, standing, table } from '../../widgets/scenery';
import { botLevelChoice } from '../../widgets/setting-choices';

const change = (changes: Partial<Setup>): void => lastSetup.update((setting) => ({ ...setting, ...changes }));

function candidate(setting: Setup, id: CharacterId, cell: Rect): Node {
  const { seats } = optionsOf(setting, '');
  const seat = seats.findIndex(({ character }) => character === id);
  const name = t(`characters.${id}.name`);
  const isPerson = seats[seat]?.person;
  const role = t(
    seat === 0 ? 'setup.you' : isPerson ? 'setup.friend' : seat < 0 ? 'setup.absent' : `tempers.${CHARACTERS[id]}`,
  );
  const tall = Math.round(Math.min(cell.height - 40, cell.width * 1.4));
  const figure = adventurerFigure({ look: id, races: [], classes: [], worn: [] }, tall, seat === 0 ? 'cheer' : 'stand');
  const feet = cell.height / 2 - 46;
  return {
    key: `character:${id}`,
    ...centreOf(cell),
    control: {
      label: `${name}: ${role}`,
      selected: seat === 0,
      size: [cell.width, cell.height],
      press: () => change({ character: id }),
    },
    children: [
      { ...standing('body', figure, { x: 0, y: feet }), scale: seat < 0 ? 0.62 : seat === 0 ? 1.08 : 0.94, glide: 220 },
      ...medalNodes('munchkin', id, { x: Math.min(cell.width / 2 - 22, 84), y: feet - 26 }),
      label('name', name, { size: 22, outlined: true }, centred({ x: 0, y: feet + 10 }, cell.width, 26)),
      { key: 'role', x: 0, y: feet + 34, picture: tag(role, isPerson ? GREEN : seat < 0 ? NIGHT : BLUE, cell.width) },
    ],
  };
}

function optionChoices({ players, people, length, asking }: Setup): Choice[] {
  const more = players < MAX_SEATS ? players + 1 : MIN_SEATS;
  const option = (key: string, note: string, changes: Partial<Setup>): Choice => ({
    key,
    label: t(`setup.${key}`),
    note,
    tip: { title: t(`setup.${key}`), text: t(`about.${key}`) },
    press: () => change(changes),
  });
  return [
    option('players', t('setup.seats', { count: players }), { players: more, people: Math.min(people, more) }),
    option('people', t('setup.sharing', { count: people }), { people: (people % players) + 1 }),
    option('length', t(`setup.${length}`, { goal: GOALS[length] }), { length: following(LENGTHS, length) }),
    option('asking', t(`asking.${asking}`), { asking: following(ASKINGS, asking) }),
  ];
}

interface Ways {
  start(): void;
  startQuick(): void;
  unfold(): void;
  packs: PackMenu;
}

const startChoice = ({ length }: Setup, press: () => void): Choice => ({
  key: 'start',
  label: t('setup.start'),
  note: t(`setup.${length}`, { goal: GOALS[length] }),
  tone: 'go',
  beckons: true,
  rank: 10,
  press,
});

function aboutNode({ character }: Setup, { width }: Frame, bottom: number): Node {
  const picture = captionPicture(t(`characters.${character}.about`), Math.min(width - 12, 940));
  return { key: 'about', x: width / 2, y: bottom - 2, origin: [0.5, 1], picture };
}

/** One character and one large Start. */
function foldedNodes(frame: Frame, setting: Setup, ways: Ways): Node[] {
  const { width, height, portrait } = frame;
  const { character } = setting;
  const top = height - (portrait ? 176 : 146);
  const tall = Math.round(Math.min(top - 116, 360));
  const middle = { x: width / 2, y: top - (portrait ? 56 : 28) - tall / 2 };
  const arrow = (key: string, side: number, cast: CharacterId[]): Node =>
    symbolButton(
      key,
      side < 0 ? 'back' : 'forward',
      { ...middle, x: middle.x + side * 170 },
      { label: t(`setup.${key}`), press: () => change({ character: following(cast, character) }) },
      56,
    );
  const isNew = setting.length === 'full' && recordsOf('munchkin').read().played === 0;
  const quick: Choice = { key: 'quick-game', label: t('setup.quickStart'), tone: 'gold', press: ways.startQuick };
  const others: Choice[] = [
    ...(isNew ? [quick] : []),
    ...ways.packs.choices(),
    { key: 'options', label: t('setup.options'), tone: 'quiet', press: ways.unfold },
  ];
  const wide = Math.min(width - 12, 600);
  const foot = { x: (width - wide) / 2, y: top + 12, width: wide, height: height - top - 76 };
  return [
    scenery(CORRIDOR_LOOK, frame, top - (portrait ? 190 : 104)),
    table(frame, top, TABLE_COLOUR),
    { ...candidate(setting, character, centred(middle, 260, tall)), control: undefined },
    arrow('previous', -1, CAST.toReversed()),
    arrow('next', 1, CAST),
    aboutNode(setting, frame, top),
    button(startChoice(setting, ways.start), foot),
    ...inGrid(others, { ...foot, y: height - 60, height: 54 }, others.length, button, 4),
  ];
}

/** The cast lined up in the corridor, above the few things there are to choose. */
function unfoldedNodes(frame: Frame, setting: Setup, ways: Ways): Node[] {
  const { width, height, portrait } = frame;
  const top = height - (portrait ? 222 : 146);
  const wide = Math.min(width - 12, 940);
  const full = { x: (width - wide) / 2, width: wide };
  const tall = Math.min(top - (portrait ? 110 : 84), portrait ? 460 : 270);
  const lineUp = { ...full, y: top - (portrait ? 44 : 28) - tall, height: tall };
  const foot = centred({ x: width / 2, y: height - 35 }, Math.min(wide, 600), 62);
  const aside = Math.round(foot.width / 3);
  return [
    scenery(CORRIDOR_LOOK, frame, portrait ? lineUp.y + tall * 0.3 : top - 104),
    table(frame, top, TABLE_COLOUR),
    ...inGrid(CAST, lineUp, portrait ? 3 : 6, (id, cell) => candidate(setting, id, cell), 2),
    aboutNode(setting, frame, top),
    ...inGrid(optionChoices(setting), { ...full, y: top + 14, height: height - top - 84 }, portrait ? 2 : 4, button, 4),
    button(botLevelChoice(), { ...foot, width: aside - 4 }),
    button(startChoice(setting, ways.start), { ...foot, x: foot.x + aside, width: foot.width - aside }),
  ];
}

export function setupScreen(shell: Shell<Munchkin>): Screen {
  let isUnfolded = false;
  const packs = new PackMenu({ game: { id: 'munchkin', ...PACK_LIST }, t, picture: packPicture });
  const start = (changes?: Partial<Setup>): void =>
    shell.start({
      ...optionsOf({ ...lastSetup.read(), ...changes }, shell.parameters.seed ?? freshSeed()),
      ...packs.chosen,
    });
  const ways: Ways = {
    packs,
    start: () => start(),
    startQuick: () => start({ length: 'quick' }),
    unfold: () => {
      isUnfolded = true;
    },
  };
  const compose = (frame: Frame): Node[] => [
    ...(isUnfolded ? unfoldedNodes : foldedNodes)(frame, lastSetup.read(), ways),
    { key: 'setup-title', x: frame.width / 2, y: 27, picture: ribbon(t('setup.title'), 330) },
    symbolButton('back', 'back', { x: 26, y: 25 }, { label: t('back'), press: () => shell.send('back'), rank: 90 }),
  ];
  return packs.over({ compose, tune: () => SWAGGER_TUNE }, shell.stage);
}
