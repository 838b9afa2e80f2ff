import type { Replay } from '../machines/replay';
import { backUp, restore } from '../platform/backup';
import { type Backup, FileError, MAX_FILE_BYTES, readGameFile, writeGameFile } from '../platform/files';
import { dateText, t } from '../platform/language';
import { IS_PORTAL } from '../platform/portals/build';
import { keepReplay, replays } from '../platform/saves';
import { reloadSettings } from '../platform/settings';
import { download, filePicker } from './download';
import { element, page, pageButton, readingPage } from './elements';

export const exportEverything = (backup: Backup = backUp()): void =>
  download('dungeon-night-backup.json', writeGameFile({ kind: 'backup', backup }));

export const exportReplay = (replay: Replay): void =>
  download(
    `${IS_PORTAL ? 'replay' : replay.game}-${replay.options.seed.slice(0, 40)}.json`,
    writeGameFile({ kind: 'replay', replay }),
  );

/** A game from other rules cannot be played back, but it can still be read. */
export function journalPage({ journal, outcome }: Replay, close: () => void): HTMLElement {
  const passages = [{ heading: t(`library.${outcome}`), lines: [t('replay.otherRules')] }, { lines: journal }];
  return readingPage(t('pause.journal'), close, passages);
}

/** Finished games, and the export and import of everything that is stored. */
export function libraryPage(
  watch: (replay: Replay) => void,
  titleOf: (game: string) => string,
  close: () => void,
): HTMLElement {
  const status = element('p', { className: 'page-status', role: 'status' });
  const confirmation = element('div', { className: 'page-row' });
  const list = element('ul', { className: 'page-list' });

  const row = (replay: Replay): HTMLElement => {
    const name = [titleOf(replay.game), t(`library.${replay.outcome}`), dateText(replay.finishedAt)].join(', ');
    const button = (key: string, press: (replay: Replay) => void): HTMLElement =>
      pageButton(t(key), () => press(replay), { ariaLabel: `${t(key)}: ${name}` });
    return element(
      'li',
      {},
      element('span', {}, name),
      button('library.watch', watch),
      button('library.export', exportReplay),
    );
  };

  const show = (message: string, ...buttons: HTMLElement[]): void => {
    const rows = replays.read().map(row);
    status.textContent = message;
    confirmation.replaceChildren(...buttons);
    list.replaceChildren(...(rows.length > 0 ? rows : [element('li', {}, t('library.noReplays'))]));
  };

  const attempt = (action: () => void): void => {
    try {
      action();
    } catch (error) {
      if (!(error instanceof FileError)) throw error;
      show(error.message);
    }
  };

  const adopt = (backup: Backup): void => {
    restore(backup);
    reloadSettings();
    show(t('library.imported'));
  };

  const open = (bytes: Uint8Array): void => {
    const file = readGameFile(bytes);
    if (file.kind === 'replay') {
      keepReplay(file.replay);
      show(t('library.replayAdded'));
      return;
    }
    const confirm = pageButton(t('library.confirm'), () => attempt(() => adopt(file.backup)), { className: 'go' });
    show(
      t('library.warning'),
      confirm,
      pageButton(t('cancel'), () => show('')),
    );
  };

  const picker = filePicker(t('library.import'), MAX_FILE_BYTES, (bytes) => attempt(() => open(bytes)), show);
  show('');
  return page(
    t('library.title'),
    close,
    element('h3', {}, t('library.data')),
    element('p', {}, t('library.about')),
    element(
      'div',
      { className: 'page-row' },
      pageButton(t('library.exportAll'), () => exportEverything()),
      ...picker,
    ),
    status,
    confirmation,
    element('h3', {}, t('library.replays')),
    list,
  );
}
