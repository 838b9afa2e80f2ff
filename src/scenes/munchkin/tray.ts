import { RED } from '../../assets/art/ui/palette';
import { parchment } from '../../assets/art/ui/surfaces';
import { haggleText, moveLabel } from '../../platform/munchkin/outlook';
import { cardName, playerName, t } from '../../platform/munchkin/text';
import { BACKS, type CardId } from '../../rules/munchkin/cards';
import { itemsAtStake } from '../../rules/munchkin/harms';
import { playerAt } from '../../rules/munchkin/players';
import type { View } from '../../rules/munchkin/state';
import { range } from '../../rules/shared/lists';
import { centred, centreOf, type Node, type Rect } from '../kit/node';
import { label } from '../kit/widgets';
import { cardGrid, type Exhibit } from './card-grid';
import { type Desk, passage } from './desk';
import type { Layout } from './layout';

interface Spread {
  type: 'surrender' | 'plunder' | 'pick';
  cards: CardId[];
  seat: number;
  about: string;
}

const RISE = { y: 24, alpha: 0, ms: 200 };
const HAGGLE_HEIGHT = 92;

function spreadOf(view: View): Spread | undefined {
  const { harms, corpse, fight } = view;
  const [harm] = harms;
  if (harm) return { type: 'surrender', cards: itemsAtStake(view), seat: harm.seat, about: cardName(harm.source) };
  if (corpse)
    return { type: 'plunder', cards: corpse.cards, seat: corpse.looters[0] ?? 0, about: playerName(view, corpse.seat) };
  return fight?.spoils ? { type: 'pick', cards: fight.spoils.cards, seat: fight.spoils.picker, about: '' } : undefined;
}

const paper = (key: string, rect: Rect): Node => ({
  key,
  ...centreOf(rect),
  picture: parchment(rect.width, rect.height),
  enter: RISE,
});

/** Cards that somebody must choose from, face up in the room. */
export function spreadNodes(desk: Desk, { room }: Layout): Node[] {
  const { view, me } = desk;
  const spread = spreadOf(view);
  if (!spread) return [];
  const { type, cards, seat, about } = spread;
  const width = Math.min(room.width - 12, Math.max(400, cards.length * 108 + 30));
  const rect = centred(centreOf(room), width, Math.min(room.height - 4, cards.length * 84 > width ? 340 : 206));
  const exhibits = cards.map((card): Exhibit => {
    const move = desk.moves(type).find((legal) => legal.card === card);
    const note = playerAt(view, seat).worn.includes(card) ? t('seat.worn') : undefined;
    if (!move) return { card, note };
    return { card, note, verb: moveLabel(view, move), press: () => desk.play(move), advances: true, rank: 10 };
  });
  const title = t(`spread.${type}.${seat === me.seat && desk.isPlaying ? 'mine' : 'theirs'}`, {
    name: playerName(view, seat),
    about,
  });
  return [
    paper('spread', rect),
    label(
      'spread-title',
      title,
      { size: 20, colour: RED },
      { ...rect, x: rect.x + 12, y: rect.y + 8, width: width - 26, height: 28 },
    ),
    ...cardGrid('spread', exhibits, { x: rect.x + 12, y: rect.y + 38, width: width - 28, height: rect.height - 52 }),
  ];
}

export function haggleRect({ room, talkY }: Layout): Rect {
  const width = Math.min(room.width - 8, 640);
  const height = HAGGLE_HEIGHT + (width < 600 ? 24 : 0);
  return { x: (room.width - width) / 2, y: talkY - height, width, height };
}

/** The offer on the table: what it says and the cards that it is about. */
export function haggleNodes({ view }: Desk, layout: Layout): Node[] {
  const { haggle } = view;
  if (!haggle) return [];
  const { terms, opener, partner } = haggle;
  const rect = haggleRect(layout);
  const { width, height } = rect;
  const exhibits: Exhibit[] =
    terms.kind === 'help'
      ? [
          ...range(terms.treasures).map((index) => ({ card: BACKS.treasure, key: `${index}` })),
          ...terms.items.map((card) => ({ card })),
        ]
      : [
          ...terms.give.map((card) => ({ card, note: playerName(view, opener) })),
          ...terms.take.map((card) => ({ card, note: playerName(view, partner) })),
        ];
  const shelf = Math.min(exhibits.length * 76, width * (width < 600 ? 0.36 : 0.4));
  const text = haggleText(view, haggle);
  const inner = { y: rect.y + 9, height: height - 22 };
  return [
    paper('haggle', rect),
    passage('terms', text, { font: 'prose', size: 18 }, { ...inner, x: rect.x + 14, width: width - shelf - 32 }),
    ...cardGrid('offered', exhibits, { ...inner, x: rect.x + width - shelf - 14, width: shelf }),
  ];
}
