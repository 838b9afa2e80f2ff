import { pulse } from '../../assets/art/paint/motion';
import { picture, stamp } from '../../assets/art/paint/picture';
import { write } from '../../assets/art/ui/lettering';
import { GOLD, NIGHT, RED, WHITE } from '../../assets/art/ui/palette';
import { drawSlab, veil } from '../../assets/art/ui/surfaces';
import { drawSymbol } from '../../assets/art/ui/symbols';
import { botIcon } from '../../assets/art/ui/talk';
import { t } from '../../platform/online-text';
import type { Member } from '../../protocol/messages';
import { centred, centreOf, type Frame, type Node, type Point, type Rect } from '../stage/node';
import type { Layer } from '../stage/screen';
import { button, type Choice } from '../widgets';
import { fittedName, shortName } from '../widgets/names';
import type { OnlineShell } from './context';
import { statusText } from './news';
import { castMemberAt, peopleSheet, seatsSheet } from './party-sheets';
import { type Talk, talkNode } from './talk';

const NAME = { size: 16, align: 'left' } as const;
const WIDEST_CHIP = 170;
const SIDE = 52;

export const barHeight = (portrait: boolean): number => (portrait ? 48 : 36);

/** A person's head and name, with what is left of any countdown, or the bot that stands in. */
function chip(shell: OnlineShell, member: Member, rect: Rect): Node {
  const { party } = shell.table;
  const { width, height } = rect;
  const seat = party.seatOf(member);
  const seconds = party.secondsLeft(member);
  const size = height - 6;
  const head = seat?.hasStandIn
    ? botIcon(size)
    : seat && castMemberAt(shell.table, party.table.seats.indexOf(seat))?.head(size);
  const room = width - size - 14 - (seconds === undefined ? 0 : 24);
  const name = room < 30 ? '' : fittedName(member.name, NAME, room);
  const isHost = member.id === party.table.host;
  const colour = member === party.me ? GOLD : WHITE;
  const art = picture(`chip:${head?.key}:${name}:${seconds}:${isHost}:${colour}`, width, height, (brush) => {
    drawSlab(brush, width, height, seconds === undefined ? NIGHT : RED, 8);
    if (head) stamp(brush, head, 4, 2, size);
    if (isHost) drawSymbol(brush, 'crown', 9, 8, 15);
    if (name) write(brush, name, { ...NAME, colour }, size + 8, 0, room, height - 3);
    if (seconds !== undefined)
      write(brush, String(seconds), { size: 18, outlined: true }, width - 36, 0, 32, height - 3);
  });
  const control = { label: statusText(party, member), press: () => shell.show(peopleSheet(shell)), rank: 94 };
  return { key: `member:${member.id}`, ...centreOf(rect), picture: art, alpha: seat?.hasStandIn ? 0.7 : 1, control };
}

function watchersChip(shell: OnlineShell, rect: Rect): Node {
  const { watchers } = shell.table.party;
  const { width, height } = rect;
  const art = picture(`watchers:${watchers.length}`, width, height, (brush) => {
    drawSlab(brush, width, height, NIGHT, 8);
    drawSymbol(brush, 'eye', 16, height / 2 - 1, 20);
    write(brush, String(watchers.length), { size: 16, colour: WHITE }, 26, 0, width - 29, height - 3);
  });
  const label = t('bar.watchers', { count: watchers.length });
  return {
    key: 'watchers',
    ...centreOf(rect),
    picture: art,
    control: { label, press: () => shell.show(peopleSheet(shell)), rank: 95 },
  };
}

/** What this player must know before anything else. */
function alarm({ table }: OnlineShell): Choice | undefined {
  const { me, isMissed } = table.party;
  if (!table.isConnected)
    return { key: 'reconnecting', label: t('bar.reconnecting'), tone: 'danger', press: () => undefined };
  if (!me || !isMissed) return undefined;
  const label = me.countdown ? t('bar.stillThere', { count: table.party.secondsLeft(me) }) : t('bar.standIn');
  return {
    key: 'here',
    label,
    tone: 'danger',
    beckons: true,
    rank: 2,
    press: () => void table.request({ type: 'here' }),
  };
}

