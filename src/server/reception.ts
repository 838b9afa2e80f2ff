import { matchMaker } from '@colyseus/core';
import * as v from 'valibot';
import { readCode } from '../protocol/address';
import { type Admission, ENTRY, type EntryRefusal, GAME_IDS, VERSION } from '../protocol/messages';
import { Allowances } from './allowance';
import { Directory } from './directory';
import { readSetup } from './games';
import { newParty } from './party';
import { newRecord, readRecord } from './record';
import type { TableRoom } from './room';
import { hashOf, newCode } from './secrets';
import type { Caps, TableStore } from './store';

type Entry = v.InferOutput<typeof ENTRY>;

/** Room for a whole class behind one router to come back at once. */
const ENTRIES = { burst: 200, perSecond: 10 };
const WRONG_CODES = { burst: 10, perSecond: 0.25 };

const now = (): number => performance.now();

export interface ReceptionOptions {
  caps: Caps;
  /** Whether a client should go to this process's public address even when it has just reached the process. */
  alwaysRedirects: boolean;
}

/** Answers entries: opens tables, checks codes and limits, and reserves a connection in the table's room. */
export class Reception {
  private readonly directory: Directory;
  private readonly entries = new Allowances<string>(ENTRIES, now);
  private readonly guesses = new Allowances<string>(WRONG_CODES, now);

  constructor(
    private readonly store: TableStore,
    private readonly options: ReceptionOptions,
  ) {
    this.directory = new Directory(store);
  }

  async answer(sent: unknown, address: string): Promise<Admission> {
    if (!this.entries.take(address)) return { refusal: 'too-fast' };
    // Another version's entry may have another shape.
    if (v.is(v.object({ version: v.string() }), sent) && sent.version !== VERSION) return { refusal: 'version' };
    const parsed = v.safeParse(ENTRY, sent, { abortEarly: true });
    if (!parsed.success) return { refusal: 'malformed' };
    const entry = parsed.output;
    try {
      const found = await (entry.code === undefined ? this.open(entry, address) : this.find(entry, address));
      return typeof found === 'string' ? { refusal: found } : await this.enter(found.code, entry);
    } catch (error) {
      console.error(error);
      return { refusal: 'unavailable' };
    }
  }

  private async open({ setup: asked, watches }: Entry, address: string): Promise<EntryRefusal | { code: string }> {
    const game = asked?.game ?? GAME_IDS[0];
    const setup = readSetup(game, asked?.options);
    if (!setup || (game === 'party' && !watches)) return 'malformed';
    const text = JSON.stringify(newRecord(newParty(game, setup)));
    for (;;) {
      const code = newCode();
      const outcome = await this.store.create(code, text, hashOf(address), this.options.caps);
      if (outcome !== 'code-taken') return outcome === 'created' ? { code } : outcome;
    }
  }

  /** Past the limit a right code is refused like a wrong one, unless it comes with a member's token. */
  private async find({ code: typed = '', token }: Entry, address: string): Promise<EntryRefusal | { code: string }> {
    const code = readCode(typed);
    if (!code) return 'no-such-table';
    if (!this.guesses.take(address)) return token && (await this.isMember(code, token)) ? { code } : 'too-fast';
    if ((await this.store.holderOf(code)) === undefined) return 'no-such-table';
    this.guesses.giveBack(address);
    return { code };
  }

  private async isMember(code: string, token: string): Promise<boolean> {
    const hash = hashOf(token);
    return readRecord(await this.store.read(code))?.party.members.some(({ tokenHash }) => tokenHash === hash) ?? false;
  }

  private async enter(code: string, { name, token, watches }: Entry): Promise<Admission> {
    const room = await this.directory.roomOf(code);
    if (!room) return { refusal: 'no-such-table' };
    const applicant = { name, token, watches };
    const admitted = await matchMaker.remoteRoomCall<TableRoom, 'admit'>(room.roomId, 'admit', [applicant]);
    if (typeof admitted === 'string') return { refusal: admitted };
    const { publicAddress, ...reservation } = await matchMaker.reserveSeatFor(room, { id: admitted.member });
    const redirects = this.options.alwaysRedirects || room.processId !== matchMaker.processId;
    return {
      code,
      token: admitted.token,
      reservation: { ...reservation, processId: room.processId, ...(redirects && publicAddress && { publicAddress }) },
    };
  }
}
