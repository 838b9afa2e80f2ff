import { bob } from '../../assets/art/paint/motion';
import { picture, stamp } from '../../assets/art/paint/picture';
import { write } from '../../assets/art/ui/lettering';
import { GOLD, NIGHT, PAPER, RED, SLATE, WHITE } from '../../assets/art/ui/palette';
import { drawSlab, ribbon } from '../../assets/art/ui/surfaces';
import { symbol } from '../../assets/art/ui/symbols';
import { botIcon } from '../../assets/art/ui/talk';
import { TITLE_TUNE } from '../../assets/sound/tune';
import { range } from '../../lib/lists';
import { listOf } from '../../platform/language';
import { t } from '../../platform/online-text';
import { speedFactor } from '../../platform/settings';
import type { Request } from '../../protocol/messages';
import { packWords } from '../play/pack-menu';
import type { LoadedGame } from '../shell/loaded-game';
import { centred, centreOf, type Frame, inGrid, type Node, type Rect } from '../stage/node';
import type { Screen } from '../stage/screen';
import { qrCard } from '../stand/pictures';
import { button, type Choice, label, symbolButton } from '../widgets';
import { fittedName, shortName } from '../widgets/names';
import { scenery, standing, table } from '../widgets/scenery';
import type { OnlineShell } from './context';
import { linkTo } from './join-link';
import { characterSheet, gamesSheet, seatPress } from './lobby-sheets';
import { statusText } from './news';
import { castMemberAt, invite, leaveSheet, peopleSheet, rename } from './party-sheets';
import { talkNode } from './talk';

const PLATE = 34;
const NAME = { size: 18 };
const OWN = '#b8740f';
const FRIEND = '#3469b8';
const MOST_NAMED_WATCHERS = 3;

/** The host's speed setting sets the bots' pace for everybody. */
export const startRequest = ({ module }: LoadedGame): Request => ({
  type: 'start',
  pauseScale: (module.online.botPauses ?? 1) / speedFactor(),
});

function layOut({ width, height, portrait }: Frame, isBig: boolean) {
  const top = height - (portrait ? 176 : 104);
  const wide = Math.min(width - 12, 960);
  const left = (width - wide) / 2;
  if (portrait) {
    const card = { x: left + 8, y: 88, width: 150, height: 174 };
    const tall = Math.min(top - 274, 420);
    return {
      top,
      card,
      summary: centred({ x: width / 2, y: 67 }, wide, 32),
      about: { x: card.x + 158, y: card.y, width: wide - 172, height: 116 },
      invite: { x: card.x + 158, y: card.y + 120, width: wide - 172, height: 54 },
      seats: { x: left, y: top + 10 - tall, width: wide, height: tall },
      floorY: top - tall * 0.66,
      others: { x: left, y: top + 42, width: wide, height: 56 },
      main: { x: left, y: top + 102, width: wide, height: 68 },
    };
  }
  const side = Math.min(isBig ? 270 : 200, top - 138);
  const card = { x: left + wide - side, y: 54, width: side, height: side + 24 };
  const tall = Math.min(top - 78, 290);
  const row = { y: height - 66, height: 60 };
  return {
    top,
    card,
    summary: centred({ x: width / 2, y: 69 }, 2 * (card.x - 4) - width, 36),
    about: undefined,
    invite: { ...card, y: card.y + card.height + 2, height: 50 },
    seats: { x: left, y: top + 10 - tall, width: wide - side - 6, height: tall },
    floorY: top - 90,
    others: { ...row, x: left, width: wide * 0.6 - 4 },
    main: { ...row, x: left + wide * 0.6, width: wide * 0.4 },
  };
}

function seatNode(shell: OnlineShell, seat: number, cell: Rect): Node {
  const { party } = shell.table;
  const member = party.member(party.table.seats[seat]?.member ?? null);
  const character = castMemberAt(shell.table, seat);
  const isOwn = seat === party.you.seat;
  const width = Math.min(cell.width, 150);
  const size = Math.round(Math.min(cell.height - PLATE - 22, cell.width * 1.45, 210));
  const feet = cell.height / 2 - PLATE + 2;
  const seconds = member && party.secondsLeft(member);
  const isAway = member?.isConnected === false;
  const name = member
    ? fittedName(member.name, { size: 15 }, width - (seconds === undefined ? 18 : 48))
    : t('lobby.bot');
  const text = seconds === undefined ? name : `${name} ${seconds}`;
  const colour = isAway ? RED : isOwn ? OWN : member ? FRIEND : SLATE;
  const plate = picture(`seat-plate:${text}:${colour}`, width, PLATE, (brush) => {
    const left = member ? 5 : 28;
    drawSlab(brush, width, PLATE, colour, 8);
    if (!member) stamp(brush, botIcon(22), 8, 4);
    write(brush, text, { ...NAME, outlined: true }, left, 0, width - left - 6, PLATE - 4);
  });
  const figure = character?.figure(size, member !== undefined && !isAway);
  const crown = {
    key: 'crown',
    x: 6 - width / 2,
    y: feet + 2,
    angle: -20,
    picture: symbol('crown', 28),
    motion: bob(1.5, 1.6),
  };
  const about = [member ? statusText(party, member) : `${t('lobby.bot')}.`, character?.name];
  return {
    key: `seat:${seat}`,
    ...centreOf(cell),
    glide: 220,
    control: {
      label: about.join(' '),
      press: seatPress(shell, seat, member),
      size: [cell.width, cell.height],
      rank: 60,
    },
    children: [
      ...(figure
        ? [
            {
              ...standing(`figure:${character?.id}:${member?.id}`, figure, { x: 0, y: feet }),
              scale: member ? 1 : 0.8,
              alpha: isAway ? 0.5 : 1,
              enter: { y: -50, alpha: 0 },
            },
          ]
        : []),
      { key: 'plate', x: 0, y: feet + PLATE / 2 - 2, picture: plate },
      ...(member?.id === party.table.host ? [crown] : []),
    ],
  };
}

