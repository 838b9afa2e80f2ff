/** What the game asks of a portal's SDK. `PortalVisit` keeps these calls in order. */
export interface Portal {
  /** True where play only counts from the player's first input. */
  awaitsInput: boolean;
  loaded(): void;
  startPlay(): void;
  stopPlay(): void;
  /** Settles when the ad is over or there is none. */
  showAd(onStart: () => void): Promise<void>;
}

/** Rejects when the script is blocked. The game never waits for it. */
export function loadScript(src: string): Promise<unknown> {
  return new Promise((onload, onerror) => {
    document.head.append(Object.assign(document.createElement('script'), { src, onload, onerror }));
  });
}
