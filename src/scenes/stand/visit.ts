import { required } from '../../lib/lists';
import type { StandEvent } from '../../machines/app';
import { announce } from '../../platform/live-region';
import { playSound } from '../../platform/sound';
import { countPlay } from '../../platform/stand/plays';
import { placeOf } from '../../platform/stand/scores';
import { enabledRounds } from '../../platform/stand/settings';
import { t } from '../../platform/stand/text';
import { safeStorage } from '../../platform/storage/safe-storage';
import { podiumScreen } from '../party/podium';
import type { Shell } from '../play/game-module';
import type { Frame, Node } from '../stage/node';
import type { Screen } from '../stage/screen';
import type { Choice } from '../widgets';
import { dialog } from '../widgets/dialog';
import { Corners } from './corners';
import { InitialsScreen } from './initials';
import { menuNodes } from './menu';
import { boardNode, choiceNodes, footHeightOf, resultNodes, verdictText } from './result';
import { type Result, RoundScreen, type StandPlay } from './round-screen';
import type { StandRound } from './stand-game';
import { Tournament } from './tournament';

/** The people at the stand's own screen, from their first touch until they leave. */
export class Visit {
  /** The round in play, or the last. */
  play: StandPlay | undefined;
  private players = 1;
  private tournament: Tournament | undefined;
  /** On the board, for the round just played. */
  private place: number | undefined;
  private playAgain: (() => void) | undefined;

  constructor(
    private readonly shell: Shell,
    private readonly send: (event: StandEvent) => void,
    private readonly standRounds: readonly StandRound[],
    private readonly nextSeed: () => string,
  ) {}

  again(): void {
    this.playAgain?.();
  }

  finish(result: Result): void {
    this.place = placeOf(result.standRound.id, result.score);
    this.tournament?.endTurn(result.score);
    announce(`${verdictText(result)} ${t('result.score', { count: result.score })}`);
    playSound(result.won ? 'fanfare' : 'gong');
    if (this.place === undefined) this.goOn('finish');
    else this.send('record');
  }

  /** For any of a visit's screens but `playing`. `paused` lies over that one. */
  screenFor(name: string): Screen {
    if (name === 'rounds') return this.menu();
    if (name === 'turn') return this.turnScreen(required(this.tournament, 'a tournament'));
    if (name === 'paused') {
      const choices = [this.choice('resume', 'stop.resume', 'go'), this.choice('quit', 'result.other')];
      return { compose: (frame) => dialog({ key: 'stop', title: t('stop.title'), choices }, frame) };
    }
    const result = required(this.play?.result, 'a result');
    if (name === 'initials') return new InitialsScreen(this.shell.stage, result, () => this.goOn('sign'));
    return { compose: (frame) => this.scoreNodes(result, frame) };
  }

  private menu(): Screen {
    Object.assign(this, { play: undefined, tournament: undefined });
    const count = (players: number): void => {
      this.players = players;
    };
    const actions = {
      count,
      choose: (standRound: StandRound) => this.choose(standRound),
      share: () => this.share(),
      leave: () => this.send('leave'),
    };
    return { compose: (frame) => menuNodes(enabledRounds(this.standRounds), this.players, actions, frame) };
  }

  private choose(standRound: StandRound): void {
    this.playAgain = () => this.choose(standRound);
    const seed = this.nextSeed();
    this.tournament = this.players > 1 ? new Tournament(standRound, this.players, seed) : undefined;
    if (this.tournament) this.send('call');
    else this.playRound(standRound, seed);
  }

  private share(): void {
    const cover = enabledRounds(this.standRounds)[0]?.cover;
    this.playAgain = () => this.share();
    this.play = new Corners(this.shell, this.players, this.nextSeed(), required(cover, 'a round'));
    countPlay(this.play.id, this.players);
    this.send('start');
  }

  private playRound(standRound: StandRound, seed: string): void {
    // The next person may step up at any moment, so every round teaches from the start.
    safeStorage.forgetGuest();
    this.play = new RoundScreen(this.shell, standRound, seed);
    countPlay(standRound.id, 1);
    announce(t(`rounds.${standRound.id}.blurb`));
    this.send('start');
  }

  private goOn(toScore: StandEvent): void {
    this.send(this.tournament?.isOver === false ? 'call' : toScore);
  }

  private turnScreen(tournament: Tournament): Screen {
    const start = (): void => this.playRound(tournament.standRound, tournament.seed);
    this.play = undefined;
    announce(tournament.call);
    return { compose: (frame) => tournament.turnNodes(start, () => this.send('quit'), frame) };
  }

  private choice(key: StandEvent, text: string, tone?: Choice['tone']): Choice {
    return { key, label: t(text), tone, press: () => this.send(key) };
  }

  private scoreNodes(result: Result, frame: Frame): Node[] {
    const choices: Choice[] = [
      { key: 'again', label: t('again'), tone: 'go', beckons: true, press: () => this.again() },
      this.choice('quit', 'result.other'),
      this.choice('leave', 'result.done', 'quiet'),
    ];
    const finishers = (this.tournament ?? this.play)?.finishers;
    if (!finishers) return resultNodes(result, this.place, choices, frame);
    const own = this.tournament ? undefined : this.place;
    const podium = podiumScreen(
      finishers,
      (area) => boardNode(result.standRound.id, own, area),
      footHeightOf(choices, frame) + 8,
    );
    return [...podium.compose(frame), ...choiceNodes(choices, frame)];
  }
}
