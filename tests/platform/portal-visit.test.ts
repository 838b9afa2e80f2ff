import { afterEach, beforeEach, expect, it, vi } from 'vitest';
import type { Portal } from '../../src/platform/portals/portal';
import { AD_PATIENCE_MS, PortalVisit } from '../../src/platform/portals/visit';

beforeEach(() => void vi.useFakeTimers());
afterEach(() => void vi.useRealTimers());

/** A visit that has been through these screens. `calls` has what the SDK and the game were told. */
function visitOf(screens: string[], traits: Partial<Portal> = {}) {
  const calls: string[] = [];
  const note = (name: string) => () => void calls.push(name);
  const ad = { begin: (): void => undefined, end: (_: boolean): void => undefined };
  const page = { isBlocked: false, isMuted: false, giveUp: undefined as (() => void) | undefined };
  const visit = new PortalVisit(
    {
      block: (isBlocked) => Object.assign(page, { isBlocked }),
      mute: (isMuted) => Object.assign(page, { isMuted }),
      offerWayOut: (giveUp) => Object.assign(page, { giveUp }),
    },
    note('pause'),
  );
  visit.connect({
    awaitsInput: false,
    breaksOnResume: false,
    watchesFocus: false,
    hasAds: () => true,
    loaded: () => undefined,
    startPlay: note('start'),
    stopPlay: note('stop'),
    showAd: (kind, begin) => {
      calls.push(kind);
      return new Promise((end) => Object.assign(ad, { begin, end }));
    },
    ...traits,
  });
  for (const screen of screens) visit.follow({ screen });
  const play = (): void => {
    calls.push('play');
    visit.follow({ screen: 'playing' });
  };
  const told = async (ms = 0): Promise<string> => {
    await vi.advanceTimersByTimeAsync(ms);
    return calls.join(' ');
  };
  return { visit, ad, page, play, told };
}

it('takes no break before the first play', async () => {
  const { visit, play, told } = visitOf(['title']);
  visit.beforePlay(play, 'level');
  expect(await told()).toBe('play start');
});

it('stops play before a break in the middle of a game, and starts nothing however long the ad is pending', async () => {
  const { visit, ad, page, play, told } = visitOf(['playing']);
  visit.beforePlay(play, 'level');
  visit.beforePlay(play, 'level');
  visit.follow({ screen: 'playing' });
  expect(await told(3_600_000)).toBe('start stop midgame');
  expect(page).toMatchObject({ isBlocked: true, isMuted: false });
  ad.begin();
  expect(page).toEqual({ isBlocked: true, isMuted: true, giveUp: undefined });
  ad.end(true);
  expect(await told()).toBe('start stop midgame start play');
  expect(page).toMatchObject({ isBlocked: false, isMuted: false });
});

it('goes on when the request fails', async () => {
  const { visit, play, told } = visitOf(['playing', 'result'], { showAd: () => Promise.reject(new Error('No ad.')) });
  visit.beforePlay(play, 'level');
  expect(await told()).toBe('start stop play start');
});

it('lets the player give up a silent SDK, asks it no more, and pauses if its ad comes after all', async () => {
  const { visit, ad, page, play, told } = visitOf(['playing', 'result']);
  visit.beforePlay(play, 'level');
  await told(AD_PATIENCE_MS - 1);
  expect(page.giveUp).toBeUndefined();
  await told(1);
  page.giveUp?.();
  expect(await told()).toBe('start stop midgame play');
  visit.beforePlay(play, 'level');
  expect([page.isBlocked, visit.claimRewardOffer()]).toEqual([false, false]);
  ad.begin();
  expect(await told()).toBe('start stop midgame play play pause');
  expect(page).toMatchObject({ isBlocked: true, isMuted: true });
});

it.each([
  [true, 'start stop midgame'],
  [false, 'start stop play start'],
])('breaks on resuming only where the portal asks (%s)', async (breaksOnResume, calls) => {
  const { visit, play, told } = visitOf(['playing', 'paused'], { breaksOnResume });
  visit.beforePlay(play, 'resume');
  expect(await told()).toBe(calls);
});

it('keeps a pause for lost focus from a portal that watches it, until the player is back', async () => {
  const { visit, told } = visitOf(['playing'], { watchesFocus: true });
  visit.loseFocus();
  visit.follow({ screen: 'paused' });
  expect(await told()).toBe('start');
  visit.hear(new Event('pointerdown'));
  expect(await told()).toBe('start stop');
});

it('offers a reward at every other loss, with no break after the offer, and never without ads', async () => {
  const { visit, play, told } = visitOf(['playing', 'result']);
  expect([1, 2, 3].map(() => visit.claimRewardOffer())).toEqual([true, false, true]);
  visit.beforePlay(play, 'level');
  expect(await told()).toBe('start stop play start');
  expect(visitOf(['playing', 'result'], { hasAds: () => false }).visit.claimRewardOffer()).toBe(false);
});
