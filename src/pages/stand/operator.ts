import { LANGUAGES, languageName, language as spoken } from '../../platform/language';
import { preferencesApplied } from '../../platform/preferences';
import { overrideSettings } from '../../platform/settings';
import { playSound, setVolume } from '../../platform/sound';
import { clearScores } from '../../platform/stand/scores';
import { isAddress, LONGEST_ADDRESS, onOffer, saveStandSettings, standSettings } from '../../platform/stand/settings';
import { t } from '../../platform/stand/text';
import { element, livePage, pageButton } from '../elements';
import './stand.css';

function section(name: string, controls: HTMLElement[], className = ''): HTMLElement {
  const heading = element('h3', {}, t(`operator.${name}`));
  return element('div', { className }, heading, element('div', { className: 'page-row' }, ...controls));
}

function languageButtons(rewrite: () => void): HTMLElement[] {
  return LANGUAGES.map((language) => {
    const press = (): void => {
      saveStandSettings({ language });
      overrideSettings({ language });
      void preferencesApplied().then(rewrite);
    };
    return pageButton(languageName(language), press, { lang: language, ariaPressed: String(language === spoken()) });
  });
}

function volumeSlider(): HTMLElement {
  const slider = element('input', { type: 'range', min: '0', max: '1', step: '0.1', ariaLabel: t('operator.volume') });
  slider.valueAsNumber = standSettings().volume;
  slider.oninput = () => {
    saveStandSettings({ volume: slider.valueAsNumber });
    setVolume(slider.valueAsNumber);
    playSound('coin');
  };
  return slider;
}

function roundButtons(rounds: readonly { id: string }[]): HTMLElement[] {
  const isOffered = (id: string): boolean => onOffer(rounds).some((round) => round.id === id);
  return rounds.map(({ id }) => {
    const toggle = (): void => {
      const withdrawn = rounds.map((round) => round.id).filter((other) => isOffered(other) === (other === id));
      // The last round on offer stays.
      if (withdrawn.length < rounds.length) saveStandSettings({ withdrawn });
      button.ariaPressed = String(isOffered(id));
    };
    const button = pageButton(t(`rounds.${id}.name`), toggle, { ariaPressed: String(isOffered(id)) });
    return button;
  });
}

function addressField(): HTMLElement {
  const status = element('p', { className: 'page-status', role: 'status' });
  const field = element('input', {
    type: 'url',
    value: standSettings().address,
    maxLength: LONGEST_ADDRESS,
    placeholder: 'https://',
    ariaLabel: t('operator.address'),
  });
  field.oninput = () => {
    const address = field.value.trim();
    saveStandSettings({ address: isAddress(address) ? address : '' });
    status.textContent = address === '' || isAddress(address) ? '' : t('operator.badAddress');
  };
  const part = section('address', [field], 'wide');
  part.append(status);
  return part;
}

function clearButton(): HTMLElement {
  const button = pageButton(t('operator.clear'), () => {
    button.textContent = t('operator.confirm');
    button.onclick = () => {
      clearScores();
      button.textContent = t('operator.cleared');
      button.disabled = true;
    };
  });
  return button;
}

/** Every change is kept at once. */
export function operatorPage(rounds: readonly { id: string }[], close: () => void): HTMLElement {
  return livePage(
    () => t('operator.title'),
    close,
    (rewrite) => [
      element(
        'div',
        { className: 'operator' },
        section('language', languageButtons(rewrite)),
        section('volume', [volumeSlider()]),
        section('rounds', roundButtons(rounds), 'wide'),
        addressField(),
        section('scores', [clearButton()]),
      ),
    ],
  );
}
