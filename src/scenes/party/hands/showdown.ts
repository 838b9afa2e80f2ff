import { CARD_ASPECT, cardRim } from '../../../assets/art/munchkin/pieces/cards';
import { picture, stamp } from '../../../assets/art/paint/picture';
import { write } from '../../../assets/art/ui/lettering';
import { BLUE, GOLD, GREEN, RED } from '../../../assets/art/ui/palette';
import { drawSlab } from '../../../assets/art/ui/surfaces';
import { cardName } from '../../../narration/munchkin/text';
import { playerName, t } from '../../../narration/party/text';
import { bonusOf, duellistAt, strengthsOf } from '../../../rules/party/showdown';
import type { Player } from '../../../rules/party/state';
import { playerAt, playersIn } from '../../../rules/party/table';
import { cardArt } from '../../munchkin/faces';
import { centred, centreOf, grid, inGrid, type Node, type Rect } from '../../stage/node';
import { fittedName } from '../../widgets/names';
import { standing } from '../../widgets/scenery';
import { lookOf } from '../cast';
import { EAGER, type HandContext } from '../context';
import { rowIn, rowsOf } from '../layout';
import { badge } from '../pictures';
import { monsterNode, sideNodes, turnedCards } from '../table/showdown';
import { prompt } from './parts';

/** The card that a press on a player lays: the one picked, or else the first. */
function cardInHand({ view, seat, picked }: HandContext): string | undefined {
  const { hand } = duellistAt(view, seat);
  return hand.find((card) => card === picked) ?? hand[0];
}

function cardNode(context: HandContext, card: string, cell: Rect): Node {
  const { view, seat, prefix, moves, pick, play } = context;
  const { width, height } = cell;
  const isHeld = card === cardInHand(context);
  const drop = (keys: string[]): void => {
    const target = playersIn(view).find((player) => keys.includes(`${prefix}target:${player.seat}`));
    if (target) play({ type: 'lay', seat, card, target: target.seat });
  };
  const size = Math.max(28, Math.round(width * 0.36));
  const bonus = { key: 'bonus', x: 0, y: (size - height) / 2, picture: badge(`+${bonusOf(card)}`, BLUE, width, size) };
  const label = `${cardName(card)}, +${bonusOf(card)}`;
  return {
    key: `${prefix}card:${card}`,
    ...centreOf({ ...cell, y: cell.y + (isHeld ? -3 : 5) }),
    picture: cardArt(card, width, height),
    children: [bonus, ...(isHeld ? [{ key: 'rim', x: 0, y: 0, picture: cardRim(width + 6, height + 6, GOLD) }] : [])],
    glide: 140,
    control:
      moves.length > 0
        ? { label, isEager: true, selected: isHeld, press: () => pick(card), drop, rank: 40 }
        : undefined,
  };
}

function targetNode(context: HandContext, card: string, player: Player, cell: Rect): Node {
  const { seat, prefix, play } = context;
  const { width, height } = cell;
  const isOwn = player.seat === seat;
  const size = Math.min(width - 10, height - 28);
  const name = isOwn ? t('showdown.me') : fittedName(playerName(player), { size: 15 }, width - 8);
  const art = picture(`party-target:${player.character}:${name}:${isOwn}`, width, height, (brush) => {
    drawSlab(brush, width, height, isOwn ? GREEN : RED);
    stamp(brush, lookOf(player.character).head(size), (width - size) / 2, 4);
    write(brush, name, { size: height > 80 ? 20 : 16, outlined: true }, 1, height - 27, width - 4, 23);
  });
  const label = t(isOwn ? 'showdown.help' : 'showdown.hinder', { name: playerName(player), count: bonusOf(card) });
  const press = (): void => play({ type: 'lay', seat, card, target: player.seat });
  return {
    key: `${prefix}target:${player.seat}`,
    ...centreOf(cell),
    picture: art,
    control: { ...EAGER, label, press, rank: isOwn ? 10 : 20 },
  };
}

/** The player's own fight: each side's figure, where there is room, over its total. */
function fightNodes({ view, seat, prefix }: HandContext, area: Rect): Node[] {
  const high = Math.min(52, area.height);
  const [own, theirs] = grid({ ...area, y: area.y + area.height - high, height: high }, 2, 2, 8) as [Rect, Rect];
  const size = Math.round(Math.min(area.height - high, own.width * 0.8));
  const { hasWon } = duellistAt(view, seat);
  const figure = lookOf(playerAt(view, seat).character).figure(
    size,
    hasWon === null ? 'stand' : hasWon ? 'cheer' : 'slump',
  );
  const figures = (): Node[] => [
    standing(`${prefix}hero`, figure, { x: centreOf(own).x, y: own.y }),
    monsterNode(view, seat, { x: centreOf(theirs).x, y: own.y }, size, prefix),
  ];
  const [mine, monster] = strengthsOf(view, seat, turnedCards(view, seat));
  const control = { label: t('showdown.tally', { mine, monster }), size: [area.width, high] as const, rank: 5 };
  return [
    ...(size > 40 ? figures() : []),
    ...sideNodes(view, seat, true, own, prefix),
    ...sideNodes(view, seat, false, theirs, prefix),
    { key: `${prefix}tally`, x: centreOf(area).x, y: centreOf(own).y, control },
  ];
}

/** The player's hidden cards, and whom to lay the next one on. Once they are down, the fight has the room. */
export function showdownHand(context: HandContext): Node[] {
  const { view, seat, prefix, area, moves } = context;
  const { hand, hasWon } = duellistAt(view, seat);
  const card = cardInHand(context);
  if (!card || (moves.length === 0 && view.phase !== 'briefing')) {
    const [fight, advice] = rowsOf(centred(centreOf(area), area.width, Math.min(area.height, 380)), [80, 20]);
    const words = hasWon === null ? 'showdown.waiting' : hasWon ? 'showdown.won' : 'showdown.lost';
    return [...fightNodes(context, fight), prompt(prefix, t(words), advice)];
  }
  const isTall = area.height > area.width * 1.2;
  const [fight, held, advice, targets] = rowsOf(area, isTall ? [28, 29, 8, 32] : [20, 39, 12, 29]);
  const cells = rowIn(held, hand.length, isTall ? CARD_ASPECT : 1, 150);
  const players = playersIn(view).toSorted((one, other) => Number(other.seat === seat) - Number(one.seat === seat));
  const columns = isTall && players.length > 3 ? Math.ceil(players.length / 2) : players.length;
  const row = { ...targets, height: Math.min(targets.height, 130 * Math.ceil(players.length / columns)) };
  return [
    ...fightNodes(context, fight),
    prompt(prefix, t('showdown.choose'), advice),
    ...(moves.length > 0
      ? inGrid(players, row, columns, (player, cell) => targetNode(context, card, player, cell), 4)
      : []),
    ...hand.map((one, place) => cardNode(context, one, cells[place] as Rect)),
  ];
}
