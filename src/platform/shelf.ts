import { notify } from './announcer';
import { t } from './language';

/** Portals share one origin between many games. */
const PREFIX = 'dungeon-night:';

/** What local storage would not take. It lasts as long as the page, and is exported with the rest. */
const unsaved = new Map<string, string | null>();
let hasWarned = false;
/** At a stand only names that start like this reach storage; the others are the guest's, and live in memory. */
let ownPrefix = '';

const isGuests = (name: string): boolean => !name.startsWith(ownPrefix);

function withStorage<Result>(use: (storage: Storage) => Result): Result | undefined {
  try {
    return use(localStorage);
  } catch {
    if (!hasWarned) notify(t('storage.blocked'));
    hasWarned = true;
    return undefined;
  }
}

/** Text by name, in local storage when it can be had. Nothing here throws. */
export const shelf = {
  get(name: string): string | null {
    if (unsaved.has(name) || isGuests(name)) return unsaved.get(name) ?? null;
    return withStorage((storage) => storage.getItem(PREFIX + name)) ?? null;
  },

  /** Null removes. False when the text is only kept in memory. */
  put(name: string, text: string | null): boolean {
    if (isGuests(name)) {
      unsaved.set(name, text);
      return false;
    }
    const isStored = withStorage((storage) => {
      if (text === null) storage.removeItem(PREFIX + name);
      else storage.setItem(PREFIX + name, text);
      return true;
    });
    if (isStored) unsaved.delete(name);
    else unsaved.set(name, text);
    return isStored ?? false;
  },

  /** For this visit only, leaving what is stored under the name as it is. */
  hold(name: string, text: string | null): void {
    unsaved.set(name, text);
  },

  confineTo(prefix: string): void {
    ownPrefix = prefix;
  },

  forgetGuest(): void {
    for (const name of unsaved.keys()) if (isGuests(name)) unsaved.delete(name);
  },

  /** What is really stored, whatever is held over it. */
  stored(name: string): string | null {
    return withStorage((storage) => storage.getItem(PREFIX + name)) ?? null;
  },

  names(): string[] {
    const keys =
      withStorage((storage) => Array.from({ length: storage.length }, (_, index) => storage.key(index))) ?? [];
    const stored = keys.flatMap((key) => (key?.startsWith(PREFIX) ? [key.slice(PREFIX.length)] : []));
    return [...new Set([...stored, ...unsaved.keys()])].sort();
  },
};
