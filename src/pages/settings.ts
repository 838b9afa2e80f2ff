import { languageName, t } from '../platform/language';
import { preferencesApplied } from '../platform/preferences';
import { CHOICES, saveSettings, settings } from '../platform/settings';
import { keyName, rebind, SHORTCUTS, type Shortcut } from '../platform/shortcuts';
import { playSound } from '../platform/sound';
import { element, livePage, pageButton, picker } from './elements';

type Name = keyof typeof CHOICES;
type Value = (typeof CHOICES)[Name][number];

const GROUPS: Record<string, readonly Name[]> = {
  seeing: ['language', 'textSize', 'contrast', 'motion'],
  playing: ['pace', 'speed', 'bots', 'assistance'],
  hearing: ['musicVolume', 'effectsVolume', 'vibration'],
};
const EXPLAINED: readonly Name[] = ['pace', 'bots', 'assistance', 'textSize'];
/** Choosing a volume also undoes the mute button. */
const UNMUTES: Partial<Record<Name, object>> = { musicVolume: { music: true }, effectsVolume: { effects: true } };

function valueName(name: Name, value: Value): string {
  if (typeof value === 'number') return t('settings.percent', { value });
  if (typeof value === 'boolean') return t(value ? 'settings.on' : 'settings.off');
  if (value === 'en' || value === 'fr' || value === 'nl') return languageName(value);
  return name === 'speed' && value !== 'instant' ? `×${value}` : t(`settings.values.${value}`);
}

function settingRow(name: Name, rewrite: () => void): HTMLElement {
  const label = t(`settings.names.${name}`);
  const pick = (value: Value): void => {
    saveSettings({ [name]: value, ...UNMUTES[name] });
    playSound(name === 'vibration' ? 'blow' : 'tap');
    if (name === 'language') void preferencesApplied().then(rewrite);
  };
  return element(
    'div',
    {},
    element('h4', {}, label),
    ...(EXPLAINED.includes(name) ? [element('small', {}, t(`settings.about.${name}`))] : []),
    picker<Value>(label, CHOICES[name], settings()[name], (value) => valueName(name, value), pick),
  );
}

function shortcutButton(shortcut: Shortcut, rewrite: () => void): HTMLElement {
  const action = t(`settings.shortcuts.${shortcut}`);
  const label = t('settings.key', { action, key: keyName(shortcut) });
  const stop = (): void => {
    button.onkeydown = null;
    button.textContent = label;
  };
  const hear = (event: KeyboardEvent): void => {
    if (['Tab', 'Shift'].includes(event.key)) return;
    event.preventDefault();
    event.stopPropagation();
    if (event.key === 'Escape') stop();
    else if (rebind(shortcut, event)) rewrite();
    else button.textContent = t('settings.keyRefused');
  };
  const listen = (): void => {
    button.textContent = t('settings.pressKey', { action });
    button.onkeydown = hear;
    button.focus();
  };
  const button = pageButton(label, listen, { onblur: stop, ariaLive: 'polite' });
  return button;
}

function controls(rewrite: () => void): HTMLElement[] {
  const reset = (): void => {
    saveSettings({ keys: {} });
    rewrite();
  };
  return [
    element('h3', {}, t('settings.groups.controls')),
    element('p', {}, t('settings.keyboard')),
    element(
      'div',
      { className: 'page-row' },
      ...SHORTCUTS.map((shortcut) => shortcutButton(shortcut, rewrite)),
      pageButton(t('settings.resetKeys'), reset),
    ),
    element('p', {}, t('settings.gamepad')),
  ];
}

function coachButton(coachAgain: () => void): HTMLElement {
  const button = pageButton(t('settings.coachAgain'), () => {
    coachAgain();
    button.textContent = t('settings.coached');
  });
  return element('div', { className: 'page-row' }, button);
}

/** Every change shows and is kept at once. */
export const settingsPage = (coachAgain: () => void, close: () => void): HTMLElement =>
  livePage(
    () => t('settings.title'),
    close,
    (rewrite) => [
      ...Object.entries(GROUPS).flatMap(([group, names]) => [
        element('h3', {}, t(`settings.groups.${group}`)),
        element('div', { className: 'columns' }, ...names.map((name) => settingRow(name, rewrite))),
      ]),
      ...controls(rewrite),
      coachButton(coachAgain),
    ],
  );
