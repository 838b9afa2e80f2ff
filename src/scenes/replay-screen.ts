import { veil } from '../assets/art/ui/surfaces';
import type { Tune } from '../assets/sound/tune';
import { type Replay, Rerun } from '../machines/replay';
import { exportReplay } from '../pages/library';
import { t } from '../platform/language';
import { speedFactor } from '../platform/settings';
import type { GameModule, Session, Shell } from './game-module';
import { type Frame, inGrid, type Node } from './kit/node';
import type { Screen } from './kit/screen';
import { speedChoice } from './kit/setting-choices';
import { button, type Choice, symbolButton } from './kit/widgets';

const MOVE_MS = 900;
const LONGEST_WAIT_MS = 1500;
const BAR_HEIGHT = 46;

/** Plays a finished game back through its own screen, with a bar to pause it and step through it. */
export class ReplayScreen implements Screen {
  private rerun: Rerun;
  private session: Session;
  private isPlaying = true;
  /** The bar lies over the game, whose text could not be shrunk to make room, so it can be put away. */
  private showsBar = true;
  private waited = 0;
  private moves = 0;
  private readonly total: number;

  constructor(
    private readonly shell: Shell,
    private readonly module: GameModule,
    private readonly replay: Replay,
  ) {
    this.total = replay.events.filter((event) => 'seat' in event).length;
    this.rerun = new Rerun(module.game, replay);
    this.session = this.spectate();
  }

  get phase(): string {
    return this.session.phase;
  }

  tune(): Tune | null {
    return this.session.tune?.() ?? null;
  }

  update(ms: number): void {
    this.session.update?.(ms);
    const { next } = this.rerun;
    if (!this.isPlaying || this.session.isBusy || !next) return;
    const { game, position } = this.rerun.match;
    // Under a clock the ticks set the pace, and the moves between them take no time.
    const pause = 'seat' in next ? (game.clock(position) === null ? MOVE_MS : 0) : Math.min(next.ms, LONGEST_WAIT_MS);
    this.waited += ms * speedFactor();
    if (this.waited < pause) return;
    this.waited = 0;
    this.advance();
  }

  compose(frame: Frame): Node[] {
    const hasMore = this.moves < this.total;
    const choices: Choice[] = [
      {
        key: 'toggle',
        label: t(this.isPlaying ? 'replay.pause' : 'replay.play'),
        tone: 'go',
        press: hasMore ? () => this.toggle() : undefined,
      },
      { key: 'earlier', label: t('replay.back'), press: this.moves > 0 ? () => this.seek(this.moves - 1) : undefined },
      {
        key: 'later',
        label: t('replay.step', { done: this.moves, total: this.total }),
        press: hasMore ? () => this.stepOnce() : undefined,
      },
      speedChoice(),
      { key: 'export', label: t('library.export'), tone: 'quiet', press: () => exportReplay(this.replay) },
      { key: 'close', label: t('close'), tone: 'danger', press: () => this.shell.send('back') },
    ];
    const height = frame.portrait ? 2 * BAR_HEIGHT : BAR_HEIGHT;
    const bar = { x: 4, y: frame.height - height + 2, width: frame.width - 8, height: height - 4 };
    const game = this.session.compose(frame).filter(({ key }) => key !== 'pause');
    const backing: Node = { key: 'replay-bar', x: 0, y: bar.y - 2, origin: [0, 0], picture: veil(frame.width, height) };
    const fold = (): void => {
      this.showsBar = !this.showsBar;
    };
    const tip = { title: t('replay.bar'), text: '' };
    const folder = { label: tip.title, tip, selected: this.showsBar, press: fold, rank: 90 };
    return [
      ...game,
      { ...symbolButton('bar', 'eye', { x: 26, y: 25 }, folder), modal: true },
      ...(this.showsBar ? [backing, ...inGrid(choices, bar, frame.portrait ? 3 : choices.length, button, 2)] : []),
    ];
  }

  private spectate(): Session {
    return Object.assign(this.module.play(this.shell, this.rerun.match), { isSpectating: true });
  }

  private toggle(): void {
    this.isPlaying = !this.isPlaying;
  }

  private advance(): void {
    if (this.rerun.next && 'seat' in this.rerun.next) this.moves++;
    this.rerun.step();
    this.shell.stage.redraw();
  }

  private stepOnce(): void {
    const goal = this.moves + 1;
    this.isPlaying = false;
    while (this.moves < goal && this.rerun.next) this.advance();
  }

  /** A machine cannot run backwards, so the game is played again up to that move. */
  private seek(goal: number): void {
    this.isPlaying = false;
    this.rerun = new Rerun(this.module.game, this.replay);
    this.moves = 0;
    while (this.moves < goal) this.advance();
    this.rerun.match.opening.length = 0;
    this.shell.stage.clearFlashes();
    this.session = this.spectate();
  }
}
