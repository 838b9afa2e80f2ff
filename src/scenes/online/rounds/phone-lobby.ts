import { HALL_LOOK } from '../../../assets/art/naheulbeuk/rooms/places';
import { GOLD } from '../../../assets/art/ui/palette';
import { following } from '../../../lib/lists';
import { t } from '../../../narration/party/text';
import { t as onlineText } from '../../../platform/online-text';
import type { Request } from '../../../protocol/messages';
import { MAX_SEATS } from '../../../rules/party/round';
import { placeOf } from '../../../rules/party/table';
import { lookOf } from '../../party/cast';
import { rowsOf } from '../../party/layout';
import { centreOf, type Frame, inGrid, type Node, type Rect } from '../../stage/node';
import type { Screen, Stage } from '../../stage/screen';
import { button, type Choice, label, symbolButton } from '../../widgets';
import { scenery, standing } from '../../widgets/scenery';
import type { Party } from '../party';
import type { RoundsClient } from './client';
import { followingCountdown, queueOf } from './waiting';

export interface PhoneShell {
  readonly stage: Stage;
  /** Undefined once the table has dropped this player. */
  readonly client: RoundsClient | undefined;
  rejoin(): void;
  rename(): void;
  leave(): void;
}

interface Status {
  title: string;
  text: string;
  character?: string;
  /** The first is the one to press, if it advances. */
  choices: Choice[];
}

const GO = { tone: 'go', beckons: true, advances: true, rank: 10 } as const;

function seatedStatus(client: RoundsClient, party: Party, seat: number, name: Choice): Status {
  const { seats, characters } = party.table;
  const request = (asked: Request) => (): void => void client.request(asked);
  const own = seats[seat]?.character ?? '';
  const free = characters.filter((id) =>
    seats.every((other, place) => place === seat || other.member === null || other.character !== id),
  );
  const seconds = party.secondsToStart;
  const isOpen = party.host?.isConnected;
  const starts: Choice[] = [
    {
      ...GO,
      key: 'start',
      label: t(seconds === undefined ? 'phone.withBots' : 'phone.start'),
      press: request({ type: 'start' }),
    },
    ...(seconds === undefined
      ? []
      : [{ key: 'wait', label: t('phone.wait'), tone: 'gold', press: request({ type: 'wait' }) } as const]),
  ];
  return {
    title: party.me?.name ?? '',
    text: t(!isOpen ? 'phone.busy' : seconds === undefined ? 'phone.alone' : 'phone.startsIn', { count: seconds }),
    character: own,
    choices: [
      ...(isOpen ? starts : []),
      {
        key: 'character',
        label: onlineText('lobby.character'),
        press: request({ type: 'character', character: following(free, own) }),
      },
      name,
    ],
  };
}

function statusOf(shell: PhoneShell): Status {
  const { client } = shell;
  const home: Choice = { key: 'home', label: t('phone.home'), tone: 'quiet', press: () => shell.leave() };
  const again = { ...GO, key: 'again', label: t('phone.again') };
  if (!client)
    return { title: t('phone.thanks'), text: '', choices: [{ ...again, press: () => shell.rejoin() }, home] };
  const { party, lastRound } = client;
  if (!party?.me || !client.isConnected)
    return { title: '', text: onlineText(party ? 'bar.reconnecting' : 'door.entering'), choices: [] };
  const name: Choice = { key: 'name', label: onlineText('name.short'), press: () => shell.rename() };
  if (party.you.seat !== null) return seatedStatus(client, party, party.you.seat, name);
  if (party.me.wantsSeat) {
    const place = queueOf(party).indexOf(party.me) + 1;
    const isNext = party.table.stage !== 'lobby' && place <= MAX_SEATS;
    return { title: party.me.name, text: t(isNext ? 'phone.next' : 'phone.queued', { place }), choices: [name] };
  }
  const choices = [{ ...again, press: () => void client.request({ type: 'queue' }) }, home];
  const view = lastRound?.screen.view;
  const player = view?.players[lastRound?.connection.seat ?? -1];
  if (!view || !player) return { title: t('phone.thanks'), text: '', choices };
  const place = placeOf(view, player);
  return {
    title: t('points', { count: player.points }),
    text: t(place === 1 ? 'won' : 'place', { place }),
    character: player.character,
    choices,
  };
}

function lobbyNodes(shell: PhoneShell, frame: Frame): Node[] {
  const { width, height, portrait } = frame;
  const { title, text, character, choices } = statusOf(shell);
  const whole = { x: 14, y: 50, width: width - 28, height: height - 64 };
  const half = { ...whole, y: 20, width: whole.width / 2 - 6, height: height - 40 };
  const [heading, figure, words, foot] = portrait
    ? rowsOf(whole, [10, 40, 15, 35])
    : [
        ...rowsOf({ ...half, y: 50, height: height - 70 }, [20, 80]),
        ...rowsOf({ ...half, x: width / 2 + 6 }, [35, 65]),
      ];
  const isLed = choices[0]?.advances === true;
  const [main, others] = rowsOf(foot, [38, 62]);
  const rest = choices.slice(Number(isLed));
  const columns = rest.length > 2 ? 1 : rest.length;
  const row: Rect = { ...others, height: Math.min(others.height, 66 * Math.ceil(rest.length / Math.max(1, columns))) };
  const feet = { x: centreOf(figure).x, y: figure.y + figure.height };
  const body = character && lookOf(character).figure(Math.round(Math.min(figure.height, 300)), 'cheer');
  return [
    scenery(HALL_LOOK, frame, feet.y - 50),
    label('title', title, { size: 50, outlined: true, colour: GOLD }, heading),
    ...(body ? [{ ...standing(`figure:${character}`, body, feet), enter: { y: -50, alpha: 0 } }] : []),
    {
      ...label(
        'status',
        text,
        { size: body ? 32 : 44, outlined: true },
        body ? words : portrait ? figure : { ...words, height: 200 },
      ),
      control: { label: `${title}. ${text}`, rank: 60 },
    },
    ...(isLed ? [button(choices[0] as Choice, main)] : []),
    ...inGrid(rest, row, columns, button, 4),
    symbolButton('back', 'back', { x: 26, y: 25 }, { label: t('phone.leave'), press: () => shell.leave(), rank: 90 }),
  ];
}

/** A phone between rounds: its player's seat, their place in the queue, or how they did. */
export const phoneLobby = (shell: PhoneShell): Screen => ({
  compose: (frame) => lobbyNodes(shell, frame),
  update: followingCountdown(shell.stage, () => shell.client?.party),
});