function seatOffer(shell: OnlineShell): Choice | undefined {
  const { party, isBig } = shell.table;
  if (isBig || party.you.seat !== null || party.botSeats.length === 0 || party.table.stage !== 'playing')
    return undefined;
  return { key: 'sit', label: t('seats.take'), tone: 'go', rank: 3, press: () => shell.show(seatsSheet(shell)) };
}

/** Without a bar, only the shortest countdown has room. */
function countdown(shell: OnlineShell): Choice | undefined {
  const { party } = shell.table;
  const [member] = party.table.members
    .filter((one) => one.countdown && party.seatOf(one))
    .sort((one, other) => (one.countdown?.ms ?? 0) - (other.countdown?.ms ?? 0));
  const label = member && t('bar.waiting', { name: shortName(member.name), count: party.secondsLeft(member) });
  return label ? { key: 'countdown', label, tone: 'danger', press: () => shell.show(peopleSheet(shell)) } : undefined;
}

function barNodes(shell: OnlineShell, { width, height, portrait }: Frame): Node[] {
  const { party } = shell.table;
  const tall = barHeight(portrait);
  const cell = (x: number, wide: number): Rect => ({ x, y: height + 1, width: Math.floor(wide), height: tall - 1 });
  const urgent = alarm(shell);
  const offer = seatOffer(shell);
  const seated = party.table.seats.flatMap(({ member }) => party.member(member) ?? []);
  const watchers = party.watchers.length > 0 && !offer;
  const aside = offer ? 140 : watchers ? SIDE : 0;
  const room = width - SIDE - aside - 6;
  const each = Math.min(WIDEST_CHIP, room / Math.max(1, seated.length));
  const right = cell(2 + room, aside);
  const people = [
    ...seated.map((member, index) => chip(shell, member, cell(2 + index * each, each - 2))),
    ...(offer ? [button(offer, right)] : watchers ? [watchersChip(shell, right)] : []),
  ];
  return [
    { key: 'party-bar', x: 0, y: height, origin: [0, 0], picture: veil(width, tall + 2) },
    ...(urgent ? [button(urgent, cell(2, width - SIDE - 6))] : people),
    talkNode(shell, cell(width - SIDE - 2, SIDE)),
  ];
}

/** Lies over every screen of a table: who is there, their countdowns and what they say. The lobby shows people itself. */
export function partyLayer(shell: OnlineShell, talk: Talk, isLobby: boolean): Layer {
  let shown = '';
  const compose = (frame: Frame): Node[] => {
    const { party } = shell.table;
    const hasBar = !isLobby && frame.hasFooter;
    const nodes = hasBar ? barNodes(shell, frame) : [];
    const banner = hasBar
      ? undefined
      : (alarm(shell) ?? (isLobby ? undefined : (countdown(shell) ?? seatOffer(shell))));
    const placeOf = (id: number): Point | undefined => {
      const own = nodes.find(({ key }) => key === `member:${id}`);
      const seat = party.table.seats.findIndex(({ member }) => member === id);
      const figure = isLobby ? shell.stage.rectOf(`seat:${seat}`) : undefined;
      return figure ? { x: centreOf(figure).x, y: figure.y + 24 } : own && { x: own.x, y: frame.height };
    };
    // A watcher's own corner is empty, and the top is needed for as long as they watch.
    const place =
      banner?.key === 'sit' ? { x: frame.width - 114, y: frame.height - 23 } : { x: frame.width / 2, y: 21 };
    const wide = banner?.key === 'countdown' || banner?.key === 'sit' ? 220 : 340;
    return [
      ...nodes,
      ...(banner ? [{ ...button(banner, centred(place, wide, 40)), motion: pulse(0.015, 1.1) }] : []),
      ...talk.nodes(frame, placeOf),
    ];
  };
  const update = (): void => {
    const { party } = shell.table;
    const seconds = party.table.members.map((member) => party.secondsLeft(member)).join();
    if (talk.expire() || seconds !== shown) shell.stage.redraw();
    shown = seconds;
  };
  return { scene: () => 'party', compose, update, footer: isLobby ? undefined : barHeight };
}
