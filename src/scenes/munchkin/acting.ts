import type { Cue } from '../../rules/munchkin/cues';
import type { View } from '../../rules/munchkin/state';

export const KICK_MS = 170;
export const BURST_MS = 380;

/** What the room shows during a prelude, ahead of the view. */
export class Acting {
  verdict: 'won' | 'lost' | null = null;
  private sinceKick: number | null = null;

  /** How far the door has burst: shut up to 0, wide open from 1. */
  get burst(): number {
    return ((this.sinceKick ?? 0) - KICK_MS) / BURST_MS;
  }

  follow(cue: Cue): void {
    if (cue.type === 'door.kicked') this.sinceKick = 0;
    if (cue.type === 'fight.ended') this.verdict = cue.won ? 'won' : 'lost';
  }

  update(ms: number): void {
    if (this.sinceKick !== null) this.sinceKick += ms;
  }

  reset({ turn }: View): void {
    this.verdict = null;
    if (turn.stage === 'door') this.sinceKick = null;
  }
}
