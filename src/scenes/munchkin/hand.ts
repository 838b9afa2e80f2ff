import { CARD_ASPECT, tag } from '../../assets/art/munchkin/pieces/cards';
import { GREEN, SLATE } from '../../assets/art/ui/palette';
import { cardName, t } from '../../platform/munchkin/text';
import { type CardId, cardOf, isBack } from '../../rules/munchkin/cards';
import type { Move } from '../../rules/munchkin/moves';
import { whyNot } from '../../rules/munchkin/preview';
import { type Control, centreOf, type Node, type Rect } from '../kit/node';
import { scaled } from '../kit/poses';
import { button } from '../kit/widgets';
import type { Desk } from './desk';
import { cardArt, cardTip } from './faces';
import { isAimedAt, playsOf, whyNotText } from './plays';
import { cardSheet } from './sheets/card';
import { handSheet } from './sheets/pickers';

/** The least of a card that must show. */
const SLIVER = 36;
const MORE_WIDTH = 52;
const NARROWEST = 88;

function drop(desk: Desk, card: CardId, targets: string[]): void {
  if (targets.some((key) => key.startsWith('card:'))) return;
  const plays = playsOf(desk.personMoves, card);
  const aimed = plays.filter((move) => targets.some((key) => isAimedAt(move, key)));
  const [only, ...others] = aimed.length > 0 ? aimed : plays;
  if (only && others.length === 0) desk.play(only);
  else desk.open(cardSheet(desk, card));
}

export function handControl(desk: Desk, moves: readonly Move[], card: CardId): Control {
  const [play] = playsOf(moves, card);
  const isOwed = play?.type === 'give' && desk.personMoves.length > 0;
  const state = play ? t(`verbs.${play.type}`) : whyNotText(desk, moves, card);
  return {
    label: [cardName(card), state ?? []].flat().join(': '),
    tip: cardTip(card, play ? undefined : state),
    press: () => desk.open(cardSheet(desk, card)),
    advances: isOwed,
    rank: 40,
  };
}

function cardTag(desk: Desk, moves: readonly Move[], card: CardId, width: number): Node[] {
  const [play] = playsOf(moves, card);
  const refusal = !play && desk.isPlaying && whyNot(desk.view, desk.me.seat, moves, card);
  const isTelling = refusal && refusal !== 'not-now' && width >= 64;
  if (!play && !isTelling) return [];
  const art = play ? tag(t(`verbs.${play.type}`), GREEN, width) : tag(t(`waits.${refusal}`), SLATE, width);
  return [{ key: 'tag', x: 0, y: 0, picture: art }];
}

/** The hand, and any one-shot on the table that a fight calls for. `moves` are those that the cards should show. */
export function handNodes(desk: Desk, moves: readonly Move[], area: Rect): Node[] {
  const { me } = desk;
  const ready = me.carried.filter((card) => cardOf(card).kind !== 'gear' && playsOf(moves, card).length > 0);
  const all = [...me.hand, ...ready];
  const height = area.height - 18;
  const width = Math.max(NARROWEST, Math.round(height * CARD_ASPECT));
  const fitsIn = (room: number): number => Math.floor((room - width) / SLIVER) + 1;
  const overflows = all.length > fitsIn(area.width);
  const room = area.width - (overflows ? MORE_WIDTH : 0);
  const cards = all.slice(0, fitsIn(room));
  const step = Math.min(width + 2, (room - width) / Math.max(1, cards.length - 1));
  const left = area.x + (room - width - step * (cards.length - 1)) / 2;
  const nodes = cards.map((card, index): Node => {
    const shown = index === cards.length - 1 ? width : Math.min(width, step);
    const isHidden = isBack(card);
    const isPlayable = playsOf(moves, card).length > 0;
    const labels = isHidden ? [] : cardTag(desk, moves, card, Math.floor(shown));
    return {
      key: isHidden ? `back:${index}` : `card:${card}`,
      x: left + index * step + shown / 2,
      y: centreOf(area).y + (isPlayable ? -13 : -7),
      glide: 220,
      enter: { y: -70, ...scaled(0.4), alpha: 0, ms: 380 },
      control: isHidden
        ? undefined
        : { ...handControl(desk, moves, card), size: [shown, height], drop: (targets) => drop(desk, card, targets) },
      children: [
        { key: 'face', x: (width - shown) / 2, y: 0, angle: (index % 3) - 1, picture: cardArt(card, width, height) },
        ...labels.map((node) => ({ ...node, y: height / 2 + 4 })),
      ],
    };
  });
  if (!overflows) return nodes;
  const more = { key: 'more', label: `+${all.length - cards.length}`, press: () => desk.open(handSheet(desk, all)) };
  return [...nodes, button(more, { ...area, x: area.x + room + 2, width: MORE_WIDTH - 2 })];
}
