import { isRude } from '../../../lib/rude';
import type { AppEvent } from '../../../machines/app';
import { t } from '../../../narration/party/text';
import { faultPage } from '../../../pages/fault';
import { exportEverything } from '../../../pages/library';
import { namePage } from '../../../pages/online/name';
import type { AppLocation } from '../../../platform/app-location';
import { t as onlineText } from '../../../platform/online-text';
import type { Parameters } from '../../../platform/parameters';
import { setPlayerName } from '../../../progress/challenge';
import type { Entry } from '../../../protocol/messages';
import type { Ending } from '../../../remote/table-client';
import type { Extras } from '../../party/context';
import type { Shell } from '../../play/game-module';
import type { App, Mode } from '../../shell/app';
import { centred, type Frame, type Node } from '../../stage/node';
import { type Layer, layer, pageLayer, type Stage } from '../../stage/screen';
import { button, type Choice } from '../../widgets';
import { dialog } from '../../widgets/dialog';
import { offeredName, ownName } from '../names';
import { bigLobby, queueCard } from './big-lobby';
import { type RemoteRound, RoundsClient, type RoundsOwner } from './client';
import { type PhoneShell, phoneLobby } from './phone-lobby';

/** The way back to the other online tables. */
export interface RoundsHome {
  server: URL;
  /** A reload must lead to this table. */
  arrived(code: string): void;
  /** Without an ending, the player has chosen to go. */
  left(ending?: Ending): void;
}

type Way = Pick<Entry, 'name' | 'code' | 'setup'>;

/** A table of party rounds, on a phone or on a big screen that is no stand. */
export class RoundsMode implements Mode, Shell, RoundsOwner, PhoneShell {
  readonly stage: Stage;
  readonly parameters: Parameters;
  readonly shell = this;
  readonly extras: Extras = { invitation: (area) => (this.client?.party ? queueCard(this.client.party, area) : []) };
  client: RoundsClient | undefined;
  private way: Way = { name: '' };
  private isBig = false;
  private hasArrived = false;
  private shown: RemoteRound | undefined;
  private layers: Layer[] = [];
  private faultPage: HTMLElement | undefined;

  constructor(
    private readonly app: App,
    private readonly home: RoundsHome,
  ) {
    this.stage = app.stage;
    this.parameters = app.parameters;
    // Whoever touches the screen is back, whatever they press.
    const beHere = (): void => void (this.client?.party?.isMissed && this.client.request({ type: 'here' }));
    for (const type of ['pointerdown', 'keydown']) window.addEventListener(type, beHere);
  }

  open(way: Way, isBig: boolean): void {
    Object.assign(this, { way, isBig });
    this.rejoin();
  }

  rejoin(): void {
    this.client?.close();
    this.hasArrived = false;
    this.client = new RoundsClient(this, this.home.server, this.way, this.isBig);
    this.send('gather');
  }

  send(type: AppEvent): void {
    this.app.send(type);
  }

  start(): void {
    void this.client?.request({ type: 'start' });
  }

  again(): void {
    void this.client?.request({ type: 'queue' });
  }

  rename(): void {
    const close = (): void => {
      if (ownName()) void this.client?.request({ type: 'rename', name: ownName() });
      this.app.stage.show(this.layers);
    };
    const page = namePage(this.client?.party?.me?.name ?? '', setPlayerName, close);
    this.app.stage.show([...this.layers, pageLayer('page', page)]);
  }

  leave(): void {
    this.client?.leave();
    this.client = undefined;
    this.home.left();
  }

  changed(): void {
    const round = this.client?.round;
    this.stage.redraw();
    if (!this.hasArrived) this.arrive();
    if (round !== this.shown && this.app.screen !== 'fault') this.send(round ? 'deal' : 'gather');
  }

  /** Whoever the table has dropped can queue again with one press. */
  ended(ending: Ending): void {
    this.client = undefined;
    if (ending === 'left') this.send('gather');
    else this.home.left(ending);
  }

  enter(screen: string): Layer[] {
    const round = screen === 'lobby' ? undefined : this.client?.round;
    this.shown = round;
    if (screen === 'fault' && this.faultPage) return [pageLayer('fault', this.faultPage)];
    const lobby = (): Layer =>
      layer('lobby', this.isBig ? bigLobby(this.stage, () => this.client?.party) : phoneLobby(this));
    const over = layer('alarm', { compose: (frame) => (screen === 'paused' ? this.menu(frame) : this.alarm(frame)) });
    this.layers = [round?.layer ?? lobby(), over];
    return this.layers;
  }

  locate(screen: string): [AppLocation, string] {
    const { party, round } = this.client ?? {};
    const seat = party?.you.seat?.toString();
    const where = { screen, game: 'party', table: this.way.code, seat, phase: round?.screen.phase ?? 'lobby' };
    return [where, t('title')];
  }

  escape(): void {
    const close = document.querySelector<HTMLElement>('.page header button');
    if (close) close.click();
    else if (this.app.screen === 'lobby') this.leave();
    else this.send(this.app.screen === 'paused' ? 'resume' : 'pause');
  }

  stepOut(): boolean {
    this.escape();
    return true;
  }

  fail(error: unknown): void {
    this.client?.close();
    this.client = undefined;
    const choices = { resume: () => this.rejoin(), leave: () => this.leave(), exportAll: () => exportEverything() };
    this.faultPage = faultPage(error, choices);
  }

  /** An offered name gives way to whoever had it first, and a name that the table refuses to an offered one. */
  private arrive(): void {
    const { client, way } = this;
    const party = client?.party;
    if (!party) return;
    const { code, members } = party.table;
    const others = members.filter((member) => member !== party.me).map(({ name }) => name);
    const needsName = isRude(way.name) || (!ownName() && others.includes(party.me?.name ?? ''));
    this.hasArrived = true;
    this.way = { code, name: needsName && !this.isBig ? offeredName(others) : way.name };
    this.home.arrived(code);
    if (this.way.name !== way.name) void client.request({ type: 'rename', name: this.way.name });
  }

  private menu(frame: Frame): Node[] {
    const choices: Choice[] = [
      { key: 'resume', label: t('phone.stay'), tone: 'go', press: () => this.send('resume') },
      { key: 'quit', label: t('phone.leave'), tone: 'danger', press: () => this.leave() },
    ];
    return dialog({ key: 'menu', title: onlineText('menu.title'), choices }, frame);
  }

  private alarm({ width }: Frame): Node[] {
    const { client } = this;
    if (!client?.party || (client.isConnected ? !client.party.isMissed : !client.round && !this.isBig)) return [];
    const label = client.isConnected ? t('phone.stillThere') : onlineText('bar.reconnecting');
    const press = (): void => void client.request({ type: 'here' });
    return [button({ key: 'here', label, tone: 'danger', rank: 2, press }, centred({ x: width / 2, y: 30 }, 340, 54))];
  }
}
