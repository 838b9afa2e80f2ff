import type { Figure, GameFigures } from './measure';

export const counted = (count: number): string => count.toLocaleString('en');

export function signed(value: number, unit: Figure['unit'], digits = 0): string {
  const sign = value < 0 ? '−' : unit === 'points' && value > 0 ? '+' : '';
  return `${sign}${Math.abs(value).toFixed(digits)}`;
}

const suffix = (unit: Figure['unit']): string => (unit === 'points' ? ' points' : '%');

export const valueText = ({ value, unit }: Figure): string => `${signed(value, unit, 1)}${suffix(unit)}`;

export const intervalText = ({ low, high, unit }: Figure): string =>
  `${signed(low, unit, 1)} to ${signed(high, unit, 1)}`;

export function targetText({ target, unit }: Figure): string {
  const [min, max] = [target?.min, target?.max].map((end) => (end === undefined ? null : signed(end, unit)));
  if (min && max) return `${min} to ${max}${suffix(unit)}`;
  if (min) return `${min}${suffix(unit)} or above`;
  return max ? `${max}${suffix(unit)} or below` : 'none';
}

export const verdictText = ({ met }: Figure): string => (met === null ? '' : met ? 'met' : 'missed');

export function scoreText(figures: Figure[]): string {
  const judged = figures.filter(({ met }) => met !== null);
  return judged.length > 0
    ? `${judged.filter(({ met }) => met).length} of ${judged.length} within target`
    : 'no target';
}

function line(figure: Figure): string {
  const verdict = figure.target ? `${verdictText(figure)}: ${targetText(figure)}` : '';
  const interval = `(${intervalText(figure)})`;
  return `  ${figure.title.padEnd(44)}${valueText(figure).padStart(13)}  ${interval.padEnd(18)}${verdict}`.trimEnd();
}

/** Every row, and of each spread its two ends and whatever missed. */
export function reportText(games: GameFigures[]): string {
  const notable = (figures: Figure[]): Figure[] =>
    figures.filter(({ met }, index) => !met || index === 0 || index === figures.length - 1);
  return games
    .map(({ title, rows, spreads }) =>
      [
        `${title}: ${scoreText(rows)}`,
        ...rows.map(line),
        ...spreads.flatMap(({ title, figures }) => [`${title}: ${scoreText(figures)}`, ...notable(figures).map(line)]),
      ].join('\n'),
    )
    .join('\n\n');
}
