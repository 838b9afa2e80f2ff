import { VICTORY_LOOK } from '../../assets/art/naheulbeuk/rooms/places';
import { darker } from '../../assets/art/paint/colour';
import { bob } from '../../assets/art/paint/motion';
import { picture } from '../../assets/art/paint/picture';
import { write } from '../../assets/art/ui/lettering';
import { GOLD, GREEN } from '../../assets/art/ui/palette';
import { drawSlab, ribbon } from '../../assets/art/ui/surfaces';
import { symbol } from '../../assets/art/ui/symbols';
import { t } from '../../narration/party/text';
import { listOf } from '../../platform/language';
import { confetti } from '../effects';
import { centred, centreOf, type Frame, grid, type Node, type Rect } from '../stage/node';
import type { Screen } from '../stage/screen';
import { fittedName } from '../widgets/names';
import { scenery, standing } from '../widgets/scenery';
import { lookOf } from './cast';

export interface Finisher {
  name: string;
  character: string;
  points: number;
}

const FIGURE = 132;
const LOWEST_STEP = 104;
const BOARD = 260;

/** The winner in the middle, and the others to either side by turns. */
const podiumOrder = <Item>(ranked: readonly Item[]): Item[] => [
  ...ranked.filter((_, place) => place % 2 === 1).reverse(),
  ...ranked.filter((_, place) => place % 2 === 0),
];

function stepNodes({ name, character, points }: Finisher, place: number, cell: Rect, places: number): Node[] {
  const { width } = cell;
  const size = Math.round(Math.min(FIGURE, width * 1.2, cell.height - LOWEST_STEP - 60));
  const rise = Math.min(46, (cell.height - LOWEST_STEP - size - 36) / Math.max(1, places - 1));
  const height = Math.round(LOWEST_STEP + rise * (places - place));
  const { figure, colour } = lookOf(character);
  const shown = fittedName(name, { size: 16 }, width - 12);
  const step = picture(`podium:${place}:${shown}:${points}:${colour}`, width, height, (brush) => {
    drawSlab(brush, width, height, darker(colour, 0.25));
    write(brush, String(place), { font: 'title', size: 38, outlined: true }, 0, 2, width, 42);
    write(brush, shown, { size: 24, outlined: true }, 2, 42, width - 6, 28);
    write(brush, String(points), { size: 27, outlined: true, colour: GOLD }, 2, 68, width - 6, 31);
  });
  const feet = { x: centreOf(cell).x, y: cell.y + cell.height - height + 3 };
  const enter = { y: height + size, delay: (places - place) * 220, ms: 420 };
  const body = figure(size, place <= 3 && (place < places || place === 1) ? 'cheer' : 'stand');
  const crown = {
    key: `crown:${character}`,
    x: feet.x,
    y: feet.y - body.height - 12,
    picture: symbol('crown', 50),
    motion: bob(4, 1.2),
  };
  return [
    {
      key: `step:${character}`,
      x: feet.x,
      y: feet.y - 3 + height / 2,
      picture: step,
      enter,
      control: { label: t('journal.standing', { place, name, count: points }), rank: 60 + place },
    },
    { ...standing(`finisher:${character}`, body, feet), enter },
    ...(place === 1 ? [{ ...crown, enter: { ...enter, y: -200 } }] : []),
  ];
}

function podiumNodes(finishers: readonly Finisher[], area: Rect, frame: Frame): Node[] {
  const ranked = finishers.toSorted((first, second) => second.points - first.points);
  const placeOf = ({ points }: Finisher): number => 1 + ranked.filter((other) => other.points > points).length;
  const wide = Math.min(area.width, 620);
  const firsts = ranked.filter((one) => placeOf(one) === 1);
  const winners = firsts.map(({ name }) => fittedName(name, { size: 20 }, (wide - 220) / firsts.length));
  const title =
    winners.length > 2 ? t('podium.draw') : t('podium.wins', { names: listOf(winners), count: winners.length });
  const steps = { ...area, y: area.y + 70, height: area.height - 70 };
  const cells = grid(
    centred(centreOf(steps), Math.min(steps.width, ranked.length * 150), steps.height),
    ranked.length,
    ranked.length,
    2,
  );
  return [
    scenery(VICTORY_LOOK, frame, frame.height * 0.6),
    confetti(frame.width, frame.height),
    ...podiumOrder(ranked).flatMap((one, index) => stepNodes(one, placeOf(one), cells[index] as Rect, ranked.length)),
    {
      key: 'winner',
      x: centreOf(area).x,
      y: area.y + 36,
      picture: ribbon(title, wide, 70, GREEN),
      enter: { y: -80, delay: ranked.length * 220 },
    },
  ];
}

/** The players on their steps, beside any `board`, and above a `foot` that is left free. */
export function podiumScreen(finishers: readonly Finisher[], board?: (area: Rect) => Node, foot = 0): Screen {
  const compose = (frame: Frame): Node[] => {
    const { width, portrait } = frame;
    const whole = { x: 6, y: 4, width: width - 12, height: frame.height - foot - 6 };
    if (!board) return podiumNodes(finishers, whole, frame);
    const [steps, list] = portrait
      ? [
          { ...whole, height: whole.height - BOARD },
          centred({ x: width / 2, y: whole.height - BOARD / 2 + 8 }, 340, BOARD),
        ]
      : [
          { ...whole, width: whole.width - BOARD },
          centred({ x: width - BOARD / 2 - 2, y: centreOf(whole).y }, BOARD, 330),
        ];
    return [...podiumNodes(finishers, steps, frame), board(list)];
  };
  return { compose, isForAfar: true };
}
