import { watchLocation } from '../app-location';
import { adScreen } from './ad-screen';
import { connectPortal } from './build';
import { type Occasion, PortalVisit } from './visit';

let visit: PortalVisit | undefined;

/** With a blocked SDK, it changes nothing. */
export function joinPortal(pauseGame: () => void): void {
  const joined = new PortalVisit(adScreen(), pauseGame);
  visit = joined;
  watchLocation((where) => joined.follow(where));
  for (const type of ['pointerdown', 'keydown']) window.addEventListener(type, (event) => joined.hear(event), true);
  window.addEventListener('blur', () => joined.loseFocus());
  document.addEventListener('visibilitychange', () => joined.loseFocus());
  connectPortal()
    .then((portal) => portal && joined.connect(portal))
    .catch(() => undefined);
}

/** Runs `start` at once, or after the portal's ad. */
export function afterAnyAd(start: () => void, occasion: Occasion = 'level'): void {
  if (visit) visit.beforePlay(start, occasion);
  else start();
}

/** Whether this loss may be offered a rewarded ad. */
export const claimRewardOffer = (): boolean => visit?.claimRewardOffer() ?? false;

export const showRewardedAd = async (): Promise<boolean> => visit?.showRewardedAd() ?? false;
