import { fateTile, fateTileBack } from '../../../assets/art/naheulbeuk/fate-tiles';
import { t as testText } from '../../../narration/naheulbeuk/text';
import { t } from '../../../narration/party/text';
import { TOY_HEIGHT, TOY_WIDTH, ToyDriver } from '../../../physics/toy';
import { playSound } from '../../../platform/sound';
import type { HeroId } from '../../../rules/naheulbeuk/ids';
import type { Report } from '../../../rules/naheulbeuk/reports';
import type { Move } from '../../../rules/party/moves';
import { jugglerAt, MARK } from '../../../rules/party/speed';
import { openSpeed } from '../../naheulbeuk/toys/speed';
import type { ToyView } from '../../naheulbeuk/toys/toy-view';
import { centred, centreOf, type Gesture, type Node } from '../../stage/node';
import { scaled } from '../../stage/poses';
import type { HandContext } from '../context';
import { rowIn, rowsOf } from '../layout';
import { prompt } from './parts';

const SPEC = { kind: 'speed', tiles: 1, tries: 1 } as const;
/** How long a catch or a drop stays, before the next tile is laid. */
const LINGER_MS = 550;

/** One player's Speed Test, which runs on this device and tells the table what happens. */
export class SpeedHand {
  private toyView: ToyView;
  private driver: ToyDriver<Report>;
  private endedAt: number | undefined;
  private hasFlicked = false;
  private frameStamp = performance.now();

  constructor(
    private readonly seat: number,
    private readonly hero: HeroId,
    private attempt: number,
    private readonly play: (move: Move) => void,
  ) {
    [this.toyView, this.driver] = this.open();
  }

  /** What the player is told to do. */
  get hint(): string {
    return this.toyView.hint();
  }

  update(ms: number): void {
    const { seat, attempt, driver } = this;
    const { reports, sounds } = driver.advance(ms);
    this.frameStamp = performance.now();
    for (const sound of sounds) playSound(sound);
    if (!this.hasFlicked && this.hint !== 'flick') {
      this.hasFlicked = true;
      this.play({ type: 'flick', seat, attempt });
    }
    for (const report of reports) {
      this.endedAt = driver.elapsed;
      this.play({ type: report.event === 'tile.caught' && report.turned ? 'catch' : 'drop', seat, attempt });
    }
    if (driver.elapsed < (this.endedAt ?? Infinity) + LINGER_MS) return;
    Object.assign(this, { attempt: attempt + 1, endedAt: undefined, hasFlicked: false });
    [this.toyView, this.driver] = this.open();
  }

  key({ type, timeStamp }: KeyboardEvent): void {
    this.driver.queue({ type: 'key', key: 'action', pressed: type === 'keydown', at: this.timeOf(timeStamp) });
  }

  nodes({ view, seat, prefix, area }: HandContext, usesKeys: boolean): Node[] {
    const isTall = area.height > area.width * 1.2;
    const [tiles, room, advice] = rowsOf(area, isTall ? [16, 62, 16] : [0, 86, 14]);
    const scale = Math.floor(Math.min(room.width / TOY_WIDTH, room.height / TOY_HEIGHT) * 50) / 50;
    const toy = centred(centreOf(room), TOY_WIDTH * scale, TOY_HEIGHT * scale);
    const gesture = ({ type, x, y, timeStamp }: Gesture): void =>
      this.driver.queue({ type, x: (x - toy.x) / scale, y: (y - toy.y) / scale, at: this.timeOf(timeStamp) });
    const { catches } = jugglerAt(view, seat);
    const tally = rowIn(isTall ? tiles : { x: area.x + area.width - 170, y: area.y, width: 170, height: 30 }, MARK, 1);
    const control = {
      label: t('speed.surface', { count: catches }),
      size: [area.width, area.height] as const,
      gesture,
      isQuick: true,
      rank: 1,
    };
    const hint = testText(`toys.speed.hints.${this.hint}.${usesKeys ? 'keys' : 'pointer'}`, {
      action: testText('trial.space'),
    });
    return [
      { key: `${prefix}toy`, x: toy.x, y: toy.y, scale, fineness: scale, live: () => this.toyView.sprites() },
      ...tally.map((cell, place) => ({
        key: `${prefix}tile:${place}:${place < catches}`,
        ...centreOf(cell),
        ...(place < catches
          ? { picture: fateTile((seat + place) % 8, cell.width), enter: scaled(2) }
          : { picture: fateTileBack(cell.width), alpha: 0.35 }),
      })),
      prompt(prefix, hint, advice),
      ...(view.phase === 'speed' ? [{ key: `${prefix}surface`, ...centreOf(area), control }] : []),
    ];
  }

  /** An event keeps its own instant, so a swipe's speed does not depend on the frame rate. */
  private timeOf(timeStamp: number): number {
    return this.driver.elapsed + Math.min(250, timeStamp - this.frameStamp);
  }

  private open(): [ToyView, ToyDriver<Report>] {
    const setting = { spec: SPEC, seed: `${this.seat}:${this.attempt}`, seconds: null, heroes: 1, kneeling: false };
    const toyView = openSpeed(setting, [this.hero]);
    return [toyView, new ToyDriver(toyView.toy)];
  }
}
