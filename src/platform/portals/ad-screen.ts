import { t } from '../language';
import { withLoadingBar } from '../loader';
import { silence } from '../sound';

/** What the page does round an ad. */
export interface AdScreen {
  /** While it is blocked, no control takes a press, and a bar shows. */
  block(isBlocked: boolean): void;
  mute(isMuted: boolean): void;
  /** Shows a button that gives the ad up, or with nothing takes it away. */
  offerWayOut(giveUp?: () => void): void;
}

export function adScreen(): AdScreen {
  let hideBar: (() => void) | undefined;
  let wayOut: HTMLElement | undefined;
  return {
    block(isBlocked) {
      document.getElementById('controls')?.toggleAttribute('inert', isBlocked);
      hideBar?.();
      if (isBlocked)
        void withLoadingBar(
          new Promise<void>((done) => {
            hideBar = done;
          }),
        );
    },
    mute: (isMuted) => silence('ad', isMuted),
    offerWayOut(onclick) {
      wayOut?.remove();
      if (!onclick) return;
      wayOut = Object.assign(document.createElement('button'), {
        id: 'give-up-ad',
        textContent: t('ads.giveUp'),
        onclick,
      });
      document.getElementById('notices')?.append(wayOut);
    },
  };
}
