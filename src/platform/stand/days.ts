/** Plays and scores are kept for this many days of play. Days on which the stand was shut do not count. */
export const KEPT_DAYS = 30;

const twoDigits = (number: number): string => String(number).padStart(2, '0');

/** As 2026-12-31, by the device's clock. */
export const isoDay = (date: Date): string =>
  `${date.getFullYear()}-${twoDigits(date.getMonth() + 1)}-${twoDigits(date.getDate())}`;
