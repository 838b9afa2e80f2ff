import type { Page } from 'playwright-core';

/** What a stand-in SDK leaves on the page for a test. */
export interface StandIn {
  calls: string[];
  /** What the game did that the portal's rules forbid. */
  breaches: string[];
  beginAd(): void;
  /** With one of CrazyGames' error codes, the ad fails or is cut short. */
  endAd(error?: string): void;
  muteSite(muteAudio: boolean): void;
  /** The controls that Poki's mobile badge lies over. */
  underPill(): string[];
}

declare global {
  var standIn: StandIn;
  var soundStates: () => string[];
}

/** Runs in the page in place of either SDK, so it may use nothing from outside itself. */
function install(portal: 'crazygames' | 'poki', state: SdkState): void {
  const isPoki = portal === 'poki';
  // Nothing may follow `ad` or `rewarded`, until the stand-in itself says `adOver`.
  const MAY_FOLLOW: Record<string, string[]> = {
    init: [''],
    loadingStart: ['init'],
    loaded: [isPoki ? 'init' : 'loadingStart'],
    start: ['loaded', 'stop', 'adOver'],
    stop: ['start'],
    ad: ['stop'],
    rewarded: ['stop'],
  };
  /** The presses that head into play. For CrazyGames, Resume is navigation. */
  const INTO_PLAY = new RegExp(
    `^(start|again|next|proceed|continue|endless|(quest|test):.*${isPoki ? '|resume' : ''})$`,
  );
  const { dataset } = document.documentElement;
  const idle = (): void => undefined;
  let pillTop = 24;
  const underPill = (): string[] => {
    const [width, height] = innerWidth < 1211 ? [46, 62] : [92, 64];
    return [...document.querySelectorAll<HTMLElement>('#controls :is(button, input, select)')]
      .filter((control) => {
        const { left, top, bottom } = control.getBoundingClientRect();
        return bottom > top && left < width && top < pillTop + height && bottom > pillTop;
      })
      .map((control) => control.dataset.key ?? control.outerHTML);
  };
  const own: StandIn = { calls: [], breaches: [], beginAd: idle, endAd: idle, muteSite: idle, underPill };
  const forbid = (isBreach: boolean, what: string): void => {
    if (isBreach) own.breaches.push(what);
  };
  let isReady = false;
  /** The control last pressed, since the window last lost the focus. */
  let pressed: string | undefined;
  let hasSeenOffer = false;
  /** Where the game stood when the pending ad was asked for. */
  let held: string | undefined;
  const place = (): string => [dataset.screen, dataset.phase, dataset.seed].join();
  addEventListener(
    'pointerdown',
    ({ target }) => {
      pressed = (target as HTMLElement).dataset.key ?? '';
    },
    true,
  );
  addEventListener('blur', () => {
    pressed = undefined;
  });
  new MutationObserver(() => {
    forbid(held !== undefined && held !== place() && dataset.screen === 'playing', 'play under a pending ad');
    hasSeenOffer ||= document.querySelector('[data-key="watch-ad"]') !== null;
  }).observe(document.documentElement, { attributes: true, childList: true, subtree: true });

  /** The game hears a press before the stand-in does. */
  const isInInput = (): boolean => window.event?.type === 'pointerdown';
  const call = (name: string) => (): void => {
    const last = own.calls.at(-1) ?? '';
    forbid(!MAY_FOLLOW[name]?.includes(last) || isReady === (name === 'init'), `${name} after ${last}`);
    forbid(!isPoki && name === 'stop' && pressed === undefined && !isInInput(), 'stop on lost focus');
    own.calls.push(name);
    if (name === 'start') hasSeenOffer = false;
    if (name === 'init') return;
    if (state === 'broken' || (state === 'refusing' && !isPoki)) throw new Error('The SDK is out of order.');
  };
  const init = async (): Promise<void> => {
    call('init')();
    await null;
    isReady = true;
    if (state === 'refusing' && isPoki) throw new Error('An ad blocker.');
  };
  const requestAd = (name: 'ad' | 'rewarded', begin: () => void, end: (error?: string) => void): void => {
    call(name)();
    forbid(name === 'ad' ? !INTO_PLAY.test(pressed ?? '') : pressed !== 'watch-ad', `${name} on a press of ${pressed}`);
    forbid(!isPoki && name === 'ad' && hasSeenOffer, 'a break after a rewarded offer');
    held = place();
    own.beginAd = begin;
    own.endAd = (error) => {
      held = undefined;
      own.calls.push('adOver');
      end(error);
    };
  };
  const play = { gameplayStart: call('start'), gameplayStop: call('stop') };
  const PokiSDK = {
    ...play,
    init,
    gameLoadingFinished: call('loaded'),
    commercialBreak: (begin: () => void) => new Promise<void>((end) => requestAd('ad', begin, () => end())),
    rewardedBreak: (begin: () => void) => new Promise((end) => requestAd('rewarded', begin, (error) => end(!error))),
    movePill: (topPercent: number, topPx: number) => {
      forbid(!(isReady && topPercent >= 0 && topPercent <= 50), `movePill(${topPercent}, ${topPx})`);
      pillTop = (innerHeight * topPercent) / 100 + topPx;
    },
  };
  const SDK = {
    init,
    environment: state === 'refusing' ? 'disabled' : 'crazygames',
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
      hasAdblock: async () => false,
      requestAd(type: string, on: { adStarted(): void; adFinished(): void; adError(error: object): void }) {
        forbid(!['midgame', 'rewarded'].includes(type), `an ad of type ${type}`);
        requestAd(type === 'rewarded' ? type : 'ad', on.adStarted, (code) =>
          code ? on.adError({ code, message: code }) : on.adFinished(),
        );
      },
    },
  };
  Object.assign(globalThis, { standIn: own }, isPoki ? { PokiSDK } : { CrazyGames: { SDK } });
}

export const SDK_ADDRESSES = {
  crazygames: 'https://sdk.crazygames.com/crazygames-sdk-v3.js',
  poki: 'https://game-cdn.poki.com/scripts/v2/poki-sdk.js',
};

/** `refusing` is Poki's failed `init`, and CrazyGames' disabled environment. A `broken` one throws at every event. */
export type SdkState = 'working' | 'refusing' | 'broken' | 'blocked';

/** Answers every outside request inside the browser, so that none leaves the machine. */
export async function standInForSdks(page: Page, state: SdkState): Promise<void> {
  await page.context().route(
    ({ hostname }) => hostname !== '127.0.0.1',
    (route) => {
      const [portal] = Object.entries(SDK_ADDRESSES).find(([, address]) => address === route.request().url()) ?? [];
      if (!portal || state === 'blocked') return route.abort();
      return route.fulfill({
        contentType: 'text/javascript',
        body: `(${install})('${portal}', '${state}')`,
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
