import type { Language } from '../language';
import { overrideSettings, type Settings, settings } from '../settings';

/** The stand's own language, while a visitor has chosen another. */
let own: Settings['language'] | undefined;

export function speakToVisitor(language: Language): void {
  own ??= settings().language;
  overrideSettings({ language });
}

export function restoreLanguage(): void {
  if (own) overrideSettings({ language: own });
  own = undefined;
}
