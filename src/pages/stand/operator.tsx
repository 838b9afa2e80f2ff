import type { ComponentChildren } from 'preact';
import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import { LANGUAGES, type Language, languageName, language as spoken } from '../../platform/language';
import { preferencesApplied } from '../../platform/preferences';
import { overrideSettings } from '../../platform/settings';
import { playSound, setVolume } from '../../platform/sound';
import { clearScores } from '../../platform/stand/scores';
import { enabledRounds, saveStandSettings, standSettings } from '../../platform/stand/settings';
import { t } from '../../platform/stand/text';
import { Button, type Closable, Page, Row } from '../elements';
import { useRedraw } from '../hooks';
import { mount } from '../mount';
import { AddressField } from './address-field';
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

function RoundButtons({ rounds }: { rounds: Rounds }) {
  const redraw = useRedraw();
  const isOffered = (id: string): boolean => enabledRounds(rounds).some((round) => round.id === id);
  const toggle = (id: string): void => {
    const withdrawn = rounds.map((round) => round.id).filter((other) => isOffered(other) === (other === id));
    // The last round on offer stays.
    if (withdrawn.length < rounds.length) saveStandSettings({ withdrawn });
    redraw();
  };
  return rounds.map(({ id }) => (
    <Button aria-pressed={isOffered(id)} onClick={() => toggle(id)}>
      {t(`rounds.${id}.name`)}
    </Button>
  ));
}

function ScoreButtons() {
  const row = useRef<HTMLDivElement>(null);
  const [step, setStep] = useState<'untouched' | 'asking' | 'kept' | 'cleared'>('untouched');
  // "Keep them" takes the place and the width of the first button, so a second press clears nothing.
  const [minWidth, setMinWidth] = useState('');
  useLayoutEffect(() => {
    if (step !== 'untouched') row.current?.querySelector<HTMLElement>('*')?.focus();
  }, [step]);
  const ask = (event: { currentTarget: HTMLElement }): void => {
    setMinWidth(`${event.currentTarget.offsetWidth}px`);
    setStep('asking');
  };
  const clear = (): void => {
    clearScores();
    setStep('cleared');
  };
  return (
    <div ref={row} class="page-row unwrapped">
      {(step === 'untouched' || step === 'kept') && <Button onClick={ask}>{t('operator.clear')}</Button>}
      {step === 'asking' && [
        <Button style={{ minWidth }} onClick={() => setStep('kept')}>
          {t('operator.keep')}
        </Button>,
        <Button onClick={clear}>{t('operator.confirm')}</Button>,
      ]}
      {step === 'cleared' && (
        <p role="status" tabIndex={-1}>
          {t('operator.cleared')}
        </p>
      )}
    </div>
  );
}

function Operator({ rounds, close }: { rounds: Rounds } & Closable) {
  const redraw = useRedraw();
  const speak = (language: Language): void => {
    saveStandSettings({ language });
    overrideSettings({ language });
    void preferencesApplied().then(redraw);
  };
  return (
    <Page title={t('operator.title')} icon="settings" close={close}>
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
        <Section name="rounds" isWide>
          <RoundButtons rounds={rounds} />
        </Section>
        <Section name="address" isWide>
          <AddressField />
        </Section>
        <Section name="scores" isWide>
          <ScoreButtons />
        </Section>
      </div>
    </Page>
  );
}

/** Every change is kept at once. */
export const operatorPage = (rounds: Rounds, close: () => void): HTMLElement =>
  mount(<Operator rounds={rounds} close={close} />);
