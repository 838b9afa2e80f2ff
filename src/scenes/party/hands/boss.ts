import { cardPicture, halo } from '../../../assets/art/dobbelaars/pieces/cards';
import { dieRing, trayPicture } from '../../../assets/art/dobbelaars/pieces/plates';
import { blank } from '../../../assets/art/paint/picture';
import { clamp } from '../../../lib/lists';
import { useText } from '../../../narration/dobbelaars/describe';
import { cardName } from '../../../narration/dobbelaars/text';
import { t } from '../../../narration/party/text';
import { actionOf } from '../../../rules/dobbelaars/library';
import { bossFightOf, DICE, damageOf, rollerAt, waysToPlay } from '../../../rules/party/boss';
import type { Die } from '../../../rules/party/state';
import { faceOf } from '../../dobbelaars/faces';
import { effectsGlyphs } from '../../dobbelaars/notation';
import { restingDie } from '../../effects/dice';
import { centreOf, grid, inset, type Node, type Rect } from '../../stage/node';
import { EAGER, type HandContext } from '../context';
import { rowIn, rowsOf } from '../layout';
import { mainButton, prompt } from './parts';

/** The best dice for a card; with a die in hand, the best that hold it, if any do. */
function diceFor({ view, seat, moves }: HandContext, card: string, held?: unknown): Die[] | undefined {
  const ways = moves.length > 0 ? waysToPlay(rollerAt(view, seat), card) : [];
  return ways.find((dice) => dice.some(({ id }) => id === held)) ?? ways[0];
}

function playCard({ seat, play }: HandContext, card: string, dice: readonly Die[]): void {
  play({ type: 'play', seat, card, dice: dice.map(({ id }) => id) });
}

/** A card that the dice fit is lit, and shows what it would do. */
function cardNode(context: HandContext, card: string, cell: Rect): Node {
  const { view, seat, prefix, picked } = context;
  // A card's lettering does not grow with it.
  const scale = clamp(Math.min(cell.width / 190, cell.height / 104), 1, 1.8);
  const [width, height] = [Math.floor(cell.width / scale), Math.floor(cell.height / scale)];
  const dice = diceFor(context, card, picked);
  const count = dice ? damageOf(card, dice) : 0;
  const { dice: thrown, spent } = rollerAt(view, seat);
  const face = {
    ...faceOf(card),
    prose: undefined,
    ...(dice
      ? { effect: effectsGlyphs([{ kind: 'damage', amount: count, hits: 1 }]), isPreview: true }
      : { isSpent: thrown.length + spent.length > 0 }),
  };
  const name = cardName(card);
  return {
    key: `${prefix}card:${card}`,
    ...centreOf(cell),
    scale,
    fineness: scale,
    picture: cardPicture(face, width, height),
    children: dice && [{ key: 'halo', x: 0, y: 0, picture: halo(width, height) }],
    control: dice
      ? {
          ...EAGER,
          label: t('boss.play', { name, count }),
          press: () => playCard(context, card, dice),
          rank: 40 - count,
        }
      : { label: `${name}. ${useText(actionOf(card))}`, rank: 60 },
  };
}

function dieNode(context: HandContext, { id, value }: Die, cell: Rect, place: number): Node {
  const { view, prefix, picked, pick, moves } = context;
  const drop = (targets: string[]): void => {
    const card = bossFightOf(view).cards.find((one) => targets.includes(`${prefix}card:${one}`));
    const dice = (card && diceFor(context, card, id)) || [];
    if (card && dice.some((die) => die.id === id)) playCard(context, card, dice);
  };
  const edge = Math.round(cell.width * 0.76);
  const control = {
    label: t('boss.die', { value }),
    isEager: true,
    selected: picked === id,
    press: () => pick(id),
    drop,
  };
  return {
    key: `${prefix}die:${id}`,
    ...centreOf(cell),
    picture: picked === id ? dieRing(cell.width) : blank(cell.width, cell.height),
    children: restingDie({ value }, edge),
    glide: 160,
    enter: { y: 70, angle: 360, delay: place * 50, ms: 380 },
    control: moves.length > 0 ? control : undefined,
  };
}

/** The player's three cards and their dice, or the button that throws the next. */
export function bossHand(context: HandContext): Node[] {
  const { view, seat, prefix, area, moves, play } = context;
  const { cards } = bossFightOf(view);
  const { dice, throwsLeft, isDazed } = rollerAt(view, seat);
  const isTall = area.height > area.width;
  const [row, advice, tray] = rowsOf(area, isTall ? [68, 9, 20] : [55, 14, 31]);
  const cells = isTall
    ? grid(inset(row, Math.max(0, area.width - 340) / 2, 2), cards.length, 1, row.height > 300 ? 10 : 3)
    : grid(inset(row, 2, 3), cards.length, cards.length, 6);
  const next = moves.find(({ type }) => type === 'throw');
  const isSpent = throwsLeft === 0 && moves.length === 0;
  const words = isSpent ? 'boss.spent' : next ? (isDazed ? 'boss.dazed' : 'boss.roll') : 'boss.place';
  const spots = rowIn(inset(tray, 8, 5), DICE, 1, 100);
  return [
    ...cards.map((card, place) => cardNode(context, card, cells[place] as Rect)),
    prompt(prefix, t(words), advice),
    ...(next
      ? [mainButton(`${prefix}throw`, t('boss.throw', { count: throwsLeft }), () => play(next), tray)]
      : [
          { key: `${prefix}tray`, ...centreOf(tray), picture: trayPicture(tray.width, tray.height) },
          ...dice.map((die, place) => dieNode(context, die, spots[place] as Rect, place)),
        ]),
  ];
}
