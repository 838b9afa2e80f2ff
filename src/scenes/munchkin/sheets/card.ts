import { RED, SEPIA } from '../../../assets/art/ui/palette';
import { cardJoke, cardName, t } from '../../../platform/munchkin/text';
import { type CardId, goldOf } from '../../../rules/munchkin/cards';
import { movesWith } from '../../../rules/munchkin/preview';
import { scaled } from '../../kit/poses';
import { buttons, type Choice, label } from '../../kit/widgets';
import { type Desk, passage, type Sheet, sheetChoice } from '../desk';
import { cardArt, cardRules } from '../faces';
import { describedChoice, playsOf, whyNotText } from '../plays';
import { opened } from './gallery';
import { sellSheet } from './pickers';

const CARD_WIDTH = 140;
const CARD_HEIGHT = 184;

function choicesFor(desk: Desk, card: CardId): Choice[] {
  const plays = playsOf(desk.personMoves, card);
  const others = movesWith(desk.personMoves, card).filter((move) => !plays.includes(move) && move.type !== 'steal');
  const canSell = goldOf(card) > 0 && others.length + plays.length > 0 && desk.moves('sell').length > 0;
  const sell = { key: 'sell', label: t('act.sell'), tone: 'gold' } as const;
  return [
    ...[...plays, ...others].map((move, index) => describedChoice(desk, move, index)),
    ...(canSell ? [sheetChoice(desk, () => sellSheet(desk, [card]), sell)] : []),
  ];
}

/** A card at full size, with everything that it can do just now, or why it cannot. */
export const cardSheet =
  (desk: Desk, card: CardId): Sheet =>
  (frame) => {
    const { me } = desk;
    const choices = choicesFor(desk, card);
    const isMine = desk.isPlaying && (me.hand.includes(card) || me.carried.includes(card));
    const why = isMine ? whyNotText(desk, desk.personMoves, card) : undefined;
    const columns = frame.portrait || choices.length < 2 ? 1 : choices.length > 4 ? 3 : 2;
    const top = frame.portrait ? 250 : CARD_HEIGHT + 4;
    const [whyHeight, foot] = [why ? 44 : 0, Math.ceil(choices.length / columns) * 62];
    const [nodes, inner] = opened(desk, frame, cardName(card), columns > 2 ? 790 : 640, top + whyHeight + foot + 50);
    const words = { x: inner.x + CARD_WIDTH + 12, width: inner.width - CARD_WIDTH - 14 };
    const below = inner.y + top + whyHeight;
    const joke = t('card.joke', { joke: cardJoke(card) });
    return [
      ...nodes,
      {
        key: 'large-card',
        x: inner.x + CARD_WIDTH / 2 + 2,
        y: inner.y + top / 2,
        angle: -3,
        picture: cardArt(card, CARD_WIDTH, CARD_HEIGHT),
        enter: { ...scaled(0.5), ms: 220 },
      },
      passage('rules', cardRules(card), { font: 'prose', size: 19 }, { ...words, y: inner.y + 2, height: top - 66 }),
      label('joke', joke, { font: 'speech', size: 21, colour: SEPIA }, { ...words, y: inner.y + top - 64, height: 60 }),
      ...(why
        ? [passage('why-not', why, { size: 18, colour: RED }, { ...inner, y: inner.y + top, height: whyHeight })]
        : []),
      ...buttons(choices, { ...inner, y: below, height: inner.y + inner.height - below }, 58, columns),
    ];
  };
