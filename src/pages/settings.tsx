import { useState } from 'preact/hooks';
import type { SymbolName } from '../assets/art/ui/symbols';
import { isShipped } from '../lib/only-game';
import { languageName, t } from '../platform/language';
import { preferencesApplied } from '../platform/preferences';
import { CHOICES, saveSettings, settings } from '../platform/settings';
import { keyName, rebind, SHORTCUTS, type Shortcut } from '../platform/shortcuts';
import { playSound } from '../platform/sound';
import { Button, type Closable, Heading, Page, Picker, Row } from './elements';
import { useRedraw } from './hooks';
import { mount } from './mount';

type Name = keyof typeof CHOICES;
type Value = (typeof CHOICES)[Name][number];

const GROUPS: Record<string, readonly [SymbolName, ...Name[]]> = {
  seeing: ['eye', 'language', 'textSize', 'contrast', 'motion'],
  playing: [
    'sword',
    'pace',
    'speed',
    'bots',
    ...(isShipped('naheulbeuk') ? (['assistance'] as const) : []),
    'allPacks',
  ],
  hearing: ['note', 'musicVolume', 'effectsVolume', 'vibration'],
};
const EXPLAINED: readonly Name[] = ['pace', 'bots', 'assistance', 'allPacks', 'textSize'];
/** Choosing a volume also undoes the mute button. */
const UNMUTES: Partial<Record<Name, object>> = { musicVolume: { music: true }, effectsVolume: { effects: true } };

function valueName(name: Name, value: Value): string {
  if (typeof value === 'number') return t('settings.percent', { value });
  if (typeof value === 'boolean') return t(value ? 'settings.on' : 'settings.off');
  if (value === 'en' || value === 'fr' || value === 'nl') return languageName(value);
  return name === 'speed' && value !== 'instant' ? `×${value}` : t(`settings.values.${value}`);
}

function Setting({ name, redraw }: { name: Name; redraw(): void }) {
  const label = t(`settings.names.${name}`);
  const nameOf = (value: Value): string => valueName(name, value);
  const pick = (value: Value): void => {
    saveSettings({ [name]: value, ...UNMUTES[name] });
    playSound(name === 'vibration' ? 'blow' : 'tap');
    redraw();
    if (name === 'language') void preferencesApplied().then(redraw);
  };
  const chosen = settings()[name];
  const look = typeof chosen === 'boolean' ? 'toggle' : name in UNMUTES ? 'slider' : undefined;
  return (
    <div class="setting">
      <h4>{label}</h4>
      {EXPLAINED.includes(name) && <small>{t(`settings.about.${name}`)}</small>}
      <Picker<Value> label={label} values={CHOICES[name]} look={look} chosen={chosen} nameOf={nameOf} pick={pick} />
    </div>
  );
}

function ShortcutButton({ shortcut, redraw }: { shortcut: Shortcut; redraw(): void }) {
  const [state, setState] = useState<'key' | 'pressKey' | 'keyRefused'>('key');
  const listen = (event: { currentTarget: HTMLElement }): void => {
    setState('pressKey');
    event.currentTarget.focus();
  };
  const hear = (event: KeyboardEvent): void => {
    if (state === 'key' || ['Tab', 'Shift'].includes(event.key)) return;
    event.preventDefault();
    event.stopPropagation();
    setState(event.key === 'Escape' || rebind(shortcut, event) ? 'key' : 'keyRefused');
    redraw();
  };
  return (
    <Button aria-live="polite" onClick={listen} onKeyDown={hear} onBlur={() => setState('key')}>
      {t(`settings.${state}`, { action: t(`settings.shortcuts.${shortcut}`), key: keyName(shortcut) })}
    </Button>
  );
}

function Settings({ coachAgain, close }: { coachAgain(): void } & Closable) {
  const redraw = useRedraw();
  const [isCoached, setCoached] = useState(false);
  const resetKeys = (): void => {
    saveSettings({ keys: {} });
    redraw();
  };
  const coach = (): void => {
    coachAgain();
    setCoached(true);
  };
  return (
    <Page title={t('settings.title')} icon="settings" close={close}>
      {Object.entries(GROUPS).map(([group, [symbol, ...names]]) => [
        <Heading symbol={symbol}>{t(`settings.groups.${group}`)}</Heading>,
        <div class="columns">
          {names.map((name) => (
            <Setting name={name} redraw={redraw} />
          ))}
        </div>,
      ])}
      <Heading symbol="key">{t('settings.groups.controls')}</Heading>
      <p>{t('settings.keyboard')}</p>
      <Row>
        {SHORTCUTS.map((shortcut) => (
          <ShortcutButton shortcut={shortcut} redraw={redraw} />
        ))}
        <Button onClick={resetKeys}>{t('settings.resetKeys')}</Button>
      </Row>
      <p>{t('settings.gamepad')}</p>
      <Row>
        <Button onClick={coach}>{t(isCoached ? 'settings.coached' : 'settings.coachAgain')}</Button>
      </Row>
    </Page>
  );
}

/** Every change shows and is kept at once. */
export const settingsPage = (coachAgain: () => void, close: () => void): HTMLElement =>
  mount(<Settings coachAgain={coachAgain} close={close} />);
