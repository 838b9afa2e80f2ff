import * as v from 'valibot';
import { Stored } from './storage';

export const SPEEDS = ['1', '2', '4', 'instant'] as const;
export type Speed = (typeof SPEEDS)[number];

const SETTINGS = v.object({
  music: v.optional(v.boolean(), true),
  effects: v.optional(v.boolean(), true),
  speed: v.optional(v.picklist(SPEEDS), '1'),
});
export type Settings = v.InferOutput<typeof SETTINGS>;

const stored = new Stored<Settings>('settings', SETTINGS, v.parse(SETTINGS, {}));
let current: Settings | undefined;

export function settings(): Settings {
  current ??= stored.read();
  return current;
}

/** After an import. */
export function reloadSettings(): void {
  current = undefined;
}

/** For this visit alone, as a URL parameter asks. */
export function overrideSettings(changes: Partial<Settings>): void {
  current = { ...settings(), ...changes };
}

export function saveSettings(changes: Partial<Settings>): void {
  overrideSettings(changes);
  stored.update((saved) => ({ ...saved, ...changes }));
}

/** How many times faster than usual the animations and the bots go. */
export const speedFactor = (): number => (settings().speed === 'instant' ? 100 : Number(settings().speed));
export const isInstant = (): boolean => settings().speed === 'instant';
