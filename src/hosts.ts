import { offerUpdate } from './pages/update-offer';
import { joinParent } from './platform/embedding';
import { keepOffline } from './platform/offline';
import { joinPortal } from './platform/portals';
import { HAS_SDK, IS_PORTAL } from './platform/portals/build';

/** Ties the game to whatever is round it: a parent page, a portal, the browser's offline store. */
export function joinHosts(send: (event: 'pause' | 'resume') => void): void {
  joinParent(send);
  if (HAS_SDK) joinPortal(() => send('pause'));
  if (!IS_PORTAL) keepOffline(offerUpdate);
}
