import type { Bots } from '../machines/bot-protocol';
import type { GameTypes } from '../machines/game';
import { Match } from '../machines/match';
import { inWorker } from '../platform/bot-worker';
import { setLanguage } from '../platform/language';
import { type Save, SaveSlot } from '../platform/saves';
import { Autosave } from './autosave';
import type { GameModule, Session, Shell } from './game-module';
import type { ListedGame } from './games';

/** A match, its screen, and what keeps it. */
export interface Sitting {
  match: Match<GameTypes>;
  session: Session;
  autosave: Autosave;
}

/** One title: its saved game, and once it is loaded, its module and its bots' Worker. */
export class GameTable {
  readonly slot: SaveSlot;
  module: GameModule | undefined;
  private bots: Bots<GameTypes> | undefined;

  constructor(readonly listed: ListedGame) {
    this.slot = new SaveSlot(listed.id);
  }

  get id(): string {
    return this.listed.id;
  }

  async load(): Promise<GameModule> {
    this.module ??= (await this.listed.load()).default;
    await setLanguage();
    return this.module;
  }

  /** `holdsSlot` says that the match is the one in the slot already. */
  seat(shell: Shell, module: GameModule, from: Save | GameTypes['options'], holdsSlot: boolean): Sitting {
    const save = 'checkpoint' in from ? from : undefined;
    const options = 'checkpoint' in from ? from.checkpoint.options : from;
    this.bots ??= inWorker(module.bots, module.spawnWorker);
    const match = new Match({ game: module.game, bots: this.bots, options, ...save?.checkpoint });
    const session = module.play(shell, match);
    session.journal.push(...(save?.journal ?? []));
    const slot = module.isPractice?.(options) ? undefined : this.slot;
    return { match, session, autosave: new Autosave(match, session.journal, slot, holdsSlot, () => this.forgetLink()) };
  }

  /** A link that starts a game would start it afresh on a reload; without these parameters it resumes the save. */
  private forgetLink(): void {
    const url = new URL(location.href);
    const starters = ['seed', ...(this.listed.openedBy ?? [])];
    const names = [...url.searchParams.keys()];
    if (!names.some((name) => starters.includes(name.toLowerCase()))) return;
    const isLinked = names.some((name) => [...starters.slice(1), 'game'].includes(name.toLowerCase()));
    for (const name of names) if ([...starters, 'game'].includes(name.toLowerCase())) url.searchParams.delete(name);
    if (isLinked) url.searchParams.set('game', this.listed.id);
    try {
      history.replaceState(null, '', url);
    } catch {
      // A sandboxed frame may refuse; the title screen still offers the save.
    }
  }
}
