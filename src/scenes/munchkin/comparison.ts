import { tag } from '../../assets/art/munchkin/pieces/cards';
import { LEDGER_ROW, ledgerPicture, SIDE_COLOURS, totalPicture } from '../../assets/art/munchkin/pieces/scoreboard';
import { pulse } from '../../assets/art/paint/motion';
import { GREEN, NIGHT, RED } from '../../assets/art/ui/palette';
import { listOf } from '../../platform/language';
import { cardName, playerName, signed, t, termLabel } from '../../platform/munchkin/text';
import { escapeNeeds, escapeTerms } from '../../rules/munchkin/fight/flight';
import { type Tally, type Term, tally, tallyWithHelper } from '../../rules/munchkin/fight/tally';
import { is, playerAt } from '../../rules/munchkin/players';
import type { Escape, HelpTerms, Side, View } from '../../rules/munchkin/state';
import { sum } from '../../rules/shared/lists';
import { centred, type Node, type Rect } from '../kit/node';
import { scaled } from '../kit/poses';
import { label } from '../kit/widgets';
import type { Desk } from './desk';
import type { Layout } from './layout';

type Row = [amount: number, text: string];

const SIDES: Side[] = ['heroes', 'monsters'];

export const scoreText = ({ heroes, monsters }: Tally): string =>
  t('fight.score', { heroes: heroes.total, monsters: monsters.total });

export function verdictText({ heroes, monsters, lead, winning }: Tally): string {
  if (lead === Infinity) return t('fight.empty');
  if (heroes.total === monsters.total) return t(winning ? 'fight.tieWon' : 'fight.tieLost');
  return winning ? t('fight.ahead', { count: heroes.total - monsters.total }) : t('fight.short', { count: -lead });
}

export const outlookText = (score: Tally): string => `${scoreText(score)}. ${verdictText(score)}`;

/** What a helper would be paid, and what would come of it. */
export function helpText(view: View, terms: HelpTerms, helper: number, threatener: number | null = null): string {
  const { treasures, items, helperFirst } = terms;
  const name = playerName(view, helper);
  const together = tallyWithHelper(view, helper);
  const price = listOf([
    ...(treasures > 0 ? [t('offers.treasures', { count: treasures })] : []),
    ...(items.length > 0 ? [t('haggle.items', { count: items.length })] : []),
  ]);
  const isElf = is(playerAt(view, helper), 'elf');
  return [
    t(treasures > 0 && helperFirst ? 'haggle.helpsFirst' : 'haggle.helps', {
      name,
      price: price || t('offers.nothing'),
    }),
    threatener === null ? t('haggle.together', { outlook: outlookText(together) }) : t('haggle.threat', { name }),
    ...(isElf ? [t(together.champions.includes(helper) ? 'haggle.elfWins' : 'haggle.elf')] : []),
  ].join('\n');
}

function shortLabel(view: View, term: Term): string {
  if (term.source === 'against') return t('fight.against', { trait: t(`traits.${term.trait}.plural`) });
  return term.card ? cardName(term.card) : termLabel(view, term);
}

/** Every term if there is room; otherwise each fighter's gear as one line, and then whatever is left as one. */
function rowsOf(view: View, terms: readonly Term[], room: number): Row[] {
  const rows: Row[] = [];
  for (const term of terms) {
    const isFolded = terms.length > room && term.source === 'gear';
    const text = isFolded ? t('fight.gear', { name: playerName(view, term.seat ?? 0) }) : shortLabel(view, term);
    const last = rows.at(-1);
    if (last?.[1] === text) last[0] += term.amount;
    else rows.push([term.amount, text]);
  }
  if (rows.length <= room) return rows;
  const rest = rows.splice(room - 1);
  return [...rows, [sum(rest.map(([amount]) => amount)), t('fight.more', { count: rest.length })]];
}

function ledger(side: Side, rows: Row[], rect: Rect, title: string, full: Row[]): Node {
  const printed = rows.map(([amount, text]) => [signed(amount), text] as const);
  const lines = full.map(([amount, text]) => `${signed(amount)} ${text}`);
  const text = lines.join(lines.length > 12 ? ', ' : '\n');
  return {
    key: `ledger:${side}`,
    x: rect.x,
    y: rect.y,
    origin: [0, 0],
    picture: ledgerPicture(printed, SIDE_COLOURS[side], rect.width),
    enter: { alpha: 0, x: side === 'heroes' ? -40 : 40 },
    control: { label: title, tip: { title, text }, rank: 66 },
  };
}

function escapeBoard(view: View, { seat, monster }: Escape, { score, ledgers }: Layout): Node[] {
  const runner = playerAt(view, seat);
  const needs = escapeNeeds(runner, monster);
  const text = t(needs > 6 ? 'fight.trapped' : 'fight.needs', {
    name: playerName(view, seat),
    needs: Math.max(1, needs),
  });
  const short = view.fight?.stumble?.short;
  const rows = escapeTerms(runner, monster).map(
    ({ card, amount }): Row => [amount, card ? cardName(card) : t('traits.elf.name')],
  );
  return [
    label(
      'flight',
      short ? t('fight.caught', { name: playerName(view, seat), short }) : text,
      { size: 24, outlined: true },
      centred(score, 420, 56),
    ),
    ...(rows.length > 0 ? [ledger('heroes', rows.slice(0, 4), ledgers.heroes, t('fight.die'), rows)] : []),
  ];
}

/** The fight as one large comparison, with the terms of each side beside it. */
export function comparison({ view }: Desk, layout: Layout): Node[] {
  const { fight } = view;
  const flight = fight?.stumble ?? fight?.escapes[0];
  if (flight) return escapeBoard(view, flight, layout);
  if (fight?.status !== 'open') return [];
  const score = tally(view);
  const { x, y } = layout.score;
  const isDecisive = score.champions.length > 0;
  const verdict = tag(verdictText(score), score.winning ? GREEN : RED);
  const stake = tag(isDecisive ? t('fight.decisive') : t('offers.treasures', { count: score.treasures }), NIGHT);
  const left = x - (verdict.width + stake.width) / 2;
  const sides = SIDES.flatMap((side, index): Node[] => {
    const { total, terms } = score[side];
    const rect = layout.ledgers[side];
    const full = terms.map((term): Row => [term.amount, termLabel(view, term)]);
    const rows = rowsOf(view, terms, Math.floor((rect.height - 10) / LEDGER_ROW));
    return [
      {
        key: `total:${side}`,
        x: x + (index * 2 - 1) * 66,
        y,
        picture: totalPicture(`${total}`, SIDE_COLOURS[side], score.winning === (side === 'heroes')),
        enter: scaled(0),
      },
      ...(rows.length > 0 ? [ledger(side, rows, rect, t(`fight.${side}`, { total }), full)] : []),
    ];
  });
  return [
    ...sides,
    label('versus', t('fight.versus'), { size: 26, outlined: true }, centred({ x, y: y - 2 }, 44, 34)),
    { key: 'verdict', x: left + verdict.width / 2, y: y + 38, picture: verdict },
    {
      key: 'stake',
      x: left + verdict.width + stake.width / 2,
      y: y + 38,
      picture: stake,
      motion: isDecisive ? pulse(0.06, 0.7) : undefined,
    },
  ];
}
