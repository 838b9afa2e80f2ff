import { saveSettings, settings } from './settings';

/** Letters, which sit under the same name on AZERTY. Only R, which serves in Tests alone, is a letter of a Fight. */
const USUAL_KEYS = { hand: 'j', table: 'k', enemy: 'l', status: 'g', hint: 'h', undo: 'u', turn: 'r' } as const;

export type Shortcut = keyof typeof USUAL_KEYS;
export const SHORTCUTS = Object.keys(USUAL_KEYS) as Shortcut[];

/** A gamepad's button arrives as a key event that names the shortcuts it stands for. */
export type Press = Pick<KeyboardEvent, 'key'> & { shortcuts?: readonly Shortcut[] };

const keyOf = (shortcut: Shortcut): string => settings().keys[shortcut] ?? USUAL_KEYS[shortcut];

export const keyName = (shortcut: Shortcut): string => keyOf(shortcut).toUpperCase();

/** Values for texts that name keys: `{{undo}}`. */
export const keyNames = (): Record<string, string> =>
  Object.fromEntries(SHORTCUTS.map((shortcut) => [shortcut, keyName(shortcut)]));

export const isShortcut = ({ key, shortcuts }: Press, shortcut: Shortcut): boolean =>
  shortcuts ? shortcuts.includes(shortcut) : key.toLowerCase() === keyOf(shortcut);

/** The number row needs Shift on AZERTY, so a digit is known by its place. */
export function digitOf({ code, key }: Pick<KeyboardEvent, 'code' | 'key'>): number | undefined {
  const digit = /^Digit(\d)$/.exec(code)?.[1] ?? /^\d$/.exec(key)?.[0];
  return digit === undefined ? undefined : Number(digit);
}

/** False for a key that the menus or the dice need. The shortcut that had the key gets the old one in exchange. */
export function rebind(shortcut: Shortcut, event: Pick<KeyboardEvent, 'code' | 'key'>): boolean {
  const key = event.key.toLowerCase();
  if (!/^\S$/u.test(key) || digitOf(event) !== undefined) return false;
  const holder = SHORTCUTS.find((other) => keyOf(other) === key);
  saveSettings({ keys: { ...settings().keys, ...(holder && { [holder]: keyOf(shortcut) }), [shortcut]: key } });
  return true;
}
