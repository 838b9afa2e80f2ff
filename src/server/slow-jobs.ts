import type { Answer, Question } from '../bots/protocol';
import type { GameTypes, Handover } from '../machines/game';
import type { Checkpoint } from '../match/checkpoint';
import { MatchHost } from '../match/host';
import type { RunSteps, TableGame } from '../protocol/messages';
import { GAMES } from './games';

const think = async (game: TableGame, question: Question<GameTypes>): Promise<Answer<GameTypes>> =>
  GAMES[game].bots.think(question);

/** Plays a finished game over, and gives one seat's `RunSteps` as JSON, which crosses threads cheaply. */
async function retell(id: TableGame, { options, events }: Checkpoint, seat: number): Promise<string> {
  const { game, bots } = GAMES[id];
  const match = new MatchHost({ game, bots, options });
  const stepWith = (cues: GameTypes['cue'][]): RunSteps[number] => ({
    cues: cues.map((cue) => game.cueFor?.(cue, seat) ?? cue),
    view: match.view(seat),
  });
  const steps = [stepWith(match.opening)];
  match.subscribe((cues) => (cues.length > 0 || match.winners) && steps.push(stepWith(cues)));
  for (const event of events) {
    if (!('seat' in event)) match.tick(event.ms);
    else if (event.type === 'handover') match.handOver(event as Handover);
    else if (match.play(event)) throw new Error('A game began under other rules.');
  }
  return JSON.stringify(steps);
}

/** What would hold up every table if it ran on the server's own thread. */
export const SLOW_JOBS = { think, retell };
