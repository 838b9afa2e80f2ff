const LIVE_LINES = 40;
const NOTICE_MS = 9000;

function addLine(regionId: string, text: string): HTMLElement {
  const line = document.createElement('p');
  line.textContent = text;
  document.getElementById(regionId)?.append(line);
  return line;
}

/** Tells the screen reader, and any host page, what just happened. */
export function announce(text: string): void {
  const region = addLine('journal', text).parentElement;
  if (region && region.childElementCount > LIVE_LINES) region.firstElementChild?.remove();
}

/** Takes lines back out of the journal, where the next person at the screen could read them. */
export function unsay(texts: readonly string[]): void {
  for (const line of document.querySelectorAll('#journal p')) if (texts.includes(line.textContent)) line.remove();
}

/** A visible message over whatever is on screen. */
export function notify(text: string): void {
  const line = addLine('notices', text);
  setTimeout(() => line.remove(), NOTICE_MS);
}

export interface Whereabouts {
  screen: string;
  game?: string;
  phase?: string;
  outcome?: string;
}

const ATTRIBUTES = ['screen', 'game', 'phase', 'outcome'] as const;
const watchers: ((where: Whereabouts) => void)[] = [];

/** The watcher is called on every redraw, whether or not anything has changed. */
export function watchWhereabouts(watcher: (where: Whereabouts) => void): void {
  watchers.push(watcher);
}

/** Shows on `<html>` where the game is, and to a screen reader as the page's heading. */
export function showWhereabouts(where: Whereabouts, heading: string): void {
  const { dataset } = document.documentElement;
  for (const name of ATTRIBUTES) {
    if (where[name] === undefined) delete dataset[name];
    else if (dataset[name] !== where[name]) dataset[name] = where[name];
  }
  const title = document.getElementById('heading');
  if (title && title.textContent !== heading) title.textContent = heading;
  for (const watcher of watchers) watcher(where);
}
