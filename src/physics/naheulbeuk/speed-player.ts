import type { Player } from '../toy';
import type { PlayStyle } from './setting';
import { type SpeedToy, TABLE } from './speed';
import { distance, Finger, holdKey, pause, perform, type Routine, until } from './tossing';

const SWIPE_X = TABLE.edge + 48;

function* byPointer(toy: SpeedToy, clumsy: boolean): Routine {
  const finger = new Finger({ x: SWIPE_X + 70, y: TABLE.top + 80 });
  yield* finger.glide(() => ({ x: SWIPE_X, y: TABLE.top + 70 }), 500);
  yield* pause(150);
  yield* finger.press(finger.glide(() => ({ x: SWIPE_X, y: TABLE.top - 80 }), 150));
  yield* until(() => toy.phase !== 'ready');
  const aim = (): { x: number; y: number } => ({ x: toy.centre.x + (clumsy ? 115 : 0), y: toy.centre.y });
  yield* finger.glide(aim, 450);
  while (toy.turnedAt === null && toy.phase === 'flying') yield* finger.glide(aim, 0);
  yield* finger.glide(aim, 120);
  yield* finger.press(pause(120));
}

function* byKeys(toy: SpeedToy): Routine {
  yield* pause(400);
  yield* holdKey(
    'action',
    until(() => (toy.charge ?? 0) > 0.7),
  );
  yield* until(() => toy.turnedAt !== null && distance(toy.hand, toy.centre) < toy.reach - 6);
  yield* holdKey('action', pause(100));
}

export const speedPlayer = (toy: SpeedToy, style: PlayStyle): Player =>
  perform(style === 'keys' ? byKeys(toy) : byPointer(toy, style === 'clumsy'));
