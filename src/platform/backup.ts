import { type Backup, FileError } from './files';
import { seal, unseal } from './formats';
import { shelf } from './shelf';
import { DAMAGED, PREVIOUS } from './storage';

/** Everything stored, as it is stored: damaged texts and those of newer versions too. */
export function backUp(): Backup {
  const items = shelf.names().flatMap((name) => {
    const text = shelf.get(name) ?? shelf.stored(name);
    return text === null ? [] : [{ name, text }];
  });
  return { items };
}

/** Lists, such as dungeons and replays, gain the entries that they lack. Anything else is replaced. */
function merged(name: string, incoming: unknown): string {
  const present = unseal(name, shelf.get(name) ?? '');
  if (present.kind !== 'sound' || !Array.isArray(present.data) || !Array.isArray(incoming)) return seal(incoming);
  const byText = new Map([...present.data, ...incoming].map((entry: unknown) => [JSON.stringify(entry), entry]));
  return seal([...byText.values()]);
}

function writesFor({ name, text }: Backup['items'][number]): [string, string][] {
  if (name.includes(DAMAGED)) return shelf.get(name) === null ? [[name, text]] : [];
  if (name.endsWith(PREVIOUS)) return [];
  const opened = unseal(name, text);
  const old = shelf.stored(name);
  // What this version cannot read, on either side, is no reason to lose what it can.
  if (opened.kind !== 'sound' || (old !== null && unseal(name, old).kind === 'newer')) return [];
  const kept: [string, string][] = old === null ? [] : [[name + PREVIOUS, old]];
  return [...kept, [name, merged(name, opened.data)]];
}

/** All or nothing: when storage runs out half way, everything is put back. */
export function restore({ items }: Backup): void {
  const writes = items.flatMap(writesFor);
  const before = writes.map(([name]) => [name, shelf.get(name)] as const);
  if (writes.every(([name, text]) => shelf.put(name, text))) return;
  for (const [name] of before) shelf.put(name, null);
  for (const [name, text] of before) shelf.put(name, text);
  throw new FileError('no-room');
}
