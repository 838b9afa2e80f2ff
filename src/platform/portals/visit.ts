import type { AppLocation } from '../app-location';
import type { AdScreen } from './ad-screen';
import type { AdKind, Portal } from './portal';

/** After this long with no word from the SDK, the player may give the ad up. Nothing starts by itself. */
export const AD_PATIENCE_MS = 30_000;

/** An SDK's fault is never the game's. */
function tolerate(call: () => void): void {
  try {
    call();
  } catch (error) {
    console.warn(error);
  }
}

/** `resume` is leaving the pause menu; `level` is any other way into play: a game, a quest, a retry, the next boss. */
export type Occasion = 'level' | 'resume';

/** Tells a portal's SDK, whenever it turns up, where the player is; and fits its ads between stretches of play. */
export class PortalVisit {
  private portal: Portal | undefined;
  private screen: string | undefined;
  private readonly told = { loaded: false, playing: false };
  private hasInput = false;
  /** The window has lost the focus, and had no input since. */
  private isAway = false;
  /** There has been play since the last ad or offer of one, so ads never come first, nor two in a row. */
  private isBreakDue = false;
  private wasLastLossOffered = false;
  /** The SDK has yet to answer a request, and is told nothing until it does. */
  private isAdPending = false;
  private isBlocked = false;

  constructor(
    private readonly page: AdScreen,
    private readonly pauseGame: () => void,
  ) {}

  connect(portal: Portal): void {
    this.portal = portal;
    this.report();
  }

  follow({ screen }: AppLocation): void {
    this.screen = screen;
    this.report();
  }

  /** Sees every key and press before the game does. */
  hear(event: Event): void {
    if (this.isBlocked && event.type === 'keydown') event.stopImmediatePropagation();
    this.hasInput = true;
    this.isAway = false;
    this.report();
  }

  loseFocus(): void {
    this.isAway = true;
  }

  /** Goes into play, after a break if one is due. */
  beforePlay(start: () => void, occasion: Occasion): void {
    const { portal } = this;
    if (this.isBlocked) return;
    const isWanted = portal && (occasion === 'level' || portal.breaksOnResume);
    if (isWanted && this.isBreakDue && !this.isAdPending) void this.showAd(portal, 'midgame').then(start);
    else start();
  }

  /** Asked once for each loss. CrazyGames allows no offer at every loss, and no break after one. */
  claimRewardOffer(): boolean {
    const isOffered = !this.wasLastLossOffered && !this.isAdPending && (this.portal?.hasAds() ?? false);
    this.wasLastLossOffered = isOffered;
    if (isOffered) this.isBreakDue = false;
    return isOffered;
  }

  /** True once the ad has been watched. */
  async showRewardedAd(): Promise<boolean> {
    return this.portal !== undefined && !this.isAdPending && this.showAd(this.portal, 'rewarded');
  }

  private showAd(portal: Portal, kind: AdKind): Promise<boolean> {
    const { page } = this;
    this.tell(portal, false);
    this.isBreakDue = false;
    this.isAdPending = true;
    this.block(true);
    return new Promise((goOn) => {
      let isOver = false;
      const stopWaiting = (): void => {
        clearTimeout(patience);
        page.offerWayOut();
      };
      const giveUp = (): void => {
        stopWaiting();
        this.block(false);
        goOn(false);
      };
      const patience = setTimeout(() => page.offerWayOut(giveUp), AD_PATIENCE_MS);
      const begin = (): void => {
        if (isOver) return;
        stopWaiting();
        // One that was given up finds a game going.
        if (!this.isBlocked) this.pauseGame();
        this.block(true);
        page.mute(true);
      };
      const end = (isWatched: boolean): void => {
        isOver = true;
        stopWaiting();
        page.mute(false);
        this.block(false);
        this.isAdPending = false;
        goOn(isWatched);
        this.report();
      };
      portal.showAd(kind, begin).then(end, () => end(false));
    });
  }

  private block(isBlocked: boolean): void {
    this.isBlocked = isBlocked;
    this.page.block(isBlocked);
  }

  private report(): void {
    const { portal, told, screen } = this;
    if (!portal || screen === undefined || this.isAdPending) return;
    if (!told.loaded) tolerate(portal.loaded);
    told.loaded = true;
    if (screen === 'paused' && this.isAway && portal.watchesFocus) return;
    this.tell(portal, screen === 'playing' && (this.hasInput || !portal.awaitsInput));
  }

  private tell(portal: Portal, isPlaying: boolean): void {
    if (isPlaying === this.told.playing) return;
    this.told.playing = isPlaying;
    this.isBreakDue ||= isPlaying;
    tolerate(isPlaying ? portal.startPlay : portal.stopPlay);
  }
}
