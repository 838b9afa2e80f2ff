const CORNER_PIXELS = 72;
const LONG_PRESS_MS = 3000;
const OPERATOR_KEY = 'F2';
const PICKING_MS = 250;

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

const isInAField = ({ target }: Event): boolean =>
  target instanceof HTMLInputElement && ['url', 'text'].includes(target.type);

let isPickingFile = false;

/** The page hears no input while the system's file picker is open. */
function watchFilePicker(): void {
  const note = ({ target, type }: Event): void => {
    isPickingFile = type === 'click' && target instanceof HTMLInputElement && target.type === 'file';
  };
  for (const type of ['click', 'change', 'cancel', 'pointerdown', 'keydown']) window.addEventListener(type, note, true);
}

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
  watchFilePicker();
  const wake = stayAwake();
  window.addEventListener('popstate', () => void whereAllowed(guardHistory));
  window.addEventListener('click', () => {
    wake();
    void whereAllowed(guardHistory);
    // Going fullscreen would use up the press that the file picker needs.
    if (isPickingFile || document.fullscreenElement || !document.fullscreenEnabled) return;
    void whereAllowed(async () => {
      await document.documentElement.requestFullscreen({ navigationUI: 'hide' });
      await (navigator as LockingNavigator).keyboard?.lock?.();
    });
  });
}

/** An open file picker counts as input for as long as it is open. */
export function onAnyInput(hear: () => void): void {
  for (const type of ['pointerdown', 'pointermove', 'keydown', 'input', 'click'])
    window.addEventListener(type, hear, true);
  setInterval(() => isPickingFile && hear(), PICKING_MS);
}

/** On a keyboard, holding the operator's key does the same. */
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
  window.addEventListener('keydown', ({ key, repeat }) => {
    if (repeat) return;
    cancel();
    if (key === OPERATOR_KEY) timer = setTimeout(hear, LONG_PRESS_MS);
  });
  for (const type of ['pointerup', 'pointercancel', 'keyup', 'blur']) window.addEventListener(type, cancel);
}
