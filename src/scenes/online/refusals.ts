import { t } from '../../platform/online-text';
import { REFUSALS } from '../../protocol/messages';
import { type Ending, OFFLINE } from '../../remote/table-client';

/** The table's own, as against a game's. */
export const WORDED_REFUSALS: readonly string[] = [...REFUSALS, OFFLINE];
/** After these a token leads nowhere. */
export const FINAL_ENDINGS: readonly Ending[] = ['removed', 'left', 'expired', 'no-such-table'];

export const refusalText = (refusal: string): string =>
  t(`refusals.${WORDED_REFUSALS.includes(refusal) ? refusal : 'not-now'}`);
