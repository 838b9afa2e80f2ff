import { silence } from '../sound';
import { loadScript, type Portal } from './portal';

interface SiteSettings {
  muteAudio: boolean;
}

declare const CrazyGames: {
  SDK: {
    environment: 'local' | 'crazygames' | 'disabled';
    init(): Promise<void>;
    game: {
      settings: SiteSettings;
      addSettingsChangeListener(listener: (settings: SiteSettings) => void): void;
      loadingStart(): void;
      loadingStop(): void;
      gameplayStart(): void;
      gameplayStop(): void;
    };
    ad: { requestAd(type: 'midgame', callbacks: Record<'adStarted' | 'adFinished' | 'adError', () => void>): void };
  };
};

export async function connectCrazyGames(): Promise<Portal | undefined> {
  await loadScript('https://sdk.crazygames.com/crazygames-sdk-v3.js');
  const { SDK } = CrazyGames;
  await SDK.init();
  if (SDK.environment === 'disabled') return undefined;
  const obey = ({ muteAudio }: SiteSettings): void => silence('portal', muteAudio);
  obey(SDK.game.settings);
  SDK.game.addSettingsChangeListener(obey);
  SDK.game.loadingStart();
  return {
    awaitsInput: false,
    loaded: () => SDK.game.loadingStop(),
    startPlay: () => SDK.game.gameplayStart(),
    stopPlay: () => SDK.game.gameplayStop(),
    showAd: (adStarted) =>
      new Promise((done) => SDK.ad.requestAd('midgame', { adStarted, adFinished: done, adError: () => done() })),
  };
}
