import type { Page } from 'playwright-core';

/** What a stand-in SDK leaves on the page for a test. */
export interface StandIn {
  calls: string[];
  /** Calls that the portal's rules forbid. */
  breaches: string[];
  beginAd(): void;
  endAd(): void;
  muteSite(muteAudio: boolean): void;
}

declare global {
  var standIn: StandIn;
  var soundStates: () => string[];
}

/** Runs in the page in place of either SDK, so it may use nothing from outside itself. */
function install(portal: 'crazygames' | 'poki', isRefusing: boolean): void {
  const MAY_FOLLOW: Record<string, string[]> = {
    init: [''],
    loadingStart: ['init'],
    loaded: [portal === 'poki' ? 'init' : 'loadingStart'],
    start: ['loaded', 'stop', 'adOver'],
    stop: ['start'],
    ad: ['stop', 'adOver'],
  };
  const idle = (): void => undefined;
  const own: StandIn = { calls: [], breaches: [], beginAd: idle, endAd: idle, muteSite: idle };
  let isReady = false;
  const call = (name: string) => (): void => {
    const last = own.calls.at(-1) ?? '';
    if (!MAY_FOLLOW[name]?.includes(last) || isReady === (name === 'init')) own.breaches.push(`${name} after ${last}`);
    own.calls.push(name);
  };
  const init = async (): Promise<void> => {
    call('init')();
    await null;
    isReady = true;
    if (isRefusing && portal === 'poki') throw new Error('An ad blocker.');
  };
  const requestAd = (begin: () => void, end: () => void): void => {
    call('ad')();
    own.beginAd = begin;
    own.endAd = () => {
      own.calls.push('adOver');
      end();
    };
  };
  const play = { gameplayStart: call('start'), gameplayStop: call('stop') };
  const PokiSDK = {
    ...play,
    init,
    gameLoadingFinished: call('loaded'),
    commercialBreak: (begin: () => void) => new Promise<void>((end) => requestAd(begin, end)),
  };
  const SDK = {
    init,
    environment: isRefusing ? 'disabled' : 'crazygames',
    game: {
      ...play,
      loadingStart: call('loadingStart'),
      loadingStop: call('loaded'),
      settings: { muteAudio: false },
      addSettingsChangeListener: (listener: (settings: object) => void) => {
        own.muteSite = (muteAudio) => listener({ muteAudio });
      },
    },
    ad: {
      requestAd: (_: string, on: Record<'adStarted' | 'adFinished', () => void>) =>
        requestAd(on.adStarted, on.adFinished),
    },
  };
  Object.assign(globalThis, { standIn: own }, portal === 'poki' ? { PokiSDK } : { CrazyGames: { SDK } });
}

export const SDK_ADDRESSES = {
  crazygames: 'https://sdk.crazygames.com/crazygames-sdk-v3.js',
  poki: 'https://game-cdn.poki.com/scripts/v2/poki-sdk.js',
};

/** `refusing` is Poki's failed `init`, and CrazyGames' disabled environment. */
export type SdkState = 'working' | 'refusing' | 'blocked';

/** Answers every outside request inside the browser, so that none leaves the machine. */
export async function standInForSdks(page: Page, state: SdkState): Promise<void> {
  await page.context().route(
    ({ hostname }) => hostname !== '127.0.0.1',
    (route) => {
      const [portal] = Object.entries(SDK_ADDRESSES).find(([, address]) => address === route.request().url()) ?? [];
      if (!portal || state === 'blocked') return route.abort();
      return route.fulfill({
        contentType: 'text/javascript',
        body: `(${install})('${portal}', ${state === 'refusing'})`,
      });
    },
  );
}

/** Gives every frame `soundStates()`, the state of each audio context that it has made. */
export async function listenToSound(page: Page): Promise<void> {
  await page.addInitScript(() => {
    const made: AudioContext[] = [];
    globalThis.soundStates = () => made.map(({ state }) => state);
    globalThis.AudioContext = class extends AudioContext {
      constructor() {
        super();
        made.push(this);
      }
    };
  });
}
