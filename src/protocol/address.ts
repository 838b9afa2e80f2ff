// Apart from the messages, so that the title screen can look for a server without loading them.

/**
 * A page has a server if it holds `<meta name="dungeon-night-tables" content="URL">`. The command adds one to the page
 * that it serves, and a build adds one when `TABLES_URL` is set. The URL ends in a slash and may be relative.
 */
export const SERVER_META = 'dungeon-night-tables';
export const serverMetaTag = (url: string): string => `<meta name="${SERVER_META}" content="${url}">`;

/** Under the server's URL. It takes a POST of an `Entry` as JSON, and answers with an `Admission`. */
export const ENTRY_PATH = 'tables';

/** Under the server's URL. A page on the server's own device gets `{ url }`, where other devices reach it, if any can. */
export const NETWORK_PATH = 'network';

/** No vowels, so that a code spells no word. */
export const CODE_LETTERS = 'BCDFGHJKLMNPQRSTVWXZ';
export const CODE_LENGTH = 6;

/** A code as typed, in any case and with any spaces or dashes. Undefined if no table could have it. */
export function readCode(text: string): string | undefined {
  const code = text.replace(/[\s-]/g, '').toUpperCase();
  return code.length === CODE_LENGTH && [...code].every((letter) => CODE_LETTERS.includes(letter)) ? code : undefined;
}
