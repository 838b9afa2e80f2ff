import type { ComponentChildren } from 'preact';
import { useLayoutEffect, useState } from 'preact/hooks';
import { unique } from '../../lib/lists';
import { LANGUAGES, type Language, languageName, language as spoken } from '../../platform/language';
import { preferencesApplied } from '../../platform/preferences';
import { overrideSettings } from '../../platform/settings';
import { playSound, setVolume } from '../../platform/sound';
import { hasPin, removePin } from '../../platform/stand/pin';
import { GROUP_BOARDS } from '../../platform/stand/scores';
import { enabledRounds, ofShownTitles, saveStandSettings, standSettings } from '../../platform/stand/settings';
import { t } from '../../platform/stand/text';
import { restoreLanguage } from '../../platform/stand/visitor-language';
import { Button, type Closable, Page, Row, Status } from '../elements';
import { useRedraw } from '../hooks';
import { mount } from '../mount';
import { AddressField } from './address-field';
import { LogoField, TextField } from './brand-fields';
import { ExportButtons } from './export-buttons';
import { ChoosePin, Unlock } from './pin-pages';
import { ScoreList } from './score-list';
import './stand.css';

type Rounds = readonly { id: string; game: { id: string } }[];

const Section = ({ name, isWide, children }: { name: string; isWide?: boolean; children: ComponentChildren }) => (
  <div class={isWide ? 'wide' : undefined}>
    <h3>{t(`operator.${name}`)}</h3>
    <Row>{children}</Row>
  </div>
);

function VolumeSlider() {
  const slide = ({ currentTarget: { valueAsNumber: volume } }: { currentTarget: HTMLInputElement }): void => {
    saveStandSettings({ volume });
    setVolume(volume);
    playSound('coin');
  };
  const { volume } = standSettings();
  return (
    <input type="range" min={0} max={1} step={0.1} value={volume} aria-label={t('operator.volume')} onInput={slide} />
  );
}

function OfferSections({ rounds }: { rounds: Rounds }) {
  const redraw = useRedraw();
  const shown = ofShownTitles(rounds).map(({ id }) => id);
  const isOffered = (id: string): boolean => enabledRounds(rounds).some((round) => round.id === id);
  const show = (only: string | undefined): void => {
    saveStandSettings({ only });
    redraw();
  };
  const toggle = (id: string): void => {
    const withdrawn = shown.filter((other) => isOffered(other) === (other === id));
    const ofOtherTitles = standSettings().withdrawn.filter((other) => !shown.includes(other));
    // The last round on offer stays.
    if (withdrawn.length < shown.length) saveStandSettings({ withdrawn: [...ofOtherTitles, ...withdrawn] });
    redraw();
  };
  return (
    <>
      <Section name="titles" isWide>
        {[undefined, ...unique(rounds.map(({ game }) => game.id))].map((id) => (
          <Button aria-pressed={id === standSettings().only} onClick={() => show(id)}>
            {id ? t(`games.${id}.name`) : t('operator.allTitles')}
          </Button>
        ))}
      </Section>
      <Section name="rounds" isWide>
        {shown.map((id) => (
          <Button key={id} aria-pressed={isOffered(id)} onClick={() => toggle(id)}>
            {t(`rounds.${id}.name`)}
          </Button>
        ))}
      </Section>
    </>
  );
}

function Operator({ rounds, close }: { rounds: Rounds } & Closable) {
  const redraw = useRedraw();
  const [view, setView] = useState<'locked' | 'panel' | 'new-pin'>(hasPin() ? 'locked' : 'panel');
  const [pinStatus, setPinStatus] = useState('');
  useLayoutEffect(() => {
    restoreLanguage();
    void preferencesApplied().then(redraw);
  }, []);
  // The keypad has gone, and taken the focus with it.
  useLayoutEffect(() => {
    if (view === 'panel') document.querySelector<HTMLElement>(pinStatus ? '.choose-pin' : '.page-body')?.focus();
  }, [view, pinStatus]);
  const speak = (language: Language): void => {
    saveStandSettings({ language });
    overrideSettings({ language });
    void preferencesApplied().then(redraw);
  };
  const tellOfPin = (text: string): void => {
    setPinStatus(text);
    setView('panel');
  };
  const unlockForGood = (): void => {
    removePin();
    tellOfPin(t('pin.removed'));
  };
  return (
    <Page title={t('operator.title')} icon="settings" close={view === 'new-pin' ? () => setView('panel') : close}>
      {view === 'locked' && <Unlock open={() => setView('panel')} />}
      {view === 'new-pin' && (
        <ChoosePin done={(isSaved) => tellOfPin(t(isSaved ? 'pin.saved' : 'operator.notSaved'))} />
      )}
      {view === 'panel' && (
        <div class="operator">
          <Section name="language">
            {LANGUAGES.map((code) => (
              <Button lang={code} aria-pressed={code === spoken()} onClick={() => speak(code)}>
                {languageName(code)}
              </Button>
            ))}
          </Section>
          <Section name="volume">
            <VolumeSlider />
          </Section>
          <OfferSections rounds={rounds} />
          <Section name="name">
            <TextField name="name" />
          </Section>
          <Section name="line">
            <TextField name="line" />
          </Section>
          <Section name="logo" isWide>
            <LogoField />
          </Section>
          <Section name="address" isWide>
            <AddressField />
          </Section>
          <Section name="pin" isWide>
            <Button class="choose-pin" onClick={() => setView('new-pin')}>
              {hasPin() ? t('pin.change') : t('pin.set')}
            </Button>
            {hasPin() && <Button onClick={unlockForGood}>{t('pin.remove')}</Button>}
            <Status>{pinStatus}</Status>
          </Section>
          <Section name="export" isWide>
            <ExportButtons />
          </Section>
          <Section name="scores" isWide>
            <ScoreList boards={unique([...rounds.map(({ id }) => id), ...GROUP_BOARDS])} />
          </Section>
        </div>
      )}
    </Page>
  );
}

/** Every change is kept at once. */
export const operatorPage = (rounds: Rounds, close: () => void): HTMLElement =>
  mount(<Operator rounds={rounds} close={close} />);
