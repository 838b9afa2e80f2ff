import { cardBack } from '../../../assets/art/munchkin/door';
import { monsterFigure } from '../../../assets/art/munchkin/monsters';
import { GREEN, RED } from '../../../assets/art/ui/palette';
import { clamp } from '../../../lib/lists';
import { cardOf, isBack } from '../../../rules/munchkin/cards';
import { bonusOf, duellistAt, showdownOf, strengthsOf, TURNING_MS } from '../../../rules/party/showdown';
import type { Duellist, View } from '../../../rules/party/state';
import { playerAt } from '../../../rules/party/table';
import type { Node, Rect } from '../../stage/node';
import { scaled } from '../../stage/poses';
import { standing } from '../../widgets/scenery';
import { lookOf } from '../cast';
import type { Spot } from '../layout';
import { badge } from '../pictures';

const ROW = 46;

/** The cards turn over one by one, a player's own first, so that the last may turn the fight. */
export function turnedCards(view: View, seat: number): Duellist['laid'] {
  const { laid } = duellistAt(view, seat);
  if (!showdownOf(view).isFaceUp) return laid.filter(({ card }) => !isBack(card));
  const share = view.phase === 'showdown.turning' ? 1 - view.left / TURNING_MS : 1;
  const inOrder = laid.toSorted((one, other) => Number(other.from === seat) - Number(one.from === seat));
  return inOrder.slice(0, Math.floor(share * (laid.length + 1)));
}

/** One side of a player's fight: its total so far, and then its cards. A rival's card shows whose it is. */
export function sideNodes(view: View, seat: number, isOwn: boolean, row: Rect, prefix = ''): Node[] {
  const { laid } = duellistAt(view, seat);
  const turned = turnedCards(view, seat);
  const total = strengthsOf(view, seat, turned)[isOwn ? 0 : 1];
  const cards = laid.filter(({ from }) => (from === seat) === isOwn);
  const { height } = row;
  const [y, colour, wide] = [row.y + height / 2, isOwn ? GREEN : RED, Math.round(height * 0.92)];
  const left = row.x + height * 1.15;
  const step = clamp((row.x + row.width - left - wide) / Math.max(1, cards.length - 1), 0, wide + 2);
  const chips = cards.map((one, place): Node => {
    const spot = { x: left + wide / 2 + place * step, y, glide: 160 };
    const key = `${prefix}laid:${seat}:${showdownOf(view).door}:${laid.indexOf(one)}`;
    if (turned.includes(one))
      return {
        key: `${key}:up`,
        ...spot,
        picture: badge(`+${bonusOf(one.card)}`, colour, wide, height - 8),
        enter: { scaleX: 0 },
      };
    const head = { key: 'head', x: 0, y: 0, picture: lookOf(playerAt(view, one.from).character).head(wide - 8) };
    return { key, ...spot, picture: cardBack('treasure', wide - 4, height), children: [head], enter: scaled(2) };
  });
  const sum = badge(String(total), colour, height * 1.15, height);
  return [
    ...chips,
    { key: `${prefix}total:${seat}:${isOwn}:${total}`, x: row.x + sum.width / 2, y, picture: sum, enter: scaled(1.5) },
  ];
}

export function monsterNode(view: View, seat: number, feet: Spot['feet'], height: number, prefix = ''): Node {
  const { monster, hasWon } = duellistAt(view, seat);
  const figure = monsterFigure(cardOf(monster).id, height, hasWon === null ? 'calm' : hasWon ? 'down' : 'gloat');
  const key = `${prefix}monster:${seat}:${showdownOf(view).door}`;
  return { ...standing(key, figure, feet), enter: { y: -80, alpha: 0 } };
}

/** A player's monster stands over them, with both totals between. */
export function duelNodes(view: View, seat: number, { cell, feet, size }: Spot): Node[] {
  const width = Math.min(cell.width, 190);
  const own = { x: feet.x - width / 2, y: feet.y - size - ROW, width, height: ROW };
  const theirs = { ...own, y: own.y - ROW - 2 };
  const height = Math.round(Math.min(theirs.y - cell.y + 8, cell.width * 0.95));
  return [
    monsterNode(view, seat, { x: feet.x, y: theirs.y + 8 }, height),
    ...sideNodes(view, seat, false, theirs),
    ...sideNodes(view, seat, true, own),
  ];
}
