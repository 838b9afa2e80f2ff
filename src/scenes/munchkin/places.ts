import type { CardId } from '../../rules/munchkin/cards';
import { centreOf, type Point } from '../kit/node';
import type { Stage } from '../kit/screen';
import type { Desk } from './desk';
import { type Layout, layOut } from './layout';
import { doorwayIn } from './room';
import { seatRect } from './seats';

/** Where things are on screen just now, for whatever flies between them. */
export class Places {
  readonly stage: Stage;
  readonly layout: Layout;

  constructor(readonly desk: Desk) {
    this.stage = desk.stage;
    this.layout = layOut(desk.stage.frame, desk.view.players.length);
  }

  get middle(): Point {
    const { ground, score } = this.layout;
    return { x: score.x, y: centreOf(ground.heroes).y };
  }

  get door(): Point {
    const { x, y, height } = doorwayIn(this.stage.frame, this.layout);
    return { x, y: y - height / 2 };
  }

  seat(seat: number): Point {
    return centreOf(seatRect(this.desk, this.layout, seat));
  }

  hand(seat: number): Point {
    return seat === this.desk.me.seat ? centreOf(this.layout.hand) : this.seat(seat);
  }

  /** A player's figure in the room, or else their seat. */
  body(seat: number): Point {
    return this.stage.placeOf(`hero:${seat}`) ?? this.seat(seat);
  }

  foe(card?: CardId): Point {
    return this.stage.placeOf(`foe:${card}`) ?? centreOf(this.layout.ground.monsters);
  }
}
