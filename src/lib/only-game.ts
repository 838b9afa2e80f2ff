/** The one title of a portal build with `--only`, which replaces this module. */
export const ONLY_GAME: string | undefined = undefined;

export const isShipped = (game: string): boolean => !ONLY_GAME || game === ONLY_GAME;

/** The name to store something under, where a title alone must not share it with other builds on the same origin. */
export const ownName = (name: string): string => (ONLY_GAME ? `${ONLY_GAME}:${name}` : name);
