import { box, flat } from '../../assets/art/paint/cel';
import { type Picture, picture } from '../../assets/art/paint/picture';
import { write } from '../../assets/art/ui/lettering';
import { GOLD, RED, SEPIA } from '../../assets/art/ui/palette';
import { drawParchment } from '../../assets/art/ui/surfaces';
import { drawSymbol } from '../../assets/art/ui/symbols';
import { range } from '../../lib/lists';
import { boardOf, PLACES } from '../../platform/stand/scores';
import { standSettings } from '../../platform/stand/settings';
import { t } from '../../platform/stand/text';
import { confetti } from '../effects';
import { centreOf, type Frame, inGrid, type Node, type Rect } from '../stage/node';
import { button, type Choice } from '../widgets';
import { fittedName } from '../widgets/names';
import { backdrop, headingHeight } from './backdrop';
import { drawRoundCard, qrCard, splitCard } from './pictures';
import type { Result } from './round-screen';

const CODE_WIDTH = 150;

export const verdictText = ({ won, isLate }: Result): string =>
  t(won ? 'result.won' : isLate ? 'result.late' : 'result.lost');

function scoreCard({ standRound, score }: Result, width: number, height: number): Picture {
  return picture(`score:${standRound.id}:${score}`, width, height, (brush) => {
    const { art, text } = splitCard(width, height, 84);
    drawRoundCard(brush, standRound, width, height, art);
    write(
      brush,
      t(`rounds.${standRound.id}.name`),
      { font: 'title', size: 25, colour: RED },
      text.x,
      text.y,
      text.width,
      32,
    );
    const style = { size: 40, outlined: true, colour: GOLD };
    write(brush, t('result.score', { count: score }), style, text.x, text.y + 32, text.width, 50);
  });
}

/** The verdict and the score, and the room that they leave above a foot of this height. */
export function scoreScene(result: Result, frame: Frame, foot: number): { nodes: Node[]; rest: Rect } {
  const { width, height, portrait } = frame;
  const wide = Math.min(width - 20, portrait ? 480 : 860);
  const top = headingHeight(frame) + 4;
  const area = {
    x: (width - wide) / 2,
    y: top,
    width: wide,
    height: Math.min(height - top - foot - 8, portrait ? 720 : 400),
  };
  const card = portrait ? { ...area, height: 160 } : { ...area, width: Math.round(wide * 0.32) };
  const rest = portrait
    ? { ...area, y: top + 168, height: area.height - 168 }
    : { ...area, x: area.x + card.width + 12, width: wide - card.width - 12 };
  const nodes = [
    ...backdrop(verdictText(result), frame),
    ...(result.won ? [confetti(width, height)] : []),
    {
      key: 'score',
      ...centreOf(card),
      angle: -1.2,
      picture: scoreCard(result, card.width, card.height),
      enter: { scaleX: 1.5, scaleY: 1.5, alpha: 0 },
    },
  ];
  return { nodes, rest };
}

function board(round: string, own: number | undefined, { width, height }: Rect): Picture {
  const entries = boardOf(round);
  return picture(`board:${JSON.stringify(entries)}:${own}`, width, height, (brush) => {
    const row = (height - 68) / PLACES;
    const size = Math.min(30, row * 0.7);
    drawParchment(brush, width, height);
    write(brush, t('result.board'), { font: 'title', size: 30, colour: RED }, 12, 10, width - 28, 38);
    for (const place of range(PLACES)) {
      const [entry, y] = [entries[place], 50 + place * row];
      flat(brush, box(16, y + 2, width - 36, row - 4, 9), place === own ? GOLD : '#6b46301c');
      if (place === 0) drawSymbol(brush, 'crown', 42, y + row / 2, size);
      else write(brush, String(place + 1), { size, colour: SEPIA }, 24, y, 36, row);
      const name = entry ? fittedName(entry.initials, { size: 18 }, width - 152) : '· · ·';
      write(brush, name, { size, align: 'left', ...(!entry && { colour: SEPIA }) }, 64, y, width - 152, row);
      if (entry) write(brush, String(entry.score), { size, align: 'right' }, width - 88, y, 62, row);
    }
  });
}

/** Today's best at a round. `own` is the visitor's place among them. */
export const boardNode = (round: string, own: number | undefined, area: Rect): Node => ({
  key: 'board',
  ...centreOf(area),
  picture: board(round, own, area),
  enter: { y: 30, alpha: 0 },
  control: { label: [t('result.board'), ...boardOf(round).map((entry) => t('best', entry))].join('. '), rank: 80 },
});

export const footHeightOf = (choices: readonly Choice[], { portrait }: Frame): number =>
  portrait ? choices.length * 64 : 68;

export function choiceNodes(choices: readonly Choice[], frame: Frame): Node[] {
  const [wide, tall] = [Math.min(frame.width - 20, 860), footHeightOf(choices, frame)];
  const foot = { x: (frame.width - wide) / 2, y: frame.height - tall - 8, width: wide, height: tall };
  return inGrid(choices, foot, frame.portrait ? 1 : choices.length, button);
}

export function resultNodes(result: Result, own: number | undefined, choices: Choice[], frame: Frame): Node[] {
  const { address } = standSettings();
  const { nodes, rest } = scoreScene(result, frame, footHeightOf(choices, frame) + 6);
  const list = { ...rest, width: rest.width - (address ? CODE_WIDTH + 8 : 0) };
  const code = { x: rest.x + rest.width - CODE_WIDTH / 2, y: centreOf(rest).y };
  return [
    ...nodes,
    boardNode(result.standRound.id, own, list),
    ...(address ? [{ key: 'address', ...code, picture: qrCard(address, t('scan'), CODE_WIDTH) }] : []),
    ...choiceNodes(choices, frame),
  ];
}
