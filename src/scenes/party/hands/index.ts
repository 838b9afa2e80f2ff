import { GOLD } from '../../../assets/art/ui/palette';
import { clamp } from '../../../lib/lists';
import { playerName, t } from '../../../narration/party/text';
import { placeOf, playerAt } from '../../../rules/party/table';
import { centred, centreOf, inset, type Node, type Rect } from '../../stage/node';
import { scaled } from '../../stage/poses';
import { label } from '../../widgets';
import { fittedName } from '../../widgets/names';
import { standing } from '../../widgets/scenery';
import { lookOf } from '../cast';
import type { HandContext } from '../context';
import { rowsOf } from '../layout';
import { clockFace, mat } from '../pictures';
import { isRace } from '../table';

/** Between acts and at the end, in place of anything to press. */
function standingNodes({ view, seat, prefix, area }: HandContext): Node[] {
  const player = playerAt(view, seat);
  const place = placeOf(view, player);
  const [words, figure, below] = rowsOf(centred(centreOf(area), area.width, Math.min(area.height, 520)), [24, 58, 18]);
  const points = view.phase === 'scoring' ? `+${player.gained}` : t('points', { count: player.points });
  const body = lookOf(player.character).figure(Math.round(Math.min(figure.height, figure.width * 0.8)), 'cheer');
  const rank = t(place === 1 ? 'leading' : 'place', { place });
  return [
    {
      ...label(`${prefix}gain`, points, { size: words.height * 0.66, outlined: true, colour: GOLD }, words),
      enter: scaled(0),
    },
    standing(`${prefix}cheering`, body, { x: centreOf(area).x, y: figure.y + figure.height }),
    label(`${prefix}place`, rank, { size: Math.max(17, below.height * 0.6), outlined: true }, below),
    {
      key: `${prefix}standing`,
      ...centreOf(figure),
      control: { label: `${points}. ${rank}`, size: [figure.width, figure.height] },
    },
  ];
}

/**
 * One player's own part of a screen, in their colour: who they are, and what `act` draws beneath that. A phone, which
 * shows nothing else, also has the clock, and leaves room for its menu button.
 */
export function handNodes(context: HandContext, isPhone: boolean, act: (context: HandContext) => Node[]): Node[] {
  const { view, seat, prefix, area } = context;
  const player = playerAt(view, seat);
  const { head, colour } = lookOf(player.character);
  const high = Math.round(clamp(area.height * 0.13, 36, 52));
  const [left, right] = isPhone ? [area.x + 54, area.x + area.width - 72] : [area.x + 6, area.x + area.width - 10];
  const y = area.y + 4;
  const name = { x: left + high + 2, y, width: right - left - high - 84, height: high };
  const style = { size: high * 0.58, outlined: true, align: 'left' } as const;
  const below = { ...area, y: y + high, height: area.height - high - 8 };
  const body: Rect = centred(
    centreOf(below),
    Math.min(below.width - 18, below.height * 1.7),
    inset(below, 0, 4).height,
  );
  const isBetween = ['scoring', 'podium', 'over'].includes(view.phase);
  return [
    { key: `${prefix}mat`, ...centreOf(area), picture: mat(colour, area) },
    { key: `${prefix}head`, x: left + high / 2, y: y + high / 2, picture: head(high) },
    label(`${prefix}name`, fittedName(playerName(player), { size: 18 }, name.width - 8), style, name),
    label(
      `${prefix}points`,
      String(player.points),
      { ...style, align: 'right', colour: GOLD },
      { ...name, x: right - 80, width: 80 },
    ),
    ...(isPhone && isRace(view)
      ? [{ key: 'clock', x: right + 38, y: y + high / 2, picture: clockFace(view.left, 48) }]
      : []),
    ...(isBetween ? standingNodes : act)({ ...context, area: body }),
  ];
}
