import { GOLD } from '../../assets/art/ui/palette';
import { t } from '../../platform/stand/text';
import { defaultOptions } from '../../rules/party/round';
import { type Spot, spotsIn } from '../party/layout';
import type { Finisher } from '../party/podium';
import { playerNodes } from '../party/table';
import { centred, type Frame, type Node } from '../stage/node';
import { button, label, symbolButton } from '../widgets';
import { backdrop, headingHeight } from './backdrop';
import { shownTitle } from './corners';
import type { StandRound } from './stand-game';

/** Several visitors take turns at one round, on the same deal. */
export class Tournament {
  private readonly characters: string[];
  private readonly scores: number[] = [];

  constructor(
    readonly standRound: StandRound,
    players: number,
    readonly seed: string,
  ) {
    this.characters = defaultOptions(seed, players, players, shownTitle()).seats.map(({ character }) => character);
  }

  get isOver(): boolean {
    return this.scores.length === this.characters.length;
  }

  get finishers(): Finisher[] {
    return this.characters.map((character, seat) => ({
      character,
      name: t('tournament.player', { number: seat + 1 }),
      points: this.scores[seat] ?? 0,
    }));
  }

  get call(): string {
    return t('tournament.turn', { number: this.scores.length + 1 });
  }

  endTurn(score: number): void {
    this.scores.push(score);
  }

  /** Who is next, and the scores so far. */
  turnNodes(start: () => void, quit: () => void, frame: Frame): Node[] {
    const { width, height } = frame;
    const { finishers, scores } = this;
    const top = headingHeight(frame);
    const spots = spotsIn({ x: 0, y: top + 44, width, height: height - top - 136 }, finishers.length, 170);
    const name = t(`rounds.${this.standRound.id}.name`);
    const goal = scores.length > 0 ? t('tournament.beat', { name, count: Math.max(...scores) }) : name;
    const go = {
      key: 'ready',
      label: t('tournament.ready'),
      tone: 'go',
      beckons: true,
      advances: true,
      rank: 10,
    } as const;
    return [
      ...backdrop(this.call, frame),
      label('goal', goal, { size: 30, outlined: true, colour: GOLD }, { x: 10, y: top, width: width - 20, height: 44 }),
      ...finishers.flatMap((finisher, seat) => {
        const spot = spots[seat] as Spot;
        const isNext = seat === scores.length;
        const size = Math.round(spot.size * (isNext ? 1 : 0.7));
        return playerNodes({ ...finisher, seat }, String(scores[seat] ?? '…'), isNext ? 'cheer' : 'stand', {
          ...spot,
          size,
        });
      }),
      button({ ...go, press: start }, centred({ x: width / 2, y: height - 46 }, 340, 76)),
      symbolButton('leave', 'back', { x: 30, y: 30 }, { label: t('back'), press: quit, rank: 90 }, 50),
    ];
  }
}
