import { actionPicture } from '../../assets/art/dobbelaars/cards';
import { cardBack } from '../../assets/art/munchkin/door';
import type { Stance } from '../../assets/art/naheulbeuk/heroes';
import { letterCard } from '../../assets/art/naheulbeuk/pieces/letters';
import { thrownWord } from '../../assets/art/naheulbeuk/pieces/missiles';
import type { Picture } from '../../assets/art/paint/picture';
import { GOLD, GREEN, RED } from '../../assets/art/ui/palette';
import { symbol } from '../../assets/art/ui/symbols';
import type { EffectName } from '../../assets/sound/effects';
import { voiceOf } from '../../assets/sound/naheulbeuk';
import { t } from '../../narration/party/text';
import { playSound, speak } from '../../platform/sound';
import type { HeroId } from '../../rules/naheulbeuk/ids';
import type { Cue } from '../../rules/party/cues';
import type { View } from '../../rules/party/state';
import { foeOf, playerAt } from '../../rules/party/table';
import { shout, sparks } from '../effects';
import type { Beats } from '../effects/beats';
import { type Blow, HIT, popNumber, settle, strike } from '../effects/blows';
import { Overlap } from '../effects/overlap';
import { show } from '../effects/passing';
import { centreOf, type Point } from '../stage/node';
import { fly, shake } from '../stage/poses';
import type { Stage } from '../stage/screen';
import { lookOf } from './cast';
import { layOut } from './layout';

const POSE_MS = 550;
const FLIGHT_MS = 380;
/** So much damage at once shakes the room. */
const MIGHTY = 16;
const SOUNDS: Partial<Record<Cue['type'], EffectName>> = {
  'act.announced': 'ask',
  'act.began': 'gong',
  'letter.given': 'trade',
  'letter.fumbled': 'refuse',
  'tile.caught': 'good',
  'dice.thrown': 'clack',
  'card.laid': 'card',
  'cards.turned': 'flip',
  'door.opened': 'door',
  'podium.reached': 'fanfare',
};
const STANCES: Partial<Record<Cue['type'], Stance>> = {
  'letter.fumbled': 'flinch',
  'word.slammed': 'attack',
  'tile.flicked': 'attack',
  'tile.caught': 'cheer',
  'tile.dropped': 'flinch',
  'card.played': 'attack',
};

/** What passes over a party's table. None of it holds anybody up, and a phone shows only its own player's part. */
export class Effects {
  /** Damage that is still in the air. */
  pendingDamage = 0;
  private readonly running = new Overlap();
  private readonly stances = new Map<number | 'foe', { stance: Stance }>();

  constructor(
    private readonly stage: Stage,
    private readonly held: readonly number[],
  ) {}

  stanceOf(who: number | 'foe'): Stance | undefined {
    return this.stances.get(who)?.stance;
  }

  update(ms: number): void {
    this.running.advance(ms);
  }

