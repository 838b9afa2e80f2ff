import { box, cel } from '../../assets/art/paint/cel';
import { type Picture, picture } from '../../assets/art/paint/picture';
import { write } from '../../assets/art/ui/lettering';
import { GOLD, NIGHT, RED } from '../../assets/art/ui/palette';
import { drawSymbol } from '../../assets/art/ui/symbols';
import { range } from '../../lib/lists';
import { boardOf } from '../../platform/stand/scores';
import { t } from '../../platform/stand/text';
import { MAX_SEATS } from '../../rules/party/round';
import { centred, centreOf, type Frame, inGrid, type Node, type Rect } from '../stage/node';
import { button, type Choice, label, symbolButton } from '../widgets';
import { backdrop, headingHeight } from './backdrop';
import { MOST_CORNERS } from './corners';
import { drawRoundCard, splitCard } from './pictures';
import type { StandRound } from './stand-game';

const ROW = 60;
const TURNS = 32;

function roundCard(standRound: StandRound, width: number, height: number, hasBlurb: boolean): Picture {
  const [first] = boardOf(standRound.id);
  const best = first ? t('best', first) : t('unclaimed');
  return picture(`round:${standRound.id}:${best}:${hasBlurb}`, width, height, (brush) => {
    const { art, text } = splitCard(width, height, hasBlurb ? 138 : 62);
    const foot = text.y + text.height - 27;
    const name = { font: 'title', size: 25, colour: RED } as const;
    drawRoundCard(brush, standRound, width, height, art);
    write(brush, t(`rounds.${standRound.id}.name`), name, text.x, text.y, text.width, 30);
    const blurb = { font: 'prose', size: 16 } as const;
    if (hasBlurb)
      write(brush, t(`rounds.${standRound.id}.blurb`), blurb, text.x, text.y + 30, text.width, text.height - 60);
    cel(brush, box(text.x, foot, text.width, 26, 13), NIGHT, { ink: 2, depth: 0 });
    drawSymbol(brush, 'crown', text.x + 17, foot + 12, 19);
    write(brush, best, { size: 17, colour: GOLD }, text.x + 28, foot, text.width - 38, 26);
  });
}

export interface MenuActions {
  count(players: number): void;
  choose(standRound: StandRound): void;
  /** All play at once. */
  share(): void;
  leave(): void;
}

/** The question's answers, and for several players their two ways to play. */
function playersNodes(players: number, { count, share }: MenuActions, { width }: Frame, top: number): Node[] {
  const wide = Math.min(width - 20, 620);
  const row = (place: number): Rect => ({ x: (width - wide) / 2, y: top + place * ROW, width: wide, height: ROW - 4 });
  const numbers = range(MAX_SEATS).map((index): Choice => {
    const selected = index + 1 === players;
    return {
      key: `players:${index + 1}`,
      label: String(index + 1),
      tone: selected ? 'gold' : 'plain',
      selected,
      rank: 20,
      press: () => count(index + 1),
    };
  });
  const together: Choice = {
    key: 'round:corners',
    label: t('players.together'),
    tone: 'go',
    beckons: true,
    rank: 5,
    press: share,
  };
  const canShare = players <= MOST_CORNERS;
  const turns = { ...row(canShare ? 2 : 1), height: TURNS };
  return [
    ...inGrid(numbers, row(0), numbers.length, button, 4),
    ...(players > 1 && canShare ? [button(together, row(1))] : []),
    ...(players > 1
      ? [label('turns', t(canShare ? 'players.orTurns' : 'players.turns'), { size: 24, outlined: true }, turns)]
      : []),
  ];
}

export function menuNodes(
  standRounds: readonly StandRound[],
  players: number,
  actions: MenuActions,
  frame: Frame,
): Node[] {
  const { width, height, portrait } = frame;
  const heading = headingHeight(frame);
  const top = heading + ROW + (players > 1 ? TURNS : 0) + (players > 1 && players <= MOST_CORNERS ? ROW : 0);
  const room = height - top - 10;
  const middle = { x: width / 2, y: top + 2 + room / 2 };
  const area = portrait
    ? centred(middle, Math.min(width - 20, 480), Math.min(room, standRounds.length * 180))
    : centred(middle, Math.min(width - 16, standRounds.length * 250), Math.min(room, width * 0.39, 380));
  const cards = inGrid(standRounds, area, portrait ? 1 : standRounds.length, (standRound, cell, index) => ({
    key: `round:${standRound.id}`,
    ...centreOf(cell),
    angle: index % 2 === 0 ? -1 : 0.9,
    picture: roundCard(standRound, cell.width, cell.height, players === 1),
    enter: { y: 50, alpha: 0, delay: index * 70 },
    control: {
      label: t('play', { game: t(`rounds.${standRound.id}.name`) }),
      press: () => actions.choose(standRound),
      rank: 10,
    },
  }));
  return [
    ...backdrop(t('players.question'), frame),
    ...playersNodes(players, actions, frame, heading),
    ...cards,
    symbolButton('leave', 'back', { x: 30, y: 30 }, { label: t('back'), press: actions.leave }, 50),
  ];
}
