import { createActor, type StateValue } from 'xstate';
import { required } from '../../lib/lists';
import { type AppEvent, appMachine, screenOf } from '../../machines/app';
import { type AppLocation, showLocation } from '../../platform/app-location';
import { onOwnError } from '../../platform/own-errors';
import type { Parameters } from '../../platform/parameters';
import { afterAnyAd } from '../../platform/portals';
import type { PhaserStage } from '../stage';
import type { Layer } from '../stage/screen';

/** What the screens of one branch of the app machine are. */
export interface Mode {
  /** The machine has come to a screen. Returns its layers, bottom first. */
  enter(screen: string): Layer[];
  /** Where the player is, and the page's heading. Asked on every redraw. */
  locate(screen: string): [AppLocation, string];
  /** Escape, where no screen has a use for it. */
  escape(): void;
  /** The browser's Back. False on the outermost screen. */
  stepOut?(): boolean;
  /** The game's own code has thrown. The screen `fault` is entered next. */
  fail(error: unknown): void;
}

/** Runs the app machine. Each transition has the mode say which scenes run. */
export class App {
  private readonly actor = createActor(appMachine);
  private readonly modes = new Map<string, Mode>();
  private branch = '';

  constructor(
    readonly stage: PhaserStage,
    readonly parameters: Parameters,
  ) {}

  get screen(): string {
    return screenOf(this.actor.getSnapshot().value);
  }

  /** That of the machine's branch. A fault stays with the mode that met it. */
  get mode(): Mode {
    return required(this.modes.get(this.branch), `the mode "${this.branch}"`);
  }

  /** A mode joins before it leads the machine into its branch. The first to join also has the loading screen. */
  join(branch: string, mode: Mode): void {
    this.modes.set(branch, mode);
    this.branch ||= branch;
  }

  run(): void {
    const { actor, stage } = this;
    stage.listener = {
      composed: () => this.screen === 'loading' || showLocation(...this.mode.locate(this.screen)),
      key: ({ type, key }) => {
        const isEscape = type === 'keydown' && key === 'Escape';
        if (isEscape) this.mode.escape();
        return isEscape;
      },
    };
    actor.start().subscribe(({ value }) => {
      if (typeof value === 'object') this.branch = Object.keys(value).join();
      stage.clearEffects();
      stage.show(this.mode.enter(this.screen));
    });
    onOwnError((error) => {
      if (this.screen === 'fault') return;
      this.mode.fail(error);
      this.send('fail');
      stage.restart();
    });
  }

  can(type: AppEvent): boolean {
    return this.actor.getSnapshot().can({ type });
  }

  matches(value: StateValue): boolean {
    return this.actor.getSnapshot().matches(value as never);
  }

  send(type: AppEvent): void {
    if (!this.can(type)) return;
    if (type === 'resume') afterAnyAd(() => this.can(type) && this.actor.send({ type }), 'resume');
    else this.actor.send({ type });
  }
}
