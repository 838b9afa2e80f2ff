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
import { centreOf, type Point, wholeOf } from '../stage/node';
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
    const { stage, held } = this;
    const isPhone = held.length === 1;
    const seats = 'seat' in cue ? [cue.seat, 'from' in cue ? cue.from : null] : held;
    if (isPhone && !seats.includes(held[0] ?? null)) return;
    const { arena, spots, hands } = layOut(stage.frame, view, held);
    const middle = centreOf(wholeOf(stage.frame));
    // On a phone the table is beyond the top edge.
    const foe = arena ? { x: arena.foe.feet.x, y: arena.foe.feet.y - arena.foe.height / 2 } : { x: middle.x, y: -40 };
    const placeOf = (seat: number | null): Point => {
      const [spot, hand] = [spots.get(seat ?? -1), hands.get(seat ?? -1)];
      return spot ? { x: spot.feet.x, y: spot.feet.y - spot.size / 2 } : hand ? centreOf(hand) : foe;
    };
    const hit = (seat: number, count: number, missile: Picture): void => {
      const life = foeOf(view)?.life ?? 0;
      const blow = { from: placeOf(seat), to: foe, attacker: `figure:${seat}`, target: 'foe', style: HIT, missile };
      this.pose(seat, 'attack');
      if (isPhone) this.toss(missile, blow.from, foe);
      else this.running.add(this.hitFoe({ ...blow, force: count / MIGHTY, isFinishing: life === 0 }, count, (foeOf(before)?.life ?? 0) - life));
    };
    const sound = SOUNDS[cue.type];
    if (sound) playSound(sound);
    switch (cue.type) {
      case 'act.announced':
        this.running.finish();
        return stage.clearEffects();
      case 'act.began':
        return arena && shout(stage, middle, t('go'), 220, GREEN);
      case 'act.ended': {
        const isWon = view.left > 0 && foeOf(view)?.life === 0;
        playSound(isWon ? 'fanfare' : 'gong');
        return arena && shout(stage, { ...foe, y: foe.y - 20 }, t(isWon ? 'victory' : 'stop'), 300, isWon ? GREEN : GOLD, 500);
      }
      case 'letter.given':
        if (cue.from !== null) this.pose(cue.from, 'attack');
        return this.toss(letterCard({ letter: cue.letter, hit: false }, 56, 70), placeOf(cue.from), placeOf(cue.seat));
      case 'letter.fumbled':
        this.pose(cue.seat, 'flinch');
        return stage.animateNode(`${cue.seat}:letter:${cue.card}`, shake(10), 400);
      case 'word.slammed': {
        const { character } = playerAt(view, cue.seat);
        speak(voiceOf(character as HeroId), cue.word, true);
        if (!isPhone) shout(stage, { ...foe, y: foe.y - 50 }, `${cue.word}!`, 170, lookOf(character).colour);
        return hit(cue.seat, cue.count, thrownWord([...cue.word].map((letter) => ({ letter, hit: false }))));
      }
      case 'card.played':
        return hit(cue.seat, cue.count, actionPicture(cue.card, 76));
      case 'boss.struck':
        return this.running.add(this.hitBack(cue.seat, foe, placeOf(cue.seat)), POSE_MS);
      case 'tile.flicked':
      case 'tile.caught':
      case 'tile.dropped':
        return this.pose(cue.seat, ({ 'tile.flicked': 'attack', 'tile.caught': 'cheer', 'tile.dropped': 'flinch' } as const)[cue.type]);
      case 'card.laid':
        if (cue.seat === cue.target) return;
        this.pose(cue.seat, 'attack');
        this.pose(cue.target, 'cower');
        return this.toss(cardBack('treasure', 50, 66), placeOf(cue.seat), placeOf(cue.target));
      case 'fight.settled':
        playSound(cue.won ? 'good' : 'bad');
        return cue.won ? sparks(stage, placeOf(cue.seat), 'star', 8, 90) : undefined;
      case 'points.scored': {
        const text = cue.count > 0 ? `+${cue.count}` : `−${-cue.count}`;
        const place = stage.placeOf(`${cue.seat}:points`) ?? placeOf(cue.seat);
        return popNumber(stage, { x: place.x, y: place.y + 30 }, text, { colour: cue.count > 0 ? GOLD : RED }, 0, 700);
      }
      default:
    }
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
    const blow = { from, to, attacker: 'foe', target: `figure:${seat}`, force: 0.4, style: HIT, missile: symbol('burst', 50) };
    this.pose('foe', 'attack');
    yield* strike(stage, blow);
    this.pose(seat, 'flinch');
    settle(stage, blow);
  }
}
