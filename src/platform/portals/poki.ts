import { loadScript, type Portal } from './portal';

declare const PokiSDK: {
  init(): Promise<void>;
  gameLoadingFinished(): void;
  gameplayStart(): void;
  gameplayStop(): void;
  commercialBreak(onStart: () => void): Promise<void>;
};

export async function connectPoki(): Promise<Portal> {
  await loadScript('https://game-cdn.poki.com/scripts/v2/poki-sdk.js');
  // It rejects behind an ad blocker, and still wants the events.
  await PokiSDK.init().catch(() => undefined);
  return {
    awaitsInput: true,
    loaded: () => PokiSDK.gameLoadingFinished(),
    startPlay: () => PokiSDK.gameplayStart(),
    stopPlay: () => PokiSDK.gameplayStop(),
    showAd: async (onStart) => PokiSDK.commercialBreak(onStart),
  };
}
