import { cardBack } from '../../../assets/art/munchkin/door';
import { monsterFigure } from '../../../assets/art/munchkin/monsters';
import { BLUE, GREEN, RED } from '../../../assets/art/ui/palette';
import { clamp } from '../../../lib/lists';
import { cardOf, isBack } from '../../../rules/munchkin/cards';
import { bonusOf, duellistAt, showdownOf, strengthsOf, TURNING_MS } from '../../../rules/party/showdown';
import type { Duellist, View } from '../../../rules/party/state';
import { playerAt } from '../../../rules/party/table';
import { centreOf, type Node, type Rect } from '../../stage/node';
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

/** One side of a player's fight: its total so far, and its cards that are still to count, each with its player's head. */
export function sideNodes(view: View, seat: number, isOwn: boolean, row: Rect, prefix = ''): Node[] {
  const { laid } = duellistAt(view, seat);
  const turned = turnedCards(view, seat);
  const total = strengthsOf(view, seat, turned)[isOwn ? 0 : 1];
  const latest = view.phase === 'showdown.turning' ? turned.at(-1) : undefined;
  const cards = laid.filter((one) => (one.from === seat) === isOwn && (one === latest || !turned.includes(one)));
  const { height } = row;
  const { x, y } = centreOf(row);
  const wide = Math.round(height * 0.84);
  const sum = badge(String(total), isOwn ? GREEN : RED, height * 1.2, height);
  const step = clamp((row.width - sum.width - wide) / Math.max(1, cards.length - 1), 0, wide);
  const left = x - (sum.width + (cards.length > 0 ? wide + step * (cards.length - 1) : 0)) / 2;
  const chips = cards.map((one, place): Node => {
    const spot = { x: left + sum.width + wide / 2 + place * step, y, glide: 160 };
    const key = `${prefix}laid:${seat}:${showdownOf(view).door}:${laid.indexOf(one)}`;
    const head = { key: 'head', x: 0, y: 0, picture: lookOf(playerAt(view, one.from).character).head(wide - 6) };
    return one === latest
      ? {
          key: `${key}:up`,
          ...spot,
          picture: badge(`+${bonusOf(one.card)}`, BLUE, height, height),
          enter: { scaleX: 0 },
          exit: { x: -wide, alpha: 0 },
        }
      : { key, ...spot, picture: cardBack('treasure', wide - 2, height), children: [head], enter: scaled(2) };
  });
  const isUp = ({ key }: Node): number => Number(key.endsWith(':up'));
  return [
    ...chips.sort((one, other) => isUp(one) - isUp(other)),
    {
      key: `${prefix}total:${seat}:${isOwn}:${total}`,
      x: left + sum.width / 2,
      y,
      picture: sum,
      glide: 160,
      enter: scaled(1.5),
    },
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
  const width = Math.min(cell.width - 8, 190);
  const own = { x: feet.x - width / 2, y: feet.y - size - ROW, width, height: ROW };
  const theirs = { ...own, y: own.y - ROW - 2 };
  const height = Math.round(Math.min(theirs.y - cell.y + 8, cell.width * 0.86));
  return [
    monsterNode(view, seat, { x: feet.x, y: theirs.y + 8 }, height),
    ...sideNodes(view, seat, false, theirs),
    ...sideNodes(view, seat, true, own),
  ];
}
