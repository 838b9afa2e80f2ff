import { t } from '../platform/language';
import { element, pageButton } from './elements';

async function handOver(text: string): Promise<'shared' | 'copied' | 'byHand'> {
  try {
    if (navigator.share && matchMedia('(pointer: coarse)').matches) {
      await navigator.share({ text });
      return 'shared';
    }
    await navigator.clipboard.writeText(text);
    return 'copied';
  } catch {
    return 'byHand';
  }
}

/** Buttons that share or copy a text each. Where a frame forbids both, the text is there to be selected. */
export function sharing(offers: readonly { label: string; text: string }[]): HTMLElement {
  const status = element('p', { className: 'page-status', role: 'status' });
  const shown = element('pre', { className: 'share-text' }, offers[0]?.text ?? '');
  const buttons = offers.map(({ label, text }) =>
    pageButton(label, async () => {
      shown.textContent = text;
      const way = await handOver(text);
      status.textContent = t(`share.${way}`);
      if (way === 'byHand') getSelection()?.selectAllChildren(shown);
    }),
  );
  return element('div', {}, shown, element('div', { className: 'page-row' }, ...buttons, status));
}
