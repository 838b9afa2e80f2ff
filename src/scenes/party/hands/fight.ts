import { letterCard } from '../../../assets/art/naheulbeuk/pieces/letters';
import { bob, pulse } from '../../../assets/art/paint/motion';
import { GOLD } from '../../../assets/art/ui/palette';
import { t } from '../../../narration/party/text';
import { listOf } from '../../../platform/language';
import { catcherOf, lettersLacked, spellerAt } from '../../../rules/party/fight';
import type { LetterCard, View } from '../../../rules/party/state';
import { centred, centreOf, grid, type Node, type Rect } from '../../stage/node';
import { scaled } from '../../stage/poses';
import { label } from '../../widgets';
import { EAGER, type HandContext } from '../context';
import { rowIn, rowsOf } from '../layout';
import { gapTile } from '../pictures';
import { mainButton, prompt } from './parts';

/** Until then a wanted card looks like any other, so that people have to shout and listen. */
const QUIET_MS = 2500;

/** A player's first word shows at once how it goes. */
function isLit(view: View, seat: number, { letter }: LetterCard): boolean {
  const catcher = catcherOf(view, seat, letter);
  if (catcher === undefined || view.phase !== 'fight') return false;
  const { waitingSince, slams } = spellerAt(view, catcher);
  return catcher === seat || slams === 0 || waitingSince - view.left >= QUIET_MS;
}

function wordNodes({ view, seat, prefix, moves, play }: HandContext, heading: Rect, row: Rect): Node[] {
  const speller = spellerAt(view, seat);
  const { word, gaps, slams } = speller;
  const slam = moves.find(({ type }) => type === 'slam');
  if (slam) {
    const rect = { ...heading, height: heading.height + row.height };
    const place = centred(centreOf(rect), rect.width, Math.min(190, rect.height));
    return [mainButton(`${prefix}slam`, t('fight.slam', { word }), () => play(slam), place)];
  }
  const shout = gaps.length > 0 ? t('fight.shout', { letters: listOf(lettersLacked(speller)) }) : word;
  const tiles = rowIn(row, word.length, 0.8, 96).map((cell, place): Node => {
    const letter = word.charAt(place);
    const isGap = gaps.includes(place);
    return {
      key: `${prefix}word:${slams}:${place}:${isGap}`,
      ...centreOf(cell),
      picture: isGap
        ? gapTile(letter, cell.width, cell.height)
        : letterCard({ letter, hit: false }, cell.width, cell.height),
      motion: isGap ? pulse(0.05, 0.7) : undefined,
      enter: scaled(0.3),
    };
  });
  const style = { size: Math.min(44, heading.height * 0.8), outlined: true, colour: GOLD };
  const control = { label: shout, size: [row.width, row.height] as const, rank: 5 };
  return [
    label(`${prefix}shout`, shout, style, heading),
    ...tiles,
    { key: `${prefix}word`, ...centreOf(row), control },
  ];
}

/** The player's word with its gaps, and the letters that they can throw to the others. */
export function fightHand(context: HandContext): Node[] {
  const { view, seat, prefix, area, moves, play } = context;
  const { hand } = spellerAt(view, seat);
  const isTall = area.height > area.width * 1.2;
  const [heading, word, advice, held] = rowsOf(area, isTall ? [9, 18, 11, 50] : [15, 29, 15, 41]);
  const side = Math.min(held.width / 0.82, held.height);
  const cells = isTall
    ? grid(centred(centreOf(held), side * 0.82, side), hand.length, 2, 10)
    : rowIn(held, hand.length, 0.85, 130);
  const cards = hand.map((card, place): Node => {
    const { id, letter } = card;
    const cell = cells[place] as Rect;
    const lit = isLit(view, seat, card);
    const press = (): void => play({ type: 'give', seat, card: id });
    return {
      key: `${prefix}letter:${id}`,
      ...centreOf(cell),
      picture: letterCard({ letter, hit: false, mark: lit ? 'wanted' : undefined }, cell.width, cell.height),
      motion: lit ? bob(3, 0.5) : undefined,
      enter: scaled(0.4),
      control:
        moves.length > 0
          ? { ...EAGER, label: t(lit ? 'fight.wanted' : 'fight.throw', { letter }), press, rank: lit ? 20 : 30 }
          : undefined,
    };
  });
  return [...wordNodes(context, heading, word), prompt(prefix, t('fight.listen'), advice), ...cards];
}
