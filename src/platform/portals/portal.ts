/** What the game asks of a portal's SDK. `PortalVisit` keeps these calls in order. */
export interface Portal {
  /** True where play only counts from the player's first input. */
  awaitsInput: boolean;
  /** True where leaving the pause menu is a moment for an ad. */
  breaksOnResume: boolean;
  /** True where the portal itself notices that the player has gone elsewhere, and must not be told. */
  watchesFocus: boolean;
  /** False once it is known that no ad can come. */
  hasAds(): boolean;
  loaded(): void;
  startPlay(): void;
  stopPlay(): void;
  /** Settles when the ad is over or there is none. A rewarded one gives true if it has earned its reward. */
  showAd(kind: AdKind, onStart: () => void): Promise<boolean>;
}

export type AdKind = 'midgame' | 'rewarded';

/** Rejects when the script is blocked. The game never waits for it. */
export function loadScript(src: string): Promise<unknown> {
  return new Promise((onload, onerror) => {
    document.head.append(Object.assign(document.createElement('script'), { src, onload, onerror }));
  });
}
