const CORNER_PIXELS = 72;
const LONG_PRESS_MS = 3000;

/** Chromium's keyboard lock, which keeps a tap on Escape from leaving fullscreen. */
type LockingNavigator = Navigator & { keyboard?: { lock?(): Promise<void> } };

/** A frame or a browser may forbid any of these; the stand runs without. */
async function whereAllowed(attempt: () => unknown): Promise<void> {
  try {
    await attempt();
  } catch {
    return;
  }
}

const isInAField = ({ target }: Event): boolean => target instanceof HTMLInputElement && target.type === 'url';

function refuseBrowserGestures(): void {
  const refuse = (event: Event): void => {
    if (!isInAField(event)) event.preventDefault();
  };
  for (const type of ['contextmenu', 'selectstart', 'dragstart', 'dragover', 'drop', 'gesturestart', 'auxclick'])
    window.addEventListener(type, refuse);
  window.addEventListener('wheel', (event) => event.ctrlKey && event.preventDefault(), { passive: false });
  window.addEventListener('keydown', (event) => {
    const isShortcut = event.ctrlKey || event.metaKey || event.altKey || /^(F\d+|Browser.+)$/.test(event.key);
    if (isShortcut) refuse(event);
  });
}

function stayAwake(): () => void {
  let lock: WakeLockSentinel | undefined;
  const ask = (): void =>
    void whereAllowed(async () => {
      if (document.hidden || (lock && !lock.released)) return;
      lock = await navigator.wakeLock.request('screen');
    });
  document.addEventListener('visibilitychange', ask);
  ask();
  return ask;
}

/** Back lands on a second entry of this page. Browsers only honour one that was added after a gesture. */
function guardHistory(): void {
  if (history.state !== 'stand') history.pushState('stand', '');
}

/** Keeps a visitor on this page, at this size, with the screen lit. */
export function lockDown(): void {
  document.documentElement.dataset.mode = 'stand';
  refuseBrowserGestures();
  const wake = stayAwake();
  window.addEventListener('popstate', () => void whereAllowed(guardHistory));
  window.addEventListener('click', () => {
    wake();
    void whereAllowed(guardHistory);
    if (document.fullscreenElement || !document.fullscreenEnabled) return;
    void whereAllowed(async () => {
      await document.documentElement.requestFullscreen({ navigationUI: 'hide' });
      await (navigator as LockingNavigator).keyboard?.lock?.();
    });
  });
}

export function onAnyInput(hear: () => void): void {
  for (const type of ['pointerdown', 'pointermove', 'keydown', 'input', 'click'])
    window.addEventListener(type, hear, true);
}

export function onLongPressInCorner(hear: () => void): void {
  let timer: ReturnType<typeof setTimeout> | undefined;
  const isInCorner = ({ clientX, clientY }: PointerEvent): boolean =>
    Math.min(clientX, innerWidth - clientX) < CORNER_PIXELS && Math.min(clientY, innerHeight - clientY) < CORNER_PIXELS;
  const cancel = (): void => clearTimeout(timer);
  window.addEventListener('pointerdown', (event) => {
    cancel();
    if (isInCorner(event)) timer = setTimeout(hear, LONG_PRESS_MS);
  });
  window.addEventListener('pointermove', (event) => isInCorner(event) || cancel());
  for (const type of ['pointerup', 'pointercancel']) window.addEventListener(type, cancel);
}
