import { partyBots } from '../../bots/party';
import { partyRound } from '../../machines/party/game';
import { MatchHost } from '../../match/host';
import { LocalConnection } from '../../match/local-connection';
import { standSettings } from '../../platform/stand/settings';
import { defaultOptions, PODIUM_MS } from '../../rules/party/round';
import { TITLES, type Title } from '../../rules/party/state';
import { finishersOf, PartyScreen } from '../party/play';
import type { Finisher } from '../party/podium';
import type { Shell } from '../play/game-module';
import { type Layer, layer } from '../stage/screen';
import type { Round } from './content';
import type { Result, StandPlay } from './round-screen';

export const MOST_CORNERS = 4;
/** The podium comes back with the board, once the winner has signed. */
const PODIUM_SHOWN_MS = 4000;

export const shownTitle = (): Title | undefined => TITLES.find((title) => title === standSettings().only);

/** A party round on the stand's own screen, with a corner for each player. Its result is the winner's. */
export class Corners implements StandPlay {
  readonly id = 'corners';
  readonly game = 'party';
  readonly layer: Layer;
  result: Result | undefined;
  private readonly screen: PartyScreen;
  private isHeld = false;

  constructor(shell: Shell, players: number, seed: string, cover: Round['cover']) {
    const options = defaultOptions(seed, players, players, shownTitle());
    const host = new MatchHost({ game: partyRound, bots: partyBots, options });
    const screen = new PartyScreen(shell, new LocalConnection(host));
    const update = (ms: number): void => {
      screen.update(ms);
      host.advance(ms);
      if (screen.phase !== 'podium' || screen.view.left > PODIUM_MS - PODIUM_SHOWN_MS) return;
      const score = Math.max(...this.finishers.map(({ points }) => points));
      this.result = { standRound: { id: this.id, cover }, won: true, score, isLate: false };
    };
    host.isHeld = () => this.isHeld;
    this.screen = screen;
    this.layer = layer('party-round', screen, { update });
  }

  get phase(): string {
    return this.screen.phase;
  }

  get finishers(): Finisher[] {
    return finishersOf(this.screen.view);
  }

  hold(isHeld: boolean): void {
    this.isHeld = isHeld;
  }
}
