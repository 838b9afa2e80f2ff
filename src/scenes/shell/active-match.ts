import type { GameTypes } from '../../machines/game';
import { Autosave } from '../../progress/autosave';
import { type Run, recordSteps } from '../../progress/career';
import type { Challenge } from '../../progress/challenge';
import { dayOf } from '../../progress/daily';
import { dailyDay } from '../../progress/records';
import type { Save, SaveSlot } from '../../progress/saves';
import type { Shell } from '../play/game-module';
import type { Layer } from '../stage/screen';
import { goalBar, goalBarHeight } from '../widgets/goal-bar';
import { challengeGoal } from './challenge-screens';
import type { LoadedGame } from './loaded-game';
import { LocalTable } from './local-table';

/** A player's own match: its table, and what keeps it. */
export class ActiveMatch {
  readonly table: LocalTable;
  readonly autosave: Autosave;
  readonly stepsSinceResuming: Run<GameTypes>['steps'];
  /** Made once, since making it enters the game in the records. */
  result: Layer | undefined;
  /** A friend's score, or the day's target. */
  readonly challenge: Challenge | undefined;
  readonly isRetry: boolean | undefined;
  private withGoal: Layer | undefined;

  /** `slot` is where a resumed game is kept. */
  constructor(
    shell: Shell,
    readonly game: LoadedGame,
    from: Save | GameTypes['options'],
    slot: SaveSlot | undefined,
    onFirstSave: () => void,
    linked?: Challenge,
  ) {
    const save = 'checkpoint' in from ? from : undefined;
    const match = game.host('checkpoint' in from ? from.checkpoint : { options: from });
    this.table = new LocalTable(shell, game.module, match, () => {
      this.autosave.saveMoves();
      if (this.table.screen.outcome) shell.send('finish');
    });
    const { journal, isSpectating } = this.table.screen;
    const isWorthSaving = !game.module.isPractice?.(match.options) && !isSpectating;
    journal.push(...(save?.journal ?? []));
    const challenge = linked ?? save?.challenge;
    const isRetry = save?.isRetry;
    this.isRetry = isRetry;
    this.autosave = new Autosave({ match, journal, isWorthSaving, slot, challenge, isRetry, onFirstSave });
    this.stepsSinceResuming = save ? recordSteps(match) : [];
    const { career } = game.module;
    const target = !isRetry && dailyDay(career, match.options, dayOf(new Date())) && career.target?.(match.options);
    this.challenge = challenge ?? (target ? { score: target, isTarget: true } : undefined);
  }

  /** The table, with any score to beat beneath it. */
  get layer(): Layer {
    const { table, challenge } = this;
    if (!challenge) return table.layer;
    this.withGoal ??= {
      ...table.layer,
      compose: (frame) => [...table.layer.compose(frame), ...goalBar([challengeGoal(challenge)], frame)],
      footer: (portrait) => goalBarHeight(1, portrait),
    };
    return this.withGoal;
  }
}
