import { t } from '../../platform/online-text';
import { playerName } from '../../progress/challenge';
import { cleanName } from '../../protocol/messages';

/** One that nobody in `taken` has, while there is one. */
export function offeredName(taken: readonly string[] = []): string {
  const names = t('name.offered').split(' ');
  const free = names.filter((name) => !taken.includes(name));
  const among = free.length > 0 ? free : names;
  return among[Math.floor(Math.random() * among.length)] ?? '';
}

/** The name that the player has typed, here or for a challenge; empty if they have not. */
export const ownName = (): string => cleanName(playerName());
