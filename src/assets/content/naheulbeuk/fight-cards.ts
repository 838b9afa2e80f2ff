import type { FightCard } from '../../../rules/naheulbeuk/components';

/** Each letter's copies: `x` bears a HIT and `o` does not; those after the bar are marked 5+. */
const COPIES: Record<string, string> = {
  A: 'oxoxoxoxox|ox',
  B: 'oxox|o',
  E: 'oxox|ox',
  F: 'oxo|x',
  I: 'oxoxo|x',
  M: 'oxoxx|o',
  N: 'oxox|o',
  O: 'oxoxox|ox',
  P: 'oxox|x',
  R: 'oxoxo|x',
  S: 'oxox|o',
  T: 'oxoxo|ox',
  W: 'ox|',
};

export const FIGHT_CARDS: readonly FightCard[] = Object.entries(COPIES).flatMap(([letter, copies]) =>
  [...copies.replace('|', '')].map((mark, index) => ({
    id: `${letter}${index + 1}`,
    letter,
    hit: mark === 'x',
    bigTable: index >= copies.indexOf('|'),
  })),
);
