import { loadScript, type Portal } from './portal';

declare const PokiSDK: {
  init(): Promise<void>;
  gameLoadingFinished(): void;
  gameplayStart(): void;
  gameplayStop(): void;
  commercialBreak(onStart: () => void): Promise<void>;
  rewardedBreak(onStart: () => void): Promise<boolean>;
  movePill(topPercent: number, topPx: number): void;
};

/** Puts Poki's badge in the very corner, so that the strip which `poki-pill.css` keeps free for it can be lower. */
async function raisePill(): Promise<void> {
  PokiSDK.movePill(0, 0);
  document.documentElement.classList.add('pill-raised');
  window.dispatchEvent(new Event('resize'));
}

export async function connectPoki(): Promise<Portal> {
  await loadScript('https://game-cdn.poki.com/scripts/v2/poki-sdk.js');
  // It rejects behind an ad blocker, and still wants the events.
  const hasStarted = await PokiSDK.init().then(
    () => true,
    () => false,
  );
  raisePill().catch(console.warn);
  return {
    awaitsInput: true,
    breaksOnResume: true,
    watchesFocus: false,
    hasAds: () => hasStarted,
    loaded: () => PokiSDK.gameLoadingFinished(),
    startPlay: () => PokiSDK.gameplayStart(),
    stopPlay: () => PokiSDK.gameplayStop(),
    showAd: async (kind, onStart) =>
      (await (kind === 'rewarded' ? PokiSDK.rewardedBreak(onStart) : PokiSDK.commercialBreak(onStart))) === true,
  };
}
