import * as v from 'valibot';
import { notify } from './announcer';
import { t } from './language';

const PREFIX = 'dungeon-night:';
const VERSION = 1;
let hasWarned = false;

function withStorage<Result>(use: (storage: Storage) => Result): Result | undefined {
  try {
    return use(localStorage);
  } catch {
    if (!hasWarned) notify(t('storageBlocked'));
    hasWarned = true;
    return undefined;
  }
}

function parse<Data>(text: string, schema: v.GenericSchema<unknown, Data>): Data | undefined {
  try {
    return v.parse(v.object({ version: v.literal(VERSION), data: schema }), JSON.parse(text)).data;
  } catch {
    return undefined;
  }
}

/** One versioned, validated value in local storage. Without storage it lasts as long as the page. */
export class Stored<Data> {
  private readonly key: string;
  private unsaved: Data | undefined;

  constructor(
    name: string,
    private readonly schema: v.GenericSchema<unknown, Data>,
    private readonly initial: Data,
  ) {
    this.key = PREFIX + name;
  }

  read(): Data {
    if (this.unsaved !== undefined) return this.unsaved;
    const text = withStorage((storage) => storage.getItem(this.key));
    return (text ? parse(text, this.schema) : undefined) ?? this.initial;
  }

  /** Starts from what is stored now, so that another tab's change is kept. */
  update(change: (data: Data) => Data): void {
    const data = change(this.read());
    const isSaved = withStorage((storage) => {
      const old = storage.getItem(this.key);
      if (old && parse(old, this.schema) === undefined) storage.setItem(`${this.key}:unreadable`, old);
      storage.setItem(this.key, JSON.stringify({ version: VERSION, data }));
      return true;
    });
    this.unsaved = isSaved ? undefined : data;
  }
}
