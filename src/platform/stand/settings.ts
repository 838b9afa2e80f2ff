import * as v from 'valibot';
import { LANGUAGES, t } from '../language';
import type { Parameters } from '../parameters';
import { Stored } from '../storage';
import { safeStorage } from '../storage/safe-storage';
import { toast } from '../toast';

const USUAL_IDLE = 45;
const LONGEST_IDLE = 3600;
/** A longer one makes a code too fine to scan. */
export const LONGEST_ADDRESS = 120;
/** What the trailer can show large enough to read. */
export const LONGEST_TEXTS = { name: 30, line: 60 };

const SETTINGS = v.object({
  language: v.optional(v.picklist(LANGUAGES)),
  volume: v.pipe(v.number(), v.minValue(0), v.maxValue(1)),
  withdrawn: v.array(v.string()),
  address: v.pipe(v.string(), v.maxLength(LONGEST_ADDRESS)),
  /** The id of the one title to show. */
  only: v.optional(v.string()),
  name: v.optional(v.pipe(v.string(), v.maxLength(LONGEST_TEXTS.name))),
  line: v.optional(v.pipe(v.string(), v.maxLength(LONGEST_TEXTS.line))),
});
export type StandSettings = v.InferOutput<typeof SETTINGS>;

const stored = new Stored<StandSettings>('stand:settings', SETTINGS, { volume: 0.8, withdrawn: [], address: '' });

export const standSettings = (): StandSettings => stored.read();

/** False when they will last only until the page is reloaded. */
export function saveStandSettings(changes: Partial<StandSettings>): boolean {
  stored.update((saved) => ({ ...saved, ...changes }));
  return safeStorage.isStored(stored.name);
}

const ADDRESS = v.pipe(v.string(), v.regex(/^https?:\/\/\S+$/i), v.url(), v.maxLength(LONGEST_ADDRESS));
export const isAddress = (text: string): boolean => v.is(ADDRESS, text);

/** Those of the one title that the operator shows, if there is one. Never empty, whatever is stored. */
export function ofShownTitles<Item extends { game: { id: string } }>(items: readonly Item[]): readonly Item[] {
  const shown = items.filter(({ game }) => game.id === standSettings().only);
  return shown.length > 0 ? shown : items;
}

/** Never empty, whatever is stored. */
export function enabledRounds<Round extends { id: string; game: { id: string } }>(
  rounds: readonly Round[],
): readonly Round[] {
  const shown = ofShownTitles(rounds);
  const offered = shown.filter(({ id }) => !standSettings().withdrawn.includes(id));
  return offered.length > 0 ? offered : shown;
}

export function idleSeconds(parameters: Parameters): number {
  const value = parameters.text('idle')?.trim();
  if (value === undefined) return USUAL_IDLE;
  if (/^\d+$/.test(value) && Number(value) >= 1 && Number(value) <= LONGEST_IDLE) return Number(value);
  toast(t('badParameter', { name: 'idle', value: value.slice(0, 40), choices: `1–${LONGEST_IDLE}` }));
  return USUAL_IDLE;
}
