import { videoIcon } from '../../assets/art/ui/video-icon';
import { replayOf } from '../../match/replay';
import { lastEncounterOf } from '../../match/retry';
import { t } from '../../platform/language';
import { claimRewardOffer, showRewardedAd } from '../../platform/portals';
import { toast } from '../../platform/toast';
import type { Save } from '../../progress/saves';
import type { Dialog } from '../widgets/dialog';
import type { ActiveMatch } from './active-match';

/** For a lost game, where a rewarded ad can be had: its last boss or room once more. The loss stays in the records. */
export function retryOffer(
  { game: { module }, table, isRetry }: ActiveMatch,
  retry: (save: Save) => void,
  close: () => void,
): Dialog | undefined {
  const { host, screen } = table;
  const isEligible =
    screen.outcome === 'lost' && !screen.isSpectating && !isRetry && !module.isPractice?.(host.options);
  if (!isEligible || !module.encounterOf) return undefined;
  const savedAt = new Date().toISOString();
  const checkpoint = lastEncounterOf(module.game, replayOf(host, [], savedAt), module.encounterOf);
  if (!checkpoint || !claimRewardOffer()) return undefined;
  const watch = async (): Promise<void> => {
    const isWatched = await showRewardedAd();
    toast(t(isWatched ? 'ads.earned' : 'ads.none'));
    if (isWatched) retry({ checkpoint, journal: [...screen.journal, t('ads.earned')], savedAt, isRetry: true });
    else close();
  };
  // The portals want the way without an ad first, and alike in size and colour; the other is never green.
  return {
    key: 'retry-offer',
    title: t('ads.title'),
    text: t('ads.offer'),
    choices: [
      { key: 'no-ad', label: t('ads.decline'), advances: true, press: close },
      { key: 'watch-ad', label: t('ads.watch'), art: videoIcon(36), press: () => void watch() },
    ],
  };
}
