import { vi } from 'vitest';

export class FakeStorage {
  readonly items = new Map<string, string>();
  /** In characters. */
  quota = Infinity;

  get length() {
    return this.items.size;
  }
  key = (index: number) => [...this.items.keys()][index] ?? null;
  getItem = (key: string) => this.items.get(key) ?? null;
  removeItem = (key: string) => this.items.delete(key);
  setItem(key: string, text: string) {
    const others = [...this.items].filter(([other]) => other !== key).reduce((size, [, item]) => size + item.length, 0);
    if (others + text.length > this.quota) throw new Error('QuotaExceededError');
    this.items.set(key, text);
  }
}

/** Loads the platform's modules afresh over a storage, as opening a tab does. Null blocks storage. */
export async function openTab(storage: FakeStorage | null) {
  const notices: string[] = [];
  vi.resetModules();
  vi.stubGlobal('localStorage', storage);
  vi.doMock('../../src/platform/announcer', () => ({ notify: (text: string) => notices.push(text) }));
  return {
    notices,
    ...(await import('../../src/platform/storage')),
    ...(await import('../../src/platform/saves')),
    ...(await import('../../src/platform/backup')),
    ...(await import('../../src/platform/files')),
  };
}
