import { t } from '../platform/language';
import { element, pageButton } from './elements';
import './update-offer.css';

/** A button in the corner, which the player is free to ignore. */
export function offerUpdate(accept: (() => void) | undefined): void {
  const shown = document.getElementById('update');
  if (!accept) shown?.remove();
  else if (!shown)
    document.getElementById('controls')?.append(element('div', { id: 'update' }, pageButton(t('update'), accept)));
}
