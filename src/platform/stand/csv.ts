import { isoDay } from './days';
import { playCounts } from './plays';
import { scoreDays } from './scores';

/** Excel splits a file at its system's list separator: a semicolon wherever the decimal sign is a comma. */
export const SEPARATORS = { comma: ',', semicolon: ';' } as const;
export type Separator = keyof typeof SEPARATORS;

type Row = readonly (string | number)[];

const cell = (value: string | number): string =>
  typeof value === 'number' ? String(value) : `"${value.replaceAll('"', '""')}"`;

/** Without the byte order mark, Excel does not read it as UTF-8. */
const csv = (rows: readonly Row[], separator: Separator): string =>
  `\ufeff${rows.map((row) => `${row.map(cell).join(SEPARATORS[separator])}\r\n`).join('')}`;

export function playsCsv(separator: Separator): string {
  const rows = playCounts().map(({ day, hour, round, plays, players }) => [day, hour, round, plays, players]);
  return csv([['day', 'hour', 'round', 'plays', 'players'], ...rows], separator);
}

/**
 * Quotes do not stop a spreadsheet from reading a name as a formula, a number or a date; an apostrophe does. The name
 * comes first, where its quotes hold even if the file is split at the other separator.
 */
export function scoresCsv(separator: Separator): string {
  const rows = scoreDays().flatMap(({ day, boards }) =>
    Object.entries(boards).flatMap(([round, board]) =>
      board.map(({ initials, score }, place) => [`'${initials}`, score, round, place + 1, isoDay(new Date(day))]),
    ),
  );
  return csv([['initials', 'score', 'round', 'place', 'day'], ...rows], separator);
}
