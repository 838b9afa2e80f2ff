import type { Tune } from '../../assets/sound/tune';
import { required } from '../../lib/lists';
import { t } from '../../platform/stand/text';
import type { Verdict } from '../../quests/judge';
import type { Finisher } from '../party/podium';
import type { Shell } from '../play/game-module';
import { QuestTable } from '../shell/quest-table';
import type { Frame, Node } from '../stage/node';
import type { Layer } from '../stage/screen';
import type { Round } from './content';
import { stopwatch } from './pictures';
import type { StandRound } from './stand-game';

const ROUND_MS = 180_000;

export interface Result extends Pick<Verdict, 'won' | 'score'> {
  standRound: Pick<Round, 'id' | 'cover'>;
  isLate: boolean;
}

/** A round on the stand's own screen. */
export interface StandPlay {
  readonly id: string;
  readonly game: string;
  readonly layer: Layer;
  readonly phase: string;
  readonly result: Result | undefined;
  /** Where several have played. */
  readonly finishers?: Finisher[];
  hold(isHeld: boolean): void;
}

/** A visitor's round: the game's own screen, with the round's clock in place of its pause button. */
export class RoundScreen implements Layer, StandPlay {
  readonly layer = this;
  private running: QuestTable;
  private wins = 0;
  private score = 0;
  private left = ROUND_MS;
  result: Result | undefined;

  constructor(
    private readonly shell: Shell,
    readonly standRound: StandRound,
    private readonly seed: string,
  ) {
    this.running = this.open();
  }

  get id(): string {
    return this.standRound.id;
  }

  get game(): string {
    return this.standRound.game.id;
  }

  scene(): string {
    return this.running.table.screen.scene();
  }

  get phase(): string {
    return this.running.table.screen.phase;
  }

  hold(isHeld: boolean): void {
    this.running.hold(isHeld);
  }

  update(ms: number): void {
    const { running } = this;
    running.update(ms);
    if (!running.table.screen.isShowingMoment) this.left = Math.max(0, this.left - ms);
    const isLate = this.left === 0 && !running.judge.verdict;
    if (this.left === 0) running.giveUp();
    if (running.verdict) this.endQuest(running.verdict, isLate);
  }

  key(event: KeyboardEvent): boolean {
    return this.running.table.screen.key?.(event) ?? false;
  }

  tune(): Tune | null {
    return this.running.table.screen.tune?.() ?? null;
  }

  compose(frame: Frame): Node[] {
    const clock = ({ key, x, y, control }: Node): Node => ({
      key,
      x,
      y,
      live: () => [{ key: 'face', x: 0, y: 0, picture: stopwatch(this.secondsLeft) }],
      control: { ...control, label: t('stop.label'), size: [44, 44] },
    });
    return this.running.table.screen.compose(frame).map((node) => (node.key === 'pause' ? clock(node) : node));
  }

  private get secondsLeft(): number {
    return Math.ceil(this.left / 1000);
  }

  private open(): QuestTable {
    const { game, quests } = this.standRound;
    return new QuestTable(this.shell, game, required(quests[this.wins], 'a quest'), `${this.seed}:${this.wins}`);
  }

  private endQuest({ won, score }: Verdict, isLate: boolean): void {
    const { standRound } = this;
    this.score += score;
    this.wins += Number(won);
    if (won && this.left > 0 && this.wins < standRound.quests.length) {
      this.running = this.open();
      this.shell.stage.redraw();
    } else this.result = { standRound, won: this.wins > 0, score: this.score + (won ? this.secondsLeft : 0), isLate };
  }
}
