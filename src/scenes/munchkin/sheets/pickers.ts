import { effectText, wordingOf } from '../../../platform/munchkin/outlook';
import { cardName, playerName, t } from '../../../platform/munchkin/text';
import { type CardId, goldOf, isBack, isItem } from '../../../rules/munchkin/cards';
import { strengthOf } from '../../../rules/munchkin/fight/tally';
import type { Move } from '../../../rules/munchkin/moves';
import { cardsOf } from '../../../rules/munchkin/players';
import { LEVEL_PRICE, saleOf } from '../../../rules/munchkin/selling';
import { THEFT_NEEDS } from '../../../rules/munchkin/tricks';
import { remove, unique } from '../../../rules/shared/lists';
import { moveChoice } from '../../kit/desk';
import { dialog } from '../../kit/dialog';
import type { Exhibit } from '../card-grid';
import type { Desk, Sheet } from '../desk';
import { describedChoice } from '../plays';
import { cardSheet } from './card';
import { gallery } from './gallery';

/** A card that a press puts into a list, or takes out of it. */
export function toggled(card: CardId, chosen: CardId[], note?: string): Exhibit {
  const selected = chosen.includes(card);
  return { card, note, selected, press: () => (selected ? remove(chosen, card) : chosen.push(card)) };
}

const choosing =
  (desk: Desk, name: string, text: string, exhibits: Exhibit[]): Sheet =>
  (frame) =>
    gallery(desk, frame, { title: t(`act.${name}`), text, shelves: [{ key: 'choice', exhibits }] });

/** One button for each legal move of a type. */
export const movesSheet =
  (desk: Desk, type: 'flee' | 'charm'): Sheet =>
  (frame) => {
    const choices = desk.moves(type).map((move, index) => describedChoice(desk, move, index));
    const close = (): void => desk.open(null);
    return dialog({ key: type, title: t(`act.${type}`), text: t(`pick.${type}`), choices, close }, frame);
  };

/** Which card to discard for a power. A card that could pay for several moves opens to show them. */
export function paymentSheet(desk: Desk, moves: readonly Move[]): Sheet {
  const exhibits = desk.me.hand.flatMap((card): Exhibit[] => {
    const [move, ...others] = moves.filter((paid) => 'card' in paid && paid.card === card);
    if (!move) return [];
    return [
      others.length > 0
        ? { card, press: () => desk.open(cardSheet(desk, card)) }
        : { card, press: () => desk.play(move), advances: true },
    ];
  });
  const [first] = moves;
  const name = first ? wordingOf(desk.view, first) : 'steal';
  const about = first?.type === 'steal' ? cardName(first.item) : first && effectText(desk.view, first);
  return choosing(desk, name, [t('pick.payment'), about ?? []].flat().join('\n'), exhibits);
}

export function stealSheet(desk: Desk): Sheet {
  const thefts = desk.moves('steal');
  const exhibits = unique(thefts.map(({ item }) => item)).map((card): Exhibit => {
    const ways = thefts.filter(({ item }) => item === card);
    return {
      card,
      note: playerName(desk.view, ways[0]?.target ?? 0),
      press: () => desk.open(paymentSheet(desk, ways)),
    };
  });
  return choosing(desk, 'steal', t('pick.steal', { needs: THEFT_NEEDS }), exhibits);
}

export function scavengeSheet(desk: Desk): Sheet {
  const exhibits = desk
    .moves('scavenge')
    .flatMap((move) =>
      desk.view.discards[move.deck].slice(-1).map((card) => ({ card, press: () => desk.play(move), advances: true })),
    );
  return choosing(desk, 'scavenge', t('pick.scavenge'), exhibits);
}

export function handSheet(desk: Desk, cards: readonly CardId[]): Sheet {
  const exhibits = cards
    .filter((card) => !isBack(card))
    .map((card) => ({ card, press: () => desk.open(cardSheet(desk, card)) }));
  return choosing(desk, 'hand', t('pick.hand'), exhibits);
}

/** Opens on the sale that costs least strength, unless told what to start from. */
export function sellSheet(desk: Desk, first = desk.moves('sell')[0]?.cards ?? []): Sheet {
  const cards = [...first];
  return (frame) => {
    const { view, me } = desk;
    const { gold, levels } = saleOf(view, me.seat, cards);
    const move: Move = { type: 'sell', seat: me.seat, cards: [...cards] };
    const then = strengthOf({ ...me, level: me.level + levels, worn: me.worn.filter((card) => !cards.includes(card)) });
    const look = {
      key: 'confirm',
      label: t('sell.confirm', { count: levels }),
      note: t('card.strength', { before: strengthOf(me), then }),
    };
    const exhibits = cardsOf(me)
      .filter(isItem)
      .map((card) =>
        toggled(card, cards, t(me.worn.includes(card) ? 'sell.worn' : 'sell.price', { gold: goldOf(card) })),
      );
    return gallery(desk, frame, {
      title: t('act.sell'),
      text: t('sell.text', { gold, price: LEVEL_PRICE }),
      lines: 2,
      shelves: [{ key: 'ware', exhibits }],
      choices: [
        levels > 0
          ? moveChoice(desk, move, { ...look, tone: 'go' })
          : { key: 'confirm', label: t('sell.short', { gold: LEVEL_PRICE - gold }) },
      ],
    });
  };
}
