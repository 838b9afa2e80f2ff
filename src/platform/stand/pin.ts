import * as v from 'valibot';
import { dropFromAddress } from '../address';
import type { Parameters } from '../parameters';
import { Stored } from '../storage';
import { safeStorage } from '../storage/safe-storage';
import { toast } from '../toast';
import { t } from './text';

export const PIN_DIGITS = { least: 4, most: 8 };
/** Seconds to wait after each wrong try in a row. The last holds from then on. */
const WAITS = [0, 0, 5, 15, 30, 60];

/** In clear: over plain HTTP a browser offers no hash function, and a few digits would not withstand one anyway. */
const LOCK = v.object({ pin: v.string(), wrongTries: v.number(), triedAt: v.number() });
const stored = new Stored<v.InferOutput<typeof LOCK> | undefined>('stand:pin', LOCK, undefined);

export const hasPin = (): boolean => stored.read() !== undefined;
export const removePin = (): void => stored.clear();

/** False when it will last only until the page is reloaded. */
export function setPin(pin: string): boolean {
  stored.update(() => ({ pin, wrongTries: 0, triedAt: 0 }));
  return safeStorage.isStored(stored.name);
}

/** Until the next try. It outlasts a reload, and a clock that is set back does not lengthen it by much. */
export function secondsToWait(): number {
  const { wrongTries = 0, triedAt = 0 } = stored.read() ?? {};
  const wait = WAITS[Math.min(wrongTries, WAITS.length) - 1] ?? 0;
  return Math.max(0, Math.ceil(wait - Math.abs(Date.now() - triedAt) / 1000));
}

/** During a wait even the right one fails, and no try is counted. */
export function tryPin(typed: string): boolean {
  const lock = stored.read();
  if (!lock) return true;
  if (secondsToWait() > 0) return false;
  const isRight = typed === lock.pin;
  stored.update(() => ({ ...lock, wrongTries: isRight ? 0 : lock.wrongTries + 1, triedAt: Date.now() }));
  return isRight;
}

/** For a forgotten PIN. Visitors have no address bar, and the parameter leaves the address so that it acts once. */
export function resetPinIfAsked(parameters: Parameters): void {
  if (!parameters.choice('pin', ['reset'])) return;
  removePin();
  dropFromAddress(['pin']);
  toast(t('pin.removed'));
}
