import { silence } from '../sound';
import { type AdKind, loadScript, type Portal } from './portal';

interface SiteSettings {
  muteAudio: boolean;
}

interface AdCallbacks {
  adStarted(): void;
  adFinished(): void;
  adError(error?: { code?: string }): void;
}

/** The errors that every later request of this visit would get too. */
const LASTING_ERRORS = ['adsDisabledBasicLaunch', 'adblock'];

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
    ad: { requestAd(type: AdKind, callbacks: AdCallbacks): void; hasAdblock(): Promise<boolean> };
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
  let hasAds = true;
  const lookForBlocker = async (): Promise<void> => {
    if (await SDK.ad.hasAdblock()) hasAds = false;
  };
  lookForBlocker().catch(console.warn);
  return {
    awaitsInput: false,
    breaksOnResume: false,
    watchesFocus: true,
    hasAds: () => hasAds,
    loaded: () => SDK.game.loadingStop(),
    startPlay: () => SDK.game.gameplayStart(),
    stopPlay: () => SDK.game.gameplayStop(),
    showAd: (kind, adStarted) =>
      new Promise((done) =>
        SDK.ad.requestAd(kind, {
          adStarted,
          adFinished: () => done(true),
          adError: (error) => {
            if (LASTING_ERRORS.includes(error?.code ?? '')) hasAds = false;
            done(false);
          },
        }),
      ),
  };
}
