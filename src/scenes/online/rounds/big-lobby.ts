import { HALL_LOOK } from '../../../assets/art/naheulbeuk/rooms/places';
import { GOLD, NIGHT } from '../../../assets/art/ui/palette';
import { ribbon } from '../../../assets/art/ui/surfaces';
import { TITLE_TUNE } from '../../../assets/sound/tune';
import { t } from '../../../narration/party/text';
import { type Spot, spotsIn } from '../../party/layout';
import { badge } from '../../party/pictures';
import { playerNodes } from '../../party/table';
import { centred, centreOf, type Frame, type Node, type Rect } from '../../stage/node';
import { scaled } from '../../stage/poses';
import type { Screen, Stage } from '../../stage/screen';
import { qrCard } from '../../stand/pictures';
import { label } from '../../widgets';
import { scenery } from '../../widgets/scenery';
import { isReachable, linkTo } from '../join-link';
import type { Party } from '../party';
import { followingCountdown, queueOf } from './waiting';

/** For the corner of a round in play: newcomers scan it to queue for the next. */
export function queueCard(party: Party, area: Rect): Node[] {
  const link = linkTo(party.table.code);
  const { length: count } = queueOf(party);
  const caption = count > 0 ? t('lobby.queue', { count }) : t('lobby.next');
  const control = { label: `${caption} ${[...party.table.code].join(' ')}`, rank: 85 };
  return isReachable(link)
    ? [{ key: 'join', ...centreOf(area), picture: qrCard(link, caption, area.width, 20), control }]
    : [];
}

function lobbyNodes(party: Party, frame: Frame): Node[] {
  const { width, height, portrait } = frame;
  const { code, seats } = party.table;
  const players = seats.flatMap(({ member, character }, seat) => {
    const name = party.member(member)?.name;
    return name === undefined ? [] : { seat, character, name };
  });
  const card = portrait
    ? centred({ x: width / 2, y: 270 }, 240, 264)
    : centred({ x: 146, y: height / 2 + 50 }, 272, 296);
  const floor = portrait
    ? { x: 0, y: 410, width, height: height - 416 }
    : { x: 290, y: 74, width: width - 294, height: height - 80 };
  const spots = spotsIn(floor, players.length, players.length > 3 ? 124 : 180, 3);
  const seconds = party.secondsToStart;
  const title = t(seconds !== undefined ? 'lobby.soon' : players.length > 0 ? 'lobby.more' : 'lobby.empty');
  const heading = centred({ x: width / 2 - 44, y: 40 }, Math.min(width - 104, 640), 72);
  const scan = { x: card.x - 6, y: card.y - 52, width: card.width + 12, height: 52 };
  return [
    scenery(HALL_LOOK, frame, portrait ? 470 : 170),
    {
      key: `title:${title}`,
      ...centreOf(heading),
      picture: ribbon(title, heading.width, heading.height),
      control: { label: title },
    },
    ...(seconds === undefined
      ? []
      : [
          {
            key: `count:${seconds}`,
            x: heading.x + heading.width + 46,
            y: 40,
            picture: badge(String(seconds), NIGHT, 84, 70),
            enter: scaled(1.4),
          },
        ]),
    label(
      'scan',
      t(isReachable(linkTo(code)) ? 'lobby.scan' : 'lobby.ownDevice'),
      { size: 38, outlined: true, colour: GOLD },
      scan,
    ),
    {
      key: 'code',
      ...centreOf(card),
      picture: qrCard(linkTo(code), code, card.width, 34),
      control: { label: [...code].join(' ') },
    },
    ...players.flatMap((player, place) => playerNodes(player, '', 'cheer', spots[place] as Spot)),
  ];
}

/** The code to scan, and whoever has scanned it. */
export const bigLobby = (stage: Stage, party: () => Party | undefined): Screen => ({
  compose: (frame) => {
    const known = party();
    return known ? lobbyNodes(known, frame) : [scenery(HALL_LOOK, frame, 170)];
  },
  update: followingCountdown(stage, party),
  tune: () => TITLE_TUNE,
  isForAfar: true,
});
