import { TIMER_COLOURS, timerBadge } from '../../assets/art/naheulbeuk/pieces/gauges';
import type { Picture } from '../../assets/art/paint/picture';
import { enlarged, lettering, wrapText } from '../../assets/art/ui/lettering';
import { ribbon, veil } from '../../assets/art/ui/surfaces';
import { sum } from '../../lib/lists';
import { roomName, t } from '../../narration/naheulbeuk/text';
import { instrumentsOf } from '../../rules/naheulbeuk/company';
import type { Colour } from '../../rules/naheulbeuk/components';
import { colourOf, SECONDS } from '../../rules/naheulbeuk/dungeon';
import type { Clock, View } from '../../rules/naheulbeuk/state';
import { type Frame, grid, type Node, type Point, preloadTextures, type Rect } from '../stage/node';
import { chip } from '../widgets';

export const BAR_HEIGHT = 50;
export const URGENT_MS = 5000;
const FIGURES = { size: 24, outlined: true };
const FIGURES_WIDTH = 37;
const MIDDLE = { x: 0, y: 0 };
const CHIP = { width: 56, height: 34 };

export const hintPlace = ({ portrait }: Frame): Point => (portrait ? { x: 26, y: 72 } : { x: 73, y: 25 });

export const roomRibbon = (title: string, frame: Frame): Node => ({
  key: `ribbon:${title}`,
  x: frame.width / 2,
  y: 25,
  picture: ribbon(title, Math.min(400, frame.width - (frame.portrait ? 110 : 436))),
  enter: { y: -50 },
});

/** How the adventure stands: the room, the Rests, the Guard, and what has been gathered against Zangdar. */
export function progressBar(view: View, frame: Frame): Node[] {
  const { room, dungeon, restTokens, vigilance, secret } = view;
  const colour = colourOf(room.number);
  const rests = restTokens.length > 0 ? restTokens.map((token) => t(`colours.${token}`)).join(', ') : t('hud.none');
  const chips = [
    ['rests', 'moon', String(restTokens.length)],
    ['vigilance', 'eye', String(vigilance)],
    ['instruments', 'note', String(instrumentsOf(view).length)],
    [secret ? 'secret' : 'noSecret', 'key', secret ? '✓' : '?'],
  ] as const;
  const cells: Rect[] = frame.portrait
    ? grid({ x: frame.width / 2 - 118, y: BAR_HEIGHT, width: 236, height: CHIP.height }, 4, 4, 4)
    : [99, 158, frame.width - 180, frame.width - 120].map((x) => ({ x, y: 8, ...CHIP }));
  const progress = t('hud.room', { room: room.index + 1, rooms: dungeon.length });
  const title = roomRibbon(view.rest ? t('camp.rest') : roomName(room.number), frame);
  // A quest has no Guard and no Zangdar to prepare for.
  const isQuest = view.options.quest !== undefined;
  if (isQuest && dungeon.length === 1) return [title];
  return [
    title,
    ...(isQuest ? [] : chips).map(([name, symbol, figure], index) =>
      chip(name, symbol, figure, cells[index] as Rect, t(`hud.${name}.title`), t(`hud.${name}.text`, { rests })),
    ),
    {
      key: 'progress',
      x: frame.width - 30,
      y: 26,
      picture: timerBadge(colour, `${room.index + 1}/${dungeon.length}`, 50, 16),
      control: { label: progress, rank: 80, tip: { title: progress, text: colourText(colour) } },
    },
  ];
}

const colourText = (colour: Colour): string => t(`hud.colour.${colour}`, { seconds: SECONDS[colour] });

const digit = (text: string): Picture => lettering(text, FIGURES, 34, 48);
const DIGITS = preloadTextures('digits', [...'0123456789'].map(digit));

/** Set from single digits, so that a passing second bakes nothing. Three are set smaller, to stay on the badge. */
function figures(text: string): Node[] {
  const widths = [...text].map((one) => wrapText(one, enlarged(FIGURES)).width + 1);
  const scale = Math.min(1, FIGURES_WIDTH / sum(widths));
  return [...text].map((one, index) => {
    const x = sum(widths.slice(0, index)) + ((widths[index] ?? 0) - sum(widths)) / 2;
    return { key: `digit-${index}`, x: x * scale, y: 0, scale, picture: digit(one) };
  });
}

/** The timer, and a fuse along the top of the screen. They read the clock every frame, so ticks need no redraw. */
export function timer(colour: Colour, clock: () => Clock | null | undefined, place: Point, frame: Frame): Node[] {
  const disc = timerBadge(colour, '', 48);
  let shown: { text: string; children: Node[] } | undefined;
  const badge = (): Node[] => {
    const left = clock()?.left;
    const isUrgent = left !== undefined && left > 0 && left <= URGENT_MS;
    const text = left === undefined ? '∞' : String(Math.ceil(left / 1000));
    if (shown?.text !== text) shown = { text, children: figures(text) };
    const scale = isUrgent ? 1 + ((left % 1000) / 1000) * 0.3 : 1;
    return [{ key: 'badge', ...MIDDLE, picture: disc, scale, children: shown.children }];
  };
  const share = (): number => (clock()?.left ?? 0) / (clock()?.total ?? 1);
  const tip = { title: t('hud.timer'), text: clock() ? colourText(colour) : t('hud.untimed') };
  return [
    {
      key: 'fuse',
      x: 0,
      y: 0,
      origin: [0, 0],
      picture: veil(frame.width, 4, TIMER_COLOURS[colour]),
      motion: () => ({ scaleX: share() }),
    },
    DIGITS,
    { key: 'timer', ...place, live: badge, control: { label: tip.title, tip, size: [48, 48], rank: 80 } },
  ];
}