/** The next seat, which a friend takes by coming, or the host gives to a bot. */
function emptySeat(shell: OnlineShell, cell: Rect): Node {
  const { party } = shell.table;
  const count = party.table.seats.length + 1;
  const press = (): void => void shell.table.request({ type: 'seats', count });
  const choice: Choice = { key: 'add-bot', label: t('lobby.addBot'), tone: 'quiet', press };
  const width = Math.min(cell.width - 6, 110);
  return button(choice, centred({ x: centreOf(cell).x, y: cell.y + cell.height - 40 }, width, 76));
}

function choices(shell: OnlineShell): { main: Choice; others: Choice[] } {
  const { party, isBig } = shell.table;
  const { seat } = party.you;
  const request = (asked: Request) => (): void => void shell.table.request(asked);
  const own: Choice[] = [
    seat === null
      ? { key: 'sit', label: t('seats.take'), tone: 'go', press: request({ type: 'sit' }) }
      : { key: 'character', label: t('lobby.character'), press: () => shell.show(characterSheet(shell, seat)) },
    { key: 'name', label: t('name.short'), press: () => rename(shell) },
  ];
  const hosts: Choice[] = [
    { key: 'game', label: t('lobby.game'), tone: 'magic', press: () => shell.show(gamesSheet(shell)) },
    { key: 'options', label: t('lobby.options'), tone: 'magic', press: () => shell.send('choose') },
  ];
  const start: Choice = { key: 'start', label: t('lobby.start'), tone: 'go', beckons: true, advances: true, rank: 10 };
  return {
    main: party.isHost
      ? { ...start, press: () => void shell.table.request(startRequest(shell.table.game)) }
      : { key: 'waiting', label: t('lobby.waiting', { name: shortName(party.host?.name ?? '') }) },
    others: [...(party.isHost ? hosts : []), ...(isBig ? [] : own)],
  };
}

function watchersNode(shell: OnlineShell, rect: Rect): Node[] {
  const { watchers } = shell.table.party;
  if (watchers.length === 0) return [];
  const names = listOf(watchers.map(({ name }) => shortName(name)));
  const text =
    watchers.length > MOST_NAMED_WATCHERS
      ? t('bar.watchers', { count: watchers.length })
      : t('lobby.watching', { names });
  const control = { label: text, press: () => shell.show(peopleSheet(shell)), rank: 70 };
  return [{ ...label('watchers', text, { size: 17, outlined: true, colour: PAPER }, rect), control }];
}

function lobbyNodes(shell: OnlineShell, frame: Frame): Node[] {
  const { party, game, isBig } = shell.table;
  const { code, seats, seatRange, options } = party.table;
  const { online } = game.module;
  const layout = layOut(frame, isBig);
  const { main, others } = choices(shell);
  const places = range(seats.length + Number(party.isHost && seats.length < seatRange.max));
  const columns = frame.portrait && places.length > 3 ? Math.ceil(places.length / 2) : places.length;
  const summary = [online.summary({ ...options, seed: '' }), ...packWords(options)].join(' · ');
  const middle = frame.width / 2;
  const open = (): void => invite(shell);
  const about =
    layout.about &&
    picture(`invite-about:${t('invite.scan')}`, layout.about.width, layout.about.height, (brush) => {
      const { width = 0, height = 0 } = layout.about ?? {};
      drawSlab(brush, width, height, NIGHT);
      write(brush, t('invite.scan'), { font: 'speech', size: 21, colour: WHITE }, 10, 6, width - 22, height - 16);
    });
  return [
    scenery(online.lobby, frame, layout.floorY),
    table(frame, layout.top),
    { key: `title:${game.id}`, x: middle, y: 27, picture: ribbon(t(`games.${game.id}.name`), 340), enter: { y: -50 } },
    {
      ...label('summary', summary, { size: 18, outlined: true, colour: GOLD }, layout.summary),
      control: { label: `${t(`games.${game.id}.name`)}. ${summary}`, rank: 80 },
    },
    {
      key: 'code',
      ...centreOf(layout.card),
      angle: frame.portrait ? -2 : 2,
      picture: qrCard(linkTo(code), code, layout.card.width, 28),
      control: { label: t('status.code', { code: [...code].join(' ') }), press: open, rank: 30 },
    },
    ...(about && layout.about ? [{ key: 'about', ...centreOf(layout.about), picture: about }] : []),
    button({ key: 'invite', label: t('invite.title'), tone: 'gold', rank: 20, press: open }, layout.invite),
    ...inGrid(
      places,
      layout.seats,
      columns,
      (seat, cell) => (seat < seats.length ? seatNode(shell, seat, cell) : emptySeat(shell, cell)),
      2,
    ),
    ...watchersNode(shell, centred({ x: middle, y: layout.top + 25 }, 430, 30)),
    ...inGrid(others, layout.others, others.length, button, 4),
    button(main, layout.main),
    symbolButton(
      'back',
      'back',
      { x: 26, y: 25 },
      { label: t('confirm.leave.title'), press: () => shell.show(leaveSheet(shell)), rank: 90 },
    ),
    talkNode(shell, centred({ x: frame.width - 26, y: 25 }, 44, 44)),
  ];
}

/** The party lined up behind the table, beside the code that brings more. */
export const lobbyScreen = (shell: OnlineShell): Screen => ({
  compose: (frame) => lobbyNodes(shell, frame),
  tune: () => TITLE_TUNE,
});
