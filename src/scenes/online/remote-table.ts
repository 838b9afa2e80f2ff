import type { GameTypes } from '../../machines/game';
import { setHaste } from '../../platform/settings';
import type { RemoteConnection } from '../../remote/remote-connection';
import type { GameModule, Shell, TableScreen } from '../play/game-module';
import { type Layer, layer } from '../stage/screen';

/** With more changes than this waiting, the screen jumps to the last. */
const MOST_BACKLOG = 12;
const HASTE = { aChange: 0.5, whileAwaited: 1.5, most: 4 };

/** How many times faster a screen animates, so that it neither holds up the others nor costs its player time. */
export function hasteFor(
  { isBusy, backlog }: Pick<TableScreen, 'isBusy' | 'backlog'>,
  { clock, seats }: RemoteConnection['latest'],
): number {
  if (isBusy && clock !== null) return HASTE.most;
  const isAwaited = backlog > 0 && seats.some(({ moves }) => moves.length > 0);
  return Math.min(HASTE.most, (1 + backlog * HASTE.aChange) * (isAwaited ? HASTE.whileAwaited : 1));
}

/** A match on a server, and this device's screen, which the server does not wait for. */
export class RemoteTable {
  readonly screen: TableScreen;
  readonly layer: Layer;

  /** `afterFrame` is called whenever the table has had its time. */
  constructor(
    shell: Shell,
    readonly module: GameModule,
    readonly connection: RemoteConnection,
    afterFrame: () => void,
    isBig = false,
  ) {
    const screen = module.play(shell, connection);
    const update = (ms: number): void => {
      if (screen.backlog > MOST_BACKLOG) screen.catchUp();
      setHaste(hasteFor(screen, connection.latest));
      if (!screen.isBusy) connection.tick();
      screen.update?.(ms);
      afterFrame();
    };
    this.screen = screen;
    this.layer = layer(() => screen.scene(), screen, { update, isForAfar: isBig });
  }

  /** Who is in a seat now, which may not be who began. */
  characterAt(seat: number): string | undefined {
    const view: GameTypes['view'] | undefined = this.connection.latest.seats[0]?.view;
    return view && this.module.online.characterAt(view, seat);
  }
}
