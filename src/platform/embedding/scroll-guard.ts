/** Which way each key scrolls; 0 is sideways, which no page of the game does. */
const SCROLL_KEYS: Record<string, number> = {
  ArrowUp: -1,
  PageUp: -1,
  Home: -1,
  ArrowDown: 1,
  PageDown: 1,
  End: 1,
  ' ': 1,
  ArrowLeft: 0,
  ArrowRight: 0,
};
const TYPING_KEYS = [' ', 'ArrowLeft', 'ArrowRight', 'Home', 'End'];

/** True when the target lies in something of the game's own that can scroll further that way. */
function hasRoom(target: EventTarget | null, direction: number): boolean {
  for (let box = target instanceof Element ? target : null; box; box = box.parentElement) {
    const room = direction < 0 ? box.scrollTop : box.scrollHeight - box.clientHeight - box.scrollTop;
    if (direction !== 0 && room >= 1 && /auto|scroll/.test(getComputedStyle(box).overflowY)) return true;
  }
  return false;
}

function usesKey(target: EventTarget | null, key: string): boolean {
  if (!(target instanceof Element)) return false;
  if (target.matches('select, [type=range], [type=radio], [type=number]')) return true;
  if (target.matches('input, textarea')) return TYPING_KEYS.includes(key);
  return key === ' ' && target.matches('button, summary');
}

/** A browser hands to the host page any scrolling that the frame has no use for. This keeps it. */
export function guardScrolling(): void {
  const active = { passive: false, capture: true };
  const keep = (event: Event, ...directions: number[]): void => {
    if (event.cancelable && !directions.some((direction) => hasRoom(event.target, direction))) event.preventDefault();
  };
  // With Ctrl, the wheel zooms.
  window.addEventListener('wheel', (event) => event.ctrlKey || keep(event, event.deltaY), active);
  window.addEventListener('touchmove', (event) => keep(event, -1, 1), active);
  window.addEventListener(
    'keydown',
    (event) => {
      const direction = event.key === ' ' && event.shiftKey ? -1 : SCROLL_KEYS[event.key];
      if (direction !== undefined && !event.altKey && !usesKey(event.target, event.key)) keep(event, direction);
    },
    active,
  );
}
