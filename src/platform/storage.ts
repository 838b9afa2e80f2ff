import * as v from 'valibot';
import { hashText } from '../rules/shared/random';
import { notify } from './announcer';
import { seal, unseal } from './formats';
import { t } from './language';
import { shelf } from './shelf';

export const PREVIOUS = ':previous';
export const DAMAGED = ':damaged:';

/**
 * One versioned, validated value. The last good copy is kept beside it. A damaged one is set aside for export and the
 * good copy takes its place; one from a newer version is never written over.
 */
export class Stored<Data> {
  /** The last text seen and what it held, so that reading is cheap. */
  private known: { text: string; data: Data } | undefined;
  /** The hash of a text that was sound when it was forgotten. */
  private vouched: number | undefined;
  private isLocked = false;

  constructor(
    private readonly name: string,
    private readonly schema: v.GenericSchema<unknown, Data>,
    private readonly initial: Data,
  ) {}

  read(): Data {
    const text = shelf.get(this.name);
    if (text === null) return this.initial;
    if (text === this.known?.text) return this.known.data;
    const opened = unseal(this.name, text);
    const checked = opened.kind === 'sound' ? this.check(opened.data, text) : undefined;
    if (checked?.success) {
      this.known = { text, data: checked.output };
      return checked.output;
    }
    if (opened.kind === 'newer') this.lock('storage.newer');
    else this.setAside();
    return this.read();
  }

  /** Starts from what is stored now, so that another tab's change is kept. */
  update(change: (data: Data) => Data): void {
    const data = change(this.read());
    const [old, text] = [shelf.get(this.name), seal(data)];
    this.known = { text, data };
    if (text !== old && this.put(this.name, text) && old !== null) shelf.put(this.name + PREVIOUS, old);
  }

  /** Frees the copy in memory, for a large value that is seldom read. */
  forget(): void {
    this.vouched = this.known && hashText(this.known.text);
    this.known = undefined;
  }

  clear(): void {
    this.read();
    this.put(this.name + PREVIOUS, null);
    this.put(this.name, null);
  }

  /** Gives up on what is stored, which its reader has found to be unsound, and falls back on the copy before it. */
  setAside(): void {
    const text = shelf.get(this.name) ?? '';
    const previous = shelf.get(this.name + PREVIOUS);
    const hasFallback = previous !== null && previous !== text && unseal(this.name, previous).kind === 'sound';
    notify(t(hasFallback ? 'storage.fellBack' : 'storage.damaged'));
    // Without room for a copy, the damaged text stays where it is.
    this.isLocked ||= !shelf.put(`${this.name}${DAMAGED}${hashText(text).toString(36)}`, text);
    this.put(this.name, hasFallback ? previous : null);
  }

  private check(data: unknown, text: string): { success: true; output: Data } | { success: false } {
    const isVouched = this.vouched !== undefined && this.vouched === hashText(text);
    return isVouched ? { success: true, output: data as Data } : v.safeParse(this.schema, data);
  }

  private lock(notice: string): void {
    if (!this.isLocked) notify(t(notice));
    this.isLocked = true;
    shelf.hold(this.name, null);
  }

  private put(name: string, text: string | null): boolean {
    if (!this.isLocked) return shelf.put(name, text);
    shelf.hold(name, text);
    return false;
  }
}
