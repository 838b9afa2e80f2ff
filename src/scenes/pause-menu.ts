import { readingPage } from '../pages/elements';
import { handbookPage } from '../pages/handbook';
import { settingsPage } from '../pages/settings';
import { t } from '../platform/language';
import type { Session, Shell } from './game-module';
import { forgetLessons } from './kit/coaching';
import { type Dialog, dialog } from './kit/dialog';
import type { Screen } from './kit/screen';
import { soundChoices, speedChoice } from './kit/setting-choices';
import type { Choice } from './kit/widgets';
import type { GameTable } from './table';

/** A game that is not saved asks before it is left. */
export function pauseMenu(shell: Shell, table: GameTable, session: Session, isSaved: boolean): Screen {
  let page: HTMLElement | undefined;
  let isLeaving = false;
  const resume = (): void => shell.send('resume');
  const back = (): void => {
    page = undefined;
    isLeaving = false;
    shell.stage.redraw();
  };
  const reader = (key: string, open: () => HTMLElement): Choice => ({
    key,
    label: t(`pause.${key}`),
    press: () => {
      page = open();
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
      reader('rules', () => handbookPage([table], back)),
      reader('journal', () => readingPage(t('pause.journal'), back, [{ lines: session.journal.toReversed() }])),
      reader('settings', () => settingsPage(forgetLessons, back)),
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