  /** `before` is the view that is still on show. */
  start(cue: Cue, before: View, view: View): void {
    const { stage, held, isPhone } = this;
    const seats: readonly unknown[] = 'seat' in cue ? [cue.seat, 'from' in cue && cue.from] : held;
    if (isPhone && !seats.includes(held[0])) return;
    const placeOf = (seat: number | null): Point => this.placeOf(view, seat);
    const foe = placeOf(null);
    const sound = SOUNDS[cue.type];
    const stance = STANCES[cue.type];
    if (sound) playSound(sound);
    if (stance && 'seat' in cue) this.pose(cue.seat, stance);
    switch (cue.type) {
      case 'act.announced':
        this.running.finish();
        stage.clearEffects();
        break;
      case 'act.began':
        if (!isPhone) shout(stage, foe, t('go'), 220, GREEN);
        break;
      case 'act.ended': {
        const isWon = foeOf(view)?.life === 0;
        playSound(isWon ? 'fanfare' : 'gong');
        if (!isPhone) shout(stage, foe, t(isWon ? 'victory' : 'stop'), 300, isWon ? GREEN : GOLD, isWon ? 1100 : 0);
        break;
      }
      case 'letter.given':
        if (cue.from !== null) this.pose(cue.from, 'attack');
        this.toss(letterCard({ letter: cue.letter, hit: false }, 56, 70), placeOf(cue.from), placeOf(cue.seat));
        break;
      case 'letter.fumbled':
        stage.animateNode(`${cue.seat}:letter:${cue.card}`, shake(10), 400);
        break;
      case 'word.slammed': {
        const { character } = playerAt(view, cue.seat);
        speak(voiceOf(character as HeroId), cue.word, true);
        if (!isPhone) shout(stage, { x: foe.x - 130, y: foe.y - 20 }, `${cue.word}!`, 170, lookOf(character).colour);
        this.attack(cue, thrownWord([...cue.word].map((letter) => ({ letter, hit: false }))), before, view);
        break;
      }
      case 'card.played':
        this.attack(cue, actionPicture(cue.card, 76), before, view);
        break;
      case 'boss.struck':
        this.running.add(this.hitBack(cue.seat, foe, placeOf(cue.seat)), POSE_MS);
        break;
      case 'card.laid':
        if (cue.seat === cue.target) break;
        this.pose(cue.seat, 'attack');
        this.pose(cue.target, 'cower');
        this.toss(cardBack('treasure', 50, 66), placeOf(cue.seat), placeOf(cue.target));
        break;
      case 'fight.settled':
        playSound(cue.won ? 'good' : 'bad');
        if (cue.won) sparks(stage, placeOf(cue.seat), 'star', 8, 90);
        break;
      case 'points.scored': {
        const text = cue.count > 0 ? `+${cue.count}` : `−${-cue.count}`;
        const place = stage.placeOf(`${cue.seat}:points`) ?? placeOf(cue.seat);
        popNumber(stage, { x: place.x, y: place.y + 30 }, text, { colour: cue.count > 0 ? GOLD : RED }, 0, 700);
        break;
      }
      default:
    }
  }

  private get isPhone(): boolean {
    return this.held.length === 1;
  }

  /** Of a player, or else of the foe. On a phone that and the other players are beyond the top edge. */
  private placeOf(view: View, seat: number | null): Point {
    const { frame } = this.stage;
    const { arena, spots, hands } = layOut(frame, view, this.held);
    const [spot, hand] = [spots.get(seat ?? -1), hands.get(seat ?? -1)];
    if (spot) return { x: spot.feet.x, y: spot.feet.y - spot.size / 2 };
    if (hand) return centreOf(hand);
    return { x: frame.width / 2, y: arena ? arena.foe.feet.y - arena.foe.height / 2 : -40 };
  }

  private attack({ seat, count }: { seat: number; count: number }, missile: Picture, before: View, view: View): void {
    const [had, has] = [foeOf(before)?.life ?? 0, foeOf(view)?.life ?? 0];
    const [from, to] = [this.placeOf(view, seat), this.placeOf(view, null)];
    const blow = { from, to, attacker: `figure:${seat}`, target: 'foe', style: HIT, missile, force: count / MIGHTY };
    if (this.isPhone) this.toss(missile, from, to);
    else this.running.add(this.hitFoe({ ...blow, isFinishing: has === 0 }, count, had - has));
  }

  private toss(picture: Picture, from: Point, to: Point): void {
    show(this.stage, { ...from, picture }, fly(to.x - from.x, to.y - from.y, 360), FLIGHT_MS);
  }

  private pose(who: number | 'foe', stance: Stance): void {
    const { stances, stage } = this;
    const held = { stance };
    stances.set(who, held);
    function* hold(): Beats {
      stage.redraw();
      yield POSE_MS;
      if (stances.get(who) === held) stances.delete(who);
      stage.redraw();
    }
    this.running.add(hold());
  }

  private *hitFoe(blow: Blow, count: number, lifeTaken: number): Beats {
    const { stage } = this;
    this.pendingDamage += lifeTaken;
    yield* strike(stage, blow);
    this.pendingDamage -= lifeTaken;
    this.pose('foe', 'flinch');
    settle(stage, blow);
    popNumber(stage, blow.to, `−${count}`, HIT, blow.force);
  }

  private *hitBack(seat: number, from: Point, to: Point): Beats {
    const { stage } = this;
    const blow = {
      from,
      to,
      attacker: 'foe',
      target: `figure:${seat}`,
      force: 0.4,
      style: HIT,
      missile: symbol('burst', 50),
    };
    this.pose('foe', 'attack');
    yield* strike(stage, blow);
    this.pose(seat, 'flinch');
    settle(stage, blow);
  }
}
