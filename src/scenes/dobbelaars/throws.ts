import { BOSS_DIE, diceOf, facePlace } from '../../assets/art/dobbelaars/pieces/plates';
import { STEP_MS } from '../../physics/toy';
import { playSound } from '../../platform/sound';
import type { Cue } from '../../rules/dobbelaars/cues';
import type { View } from '../../rules/dobbelaars/state';
import { standing } from '../../rules/dobbelaars/table';
import { everyFace, type Roll, RollingDice } from '../kit/dice';
import { centred, centreOf, type Frame, type Gesture, grid, inset, type Node, type Rect, wholeOf } from '../kit/node';
import type { Hands } from './hands';
import { type Layout, layOut } from './layout';
import { DIE, restingFaces, spotsOf } from './table/dice';

type CueOf<Type> = Extract<Cue, { type: Type }>;

const SIZE = 46;
const BOSS_SIZE = 56;
/** A flick this fast, in units a millisecond, throws with full force. */
const FULL_SPEED = 1.6;
const SHORTEST_FLICK = 12;
/** Working out a whole party's tosses in one frame would stall it. */
const NEXT_FRAME_MS = 1;

function floorOf({ cards, tray }: Layout): Rect {
  return inset({ ...cards, height: tray.y + tray.height - cards.y }, 6);
}

/** The first toss is slow while its code is compiled, so it is one that nobody waits for. */
function rehearse(): void {
  const dice = [{ value: 1 }, { value: 2 }, { value: 3 }];
  const roll = new RollingDice({ seed: 'rehearsal', dice, tray: { x: 0, y: 0, width: 300, height: 150 }, size: SIZE });
  for (let ms = 0; ms < roll.ms; ms += STEP_MS) roll.at(ms);
}
setTimeout(rehearse);

/** The dice that are in the air, or have landed and wait for the view to catch up. */
export class Throws {
  /** The ids of dice that were picked up to be thrown again. */
  inTheAir: number[] = [];
  private rolls: RollingDice[] = [];
  private thrown = 0;
  private from: Gesture | undefined;
  private motion: Pick<Roll, 'direction' | 'force'> = {};

  private wings: Node[] | undefined;

  constructor(private readonly seed: string) {}

  get hasThrown(): boolean {
    return this.rolls.length > 0;
  }

  nodes(): Node[] {
    return this.rolls.map((roll, index) => roll.node(`throw:${this.thrown - this.rolls.length + index}`));
  }

  /** Every look of the party's dice and the boss's, baked before the first is thrown. */
  inTheWings({ players }: View): Node[] {
    this.wings ??= [
      { ...everyFace([{ value: 1, colours: BOSS_DIE }], BOSS_SIZE), key: 'unseen:boss-die' },
      everyFace(
        players.map(({ id }) => ({ value: 1, colours: diceOf(id) })),
        SIZE,
      ),
      restingFaces(players),
    ];
    return this.wings;
  }

  clear(): void {
    Object.assign(this, { rolls: [], inTheAir: [], motion: {} });
  }

  /** Hears gestures on the tray. A flick shapes the throw; a plain tap throws too. */
  flick(roll: () => void): (gesture: Gesture) => void {
    return (gesture) => {
      const { from } = this;
      if (gesture.type === 'down') this.from = gesture;
      if (gesture.type !== 'up' || !from) return;
      const direction = { x: gesture.x - from.x, y: gesture.y - from.y };
      const length = Math.hypot(direction.x, direction.y);
      const force = length / Math.max(1, gesture.timeStamp - from.timeStamp) / FULL_SPEED;
      this.motion = length < SHORTEST_FLICK ? {} : { direction, force };
      this.from = undefined;
      roll();
    };
  }

  forBoss({ d8, d6 }: CueOf<'boss.diced'>, frame: Frame): number {
    this.rolls = [];
    const tray = centred(centreOf(wholeOf(frame)), frame.width * 0.8, frame.height * 0.6);
    return this.start({ dice: [{ value: d8, sides: 8 }, { value: d6 }], tray, size: 74 });
  }

  bossDie({ face }: CueOf<'boss-die.rolled'>, view: View, frame: Frame): number {
    const layout = layOut(frame, view);
    const { sheet } = layout;
    const { x, y } = facePlace(face, sheet.width, sheet.line);
    const gather = { places: [{ x: sheet.x + x, y: sheet.y + y }], size: sheet.line + 4 };
    const dice = [{ value: face, colours: BOSS_DIE }];
    return this.start({
      dice,
      tray: floorOf(layout),
      size: BOSS_SIZE,
      gather,
      haste: view.players.length > 2 ? 1.7 : 1.35,
    });
  }

  /** When everybody rolls, each has a lane of the table and throws a frame after the one before. */
  hand(cue: CueOf<'dice.rolled'>, view: View, next: View, hands: Hands, frame: Frame): number {
    const player = next.players.find(({ id }) => id === cue.who);
    if (!player || player.dice.length === 0) return 0;
    const layout = layOut(frame, view);
    const rollers = view.phase.endsWith('.rolling') ? standing(next).map(({ id }) => id) : [cue.who];
    const place = rollers.indexOf(cue.who);
    const lanes = grid(
      floorOf(layout),
      rollers.length,
      frame.portrait ? Math.min(2, rollers.length) : rollers.length,
      0,
    );
    const spots = spotsOf(player, player.seat === hands.shown.seat, layout);
    const places = cue.dice.flatMap(({ id }) => spots[player.dice.findIndex((die) => die.id === id)] ?? []);
    this.inTheAir = [...this.inTheAir, ...cue.dice.map(({ id }) => id)];
    this.start({
      dice: cue.dice.map(({ value }) => ({ value, colours: diceOf(cue.who) })),
      tray: lanes[place] ?? layout.cards,
      size: SIZE,
      gather: { places, size: DIE.edge * (places[0]?.scale ?? 1) },
    });
    return place === rollers.length - 1 ? Math.max(...this.rolls.map(({ ms }) => ms)) : NEXT_FRAME_MS;
  }

  private start(roll: Omit<Roll, 'seed'>): number {
    const rolling = new RollingDice({ ...roll, ...this.motion, seed: `${this.seed}:${this.thrown++}` });
    this.rolls.push(rolling);
    playSound('whoosh');
    return rolling.ms;
  }
}
