import { connectCrazyGames } from './crazygames';
import { connectPoki } from './poki';
import type { Portal } from './portal';

// A portal's build has the portal's name as its mode. The bundler drops the branches of the others.

export const IS_PORTAL =
  import.meta.env.MODE === 'itch' || import.meta.env.MODE === 'crazygames' || import.meta.env.MODE === 'poki';

export const HAS_SDK = import.meta.env.MODE === 'crazygames' || import.meta.env.MODE === 'poki';

/** Undefined in a build that has no SDK. */
export async function connectPortal(): Promise<Portal | undefined> {
  if (import.meta.env.MODE === 'crazygames') return connectCrazyGames();
  if (import.meta.env.MODE === 'poki') return connectPoki();
  return undefined;
}
