import { t } from '../platform/language';
import { element, page, pageButton } from './elements';

export interface FaultActions {
  resume(): void;
  exportAll(): void;
  leave(): void;
}

/** Plain HTML, so that it shows even when the canvas is what broke. */
export function faultPage(error: unknown, { resume, exportAll, leave }: FaultActions): HTMLElement {
  const buttons = [
    pageButton(t('pause.resume'), resume, { className: 'go' }),
    pageButton(t('library.export'), exportAll),
    pageButton(t('toTitle'), leave),
  ];
  return page(
    t('fault.title'),
    resume,
    element('p', {}, t('fault.text')),
    element('div', { className: 'page-row' }, ...buttons),
    element('p', { className: 'page-status' }, String(error).slice(0, 300)),
  );
}

/** A browser may remember that a script failed to load, so only loading the page again is sure to ask anew. */
export function retryPage(close: () => void): HTMLElement {
  const retry = pageButton(t('fault.retry'), () => location.reload(), { className: 'go' });
  return page(
    t('fault.title'),
    close,
    element('p', {}, t('loadFailed')),
    element('div', { className: 'page-row' }, retry),
  );
}
