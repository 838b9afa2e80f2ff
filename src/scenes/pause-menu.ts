import { readingPage } from '../pages/elements';
import { t } from '../platform/language';
import { SPEEDS, saveSettings, settings } from '../platform/settings';
import type { Session, Shell } from './game-module';
import { type Dialog, dialog } from './kit/dialog';
import type { Screen } from './kit/screen';
import type { Choice } from './kit/widgets';

export function soundChoices(): Choice[] {
  return (['music', 'effects'] as const).map((name) => ({
    key: name,
    label: t(`settings.${name}`),
    tone: 'quiet',
    selected: settings()[name],
    press: () => saveSettings({ [name]: !settings()[name] }),
  }));
}

export function speedChoice(): Choice {
  const { speed } = settings();
  const next = SPEEDS[(SPEEDS.indexOf(speed) + 1) % SPEEDS.length];
  const label = t(speed === 'instant' ? 'settings.instant' : 'settings.speed', { speed });
  return { key: 'speed', label, tone: 'quiet', press: () => saveSettings({ speed: next }) };
}

/** A game that is not saved asks before it is left. */
export function pauseMenu(shell: Shell, session: Session, isSaved: boolean): Screen {
  let page: HTMLElement | undefined;
  let isLeaving = false;
  const resume = (): void => shell.send('resume');
  const back = (): void => {
    page = undefined;
    isLeaving = false;
    shell.stage.redraw();
  };
  const reader = (key: string, passages: Session['rules']): Choice => ({
    key,
    label: t(`pause.${key}`),
    press: () => {
      page = readingPage(t(`pause.${key}`), back, passages());
    },
  });
  const leave = (): void => {
    if (isSaved) shell.send('quit');
    else isLeaving = true;
  };
  const menu = (): Dialog => ({
    key: 'pause',
    title: t('pause.title'),
    columns: 2,
    choices: [
      { key: 'resume', label: t('pause.resume'), tone: 'go', press: resume },
      reader('rules', () => session.rules()),
      reader('journal', () => [{ lines: session.journal.toReversed() }]),
      speedChoice(),
      ...soundChoices(),
      { key: 'leave', label: t(isSaved ? 'pause.saveAndLeave' : 'pause.leave'), tone: 'danger', press: leave },
    ],
  });
  const confirmation = (): Dialog => ({
    key: 'leave',
    title: t('pause.leave'),
    text: t('pause.warning'),
    choices: [
      { key: 'stay', label: t('pause.stay'), tone: 'go', press: back },
      { key: 'quit', label: t('pause.quit'), tone: 'danger', press: () => shell.send('quit') },
    ],
  });
  return {
    // Dark enough that a pause is no way to study the table against the clock.
    compose: (frame) => [...session.compose(frame), ...dialog(isLeaving ? confirmation() : menu(), frame, 0.93)],
    page: () => page,
    key: (event) => {
      // A key that was held when the game paused must not stay down.
      if (event.type === 'keyup') session.key?.(event);
      if (event.type !== 'keydown' || event.key !== 'Escape') return false;
      (page || isLeaving ? back : resume)();
      return true;
    },
  };
}
