import type { Tune } from '../../assets/sound/tune';
import { following, required } from '../../lib/lists';
import { type Language, language } from '../../platform/language';
import { announce } from '../../platform/live-region';
import { type LoadedLogo, loadLogo } from '../../platform/stand/logo';
import { GROUP_BOARDS } from '../../platform/stand/scores';
import { enabledRounds, standSettings } from '../../platform/stand/settings';
import { t } from '../../platform/stand/text';
import { restoreLanguage, speakToVisitor } from '../../platform/stand/visitor-language';
import { BeatQueue } from '../effects/beat-queue';
import type { Shell } from '../play/game-module';
import { centreOf, type Frame, type Node, wholeOf } from '../stage/node';
import type { Screen } from '../stage/screen';
import { label } from '../widgets';
import type { StandGame } from './stand-game';
import { type Champion, championCard, championsOf, operatorCards } from './trailer/cards';
import { CloseUp } from './trailer/close-up';
import { header, languageButtons } from './trailer/header';
import { homeCode, type Invitation, scanPanel, touchSign } from './trailer/invitation';
import { type TrailerLayout, trailerLayout } from './trailer/layout';
import type { Shot } from './trailer/shot';

/** Whoever picks a language and then does not play has left by now. */
const LANGUAGE_MS = 30_000;

/** The shot on show. It starts over when its window changes. */
interface Playing {
  window: string;
  set: CloseUp;
  beats: BeatQueue;
}

/** The trailer: each title's shots, today's champions and the operator's card, under a button as large as the screen. */
export class AttractScreen implements Screen {
  /** The one whose shots are on show. */
  standGame: StandGame;
  private readonly standGames: readonly StandGame[];
  private readonly rounds: readonly string[];
  /** What is left of this title's turn. The first is on show. */
  private shots: Shot[];
  private playing: Playing | undefined;
  private takes = 0;
  /** How many titles have had their turn. */
  private turns = 0;
  private logo: LoadedLogo | undefined;
  private invited: Invitation | undefined;
  private languageMs = 0;

  /** `invitation` is asked on every frame, and gives the table for as long as phones can join it. */
  constructor(
    private readonly shell: Shell,
    standGames: readonly StandGame[],
    first: StandGame,
    private readonly touch: () => void,
    private readonly invitation: () => Invitation | undefined,
  ) {
    const offered = enabledRounds(standGames.flatMap(({ game, rounds }) => rounds.map(({ id }) => ({ id, game }))));
    this.rounds = offered.map(({ id }) => id);
    this.standGames = standGames.filter(({ game }) => offered.some((round) => round.game === game));
    this.standGame = this.standGames.includes(first) ? first : required(this.standGames[0], 'a game');
    this.shots = this.highlights();
    restoreLanguage();
    void loadLogo().then((logo) => {
      this.logo = logo;
      shell.stage.redraw();
    });
    this.announce();
  }

  update(ms: number): void {
    const invited = this.invitation();
    if (invited?.address !== this.invited?.address || invited?.code !== this.invited?.code) this.shell.stage.redraw();
    if (this.languageMs > 0 && this.languageMs <= ms) restoreLanguage();
    this.languageMs = Math.max(0, this.languageMs - ms);
    this.playing?.set.pass(ms);
    this.playing?.beats.pass(ms);
    if (this.playing?.beats.length === 0) this.cut();
  }

  /** Any key plays, but for those that lead to another language and press it. */
  key({ type, key }: KeyboardEvent): boolean {
    if (type !== 'keydown' || /^(Tab|Shift|Arrow.+|F\d+)$/.test(key)) return false;
    const isOnLanguage = document.activeElement?.matches('[data-key^="language:"][aria-pressed="false"]');
    if (isOnLanguage && (key === 'Enter' || key === ' ')) return false;
    this.touch();
    return true;
  }

  tune(): Tune {
    return this.standGame.highlights.tune;
  }

  compose(frame: Frame): Node[] {
    const invited = this.invitation();
    if (invited && invited.code !== this.invited?.code)
      announce(`${t('trailer.scan')}: ${[...invited.code].join(' ')}`);
    this.invited = invited;
    const { address } = standSettings();
    const layout = trailerLayout(frame, invited ? 'table' : address ? 'home' : undefined);
    const shot = required(this.shots[0], 'a shot');
    const style = { size: layout.text * 2.05, outlined: 0.26 };
    const title = this.standGames.length > 1 ? t('title') : t(`games.${this.standGame.game.id}.name`);
    const control = { label: t('touch'), press: this.touch, size: [frame.width, frame.height] as const };
    return [
      this.setFor(shot, layout).node(`shot:${this.takes}`, shot.look),
      { ...label(`caption:${this.takes}`, t(shot.caption), style, layout.caption), enter: { scaleX: 1.4, alpha: 0 } },
      ...header(title, this.logo, layout),
      ...(invited ? scanPanel(invited, layout) : [touchSign(layout)]),
      ...(address && !invited ? [homeCode(address, layout)] : []),
      { key: 'touch', ...centreOf(wholeOf(frame)), control },
      ...languageButtons(layout, (code) => this.speak(code)),
    ];
  }

  private get champions(): Champion[] {
    return championsOf([...this.rounds, ...GROUP_BOARDS]);
  }

  private highlights(): Shot[] {
    return this.standGame.highlights.shots.filter(({ round }) => this.rounds.includes(round));
  }

  /** The champions follow every title, and the operator's card comes once a loop. */
  private cards(): Shot[] {
    const turn = this.turns++;
    const operator = turn % this.standGames.length === 0 ? operatorCards(this.logo) : [];
    return [championCard(this.champions, turn), ...operator];
  }

  private setFor(shot: Shot, { window, clear }: TrailerLayout): CloseUp {
    const where = JSON.stringify([window, clear]);
    if (this.playing?.window === where) return this.playing.set;
    const [set, beats] = [new CloseUp(this.shell.stage, window, clear), new BeatQueue()];
    this.playing = { window: where, set, beats };
    this.takes++;
    beats.add(shot.play(set));
    return set;
  }

  private cut(): void {
    const ended = this.shots.shift();
    this.playing = undefined;
    this.shell.stage.redraw();
    if (this.shots.length > 0) return;
    if (ended && 'round' in ended) this.shots = this.cards();
    else {
      this.standGame = following(this.standGames, this.standGame);
      this.shots = this.highlights();
    }
  }

  private speak(code: Language): void {
    if (code !== language()) speakToVisitor(code);
    this.languageMs = LANGUAGE_MS;
  }

  /** Once, for a screen reader: the captions would never let it rest. */
  private announce(): void {
    const { name, line } = standSettings();
    const champions = this.champions.map(({ round, ...best }) => `${t(`rounds.${round}.name`)}: ${t('best', best)}`);
    for (const text of [name, line, ...(champions.length > 0 ? [t('trailer.champions'), ...champions] : [])])
      if (text) announce(text);
  }
}
