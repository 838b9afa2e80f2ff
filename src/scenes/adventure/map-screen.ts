import { CAST } from '../../assets/art/castle/cast';
import type { FloorPlan } from '../../assets/art/castle/plan';
import { themeOf } from '../../assets/art/castle/themes';
import { ribbon } from '../../assets/art/ui/surfaces';
import { TITLE_TUNE, type Tune } from '../../assets/sound/tune';
import { clamp, required, sum } from '../../lib/lists';
import { t } from '../../narration/quests';
import { announce } from '../../platform/live-region';
import { reducesMotion } from '../../platform/preferences';
import { playSound } from '../../platform/sound';
import { isFloorOpen, isWon, nextPlace } from '../../progress/adventure';
import { FLOOR_COUNT, PLACES, type Place } from '../../quests/adventure';
import { wornHat } from '../play/worn-rewards';
import { centreOf, type Frame, type Node, type Point } from '../stage/node';
import type { PoseAnimation } from '../stage/poses';
import type { Screen, Stage } from '../stage/screen';
import { button, symbolButton } from '../widgets';
import { standing } from '../widgets/scenery';
import { floorNodes, whatOpensFloor } from './map-floor';
import { mapLayout, routeBetween, standAt } from './map-layout';
import { floorName, floorPicker, floorTitle, lockedNotice, rewardPanel, starCounter } from './map-panels';

export interface MapActions {
  stage: Stage;
  play(place: Place): void;
  quickPlay(): void;
  wardrobe(): void;
  back(): void;
}

const GLIDE_MS = 520;
const WALK = { waitMs: 350, msPerUnit: 4.5, stride: 34, hop: 8 };
const FLOOR_KEYS: Record<string, number> = { PageUp: 1, PageDown: -1 };

/** Hops along a route to its end, where the node already stands. */
function walkAlong(route: readonly Point[]): { animation: PoseAnimation; ms: number } {
  const end = required(route.at(-1), 'a route');
  const legs = route.slice(1).map((to, index) => {
    const from = required(route[index], 'a route');
    return { from, to, length: Math.hypot(to.x - from.x, to.y - from.y) };
  });
  const whole = sum(legs.map(({ length }) => length));
  const ms = WALK.waitMs + whole * WALK.msPerUnit;
  const animation: PoseAnimation = (share) => {
    let walked = Math.max(0, share * ms - WALK.waitMs) / WALK.msPerUnit;
    const swing = Math.sin((walked / (whole || 1)) * Math.round(whole / WALK.stride) * Math.PI);
    for (const { from, to, length } of legs) {
      if (walked < length) {
        const along = (axis: 'x' | 'y'): number => from[axis] + ((to[axis] - from[axis]) * walked) / length - end[axis];
        return { x: along('x'), y: along('y') - Math.abs(swing) * WALK.hop, angle: swing * 7 };
      }
      walked -= length;
    }
    return {};
  };
  return { animation, ms };
}

/** The castle in cutaway, a floor at a time. It opens on the floor of the next quest. */
export class MapScreen implements Screen {
  private readonly from: Place | undefined;
  private readonly next: Place | undefined;
  private floor: number;
  /** Steps taken up the castle. Any other floor is one step away, so that a glide passes none that is not drawn. */
  private steps = 0;
  private hasWalked = false;

  /** `from` is the quest that the player has just left. */
  constructor(
    private readonly actions: MapActions,
    from: Place | undefined,
  ) {
    this.from = from ?? PLACES.findLast(isWon);
    this.next = nextPlace(from) ?? nextPlace();
    this.floor = (this.next ?? this.from)?.floor ?? 1;
  }

  tune(): Tune {
    return TITLE_TUNE;
  }

  /** Page Up and Page Down change floors, and so does a floor's digit. The arrows are left to move the focus. */
  key({ type, key, code }: KeyboardEvent): boolean {
    const step = FLOOR_KEYS[key];
    const floor = step ? this.floor + step : Number(/^(?:Digit|Numpad)(\d)$/.exec(code)?.[1]);
    if (type !== 'keydown' || !(step || (floor >= 1 && floor <= FLOOR_COUNT))) return false;
    this.show(floor);
    return true;
  }

  compose(frame: Frame): Node[] {
    const { actions, floor } = this;
    const { plan, heading, picker, stars, reward, notice, quick, wardrobe } = mapLayout(frame);
    const climbed = this.steps * frame.height;
    const shown: Node = {
      key: `cutaway:${floor}`,
      x: 0,
      y: -climbed,
      // The floor that is left stays for as long as it takes to glide out of sight.
      exit: { ms: reducesMotion() ? 1 : GLIDE_MS },
      children: [
        ...floorNodes(floor, plan, frame, this.next, actions.play),
        ...this.hero(plan),
        {
          key: 'heading',
          ...centreOf(heading),
          picture: ribbon(floorName(floor), heading.width, heading.height, themeOf(floor).colour),
        },
      ],
    };
    return [
      { key: 'castle', x: 0, y: climbed, glide: reducesMotion() ? undefined : GLIDE_MS, children: [shown] },
      ...(isFloorOpen(floor) ? [] : [lockedNotice(floor, notice)]),
      ...floorPicker(picker, floor, (chosen) => this.show(chosen)),
      starCounter(stars),
      rewardPanel(reward),
      button({ key: 'quick', label: t('quick.title'), press: actions.quickPlay }, quick),
      button({ key: 'wardrobe', label: t('castle.wardrobe'), tone: 'magic', press: actions.wardrobe }, wardrobe),
      symbolButton(
        'back',
        'back',
        { x: picker.x + picker.width / 2, y: 26 },
        { label: t('toTitle'), press: actions.back, rank: 90 },
      ),
    ];
  }

  private show(wanted: number): void {
    const floor = clamp(wanted, 1, FLOOR_COUNT);
    if (floor === this.floor) return;
    this.steps += Math.sign(floor - this.floor);
    this.floor = floor;
    playSound('whoosh', 0.5);
    announce(isFloorOpen(floor) ? floorTitle(floor) : `${floorTitle(floor)}. ${whatOpensFloor(floor)}`);
    this.actions.stage.redraw();
  }

  /** It stands at the next quest, and walks there when the screen opens. */
  private hero(plan: FloorPlan): Node[] {
    const place = this.next ?? this.from;
    if (place?.floor !== this.floor) return [];
    if (!this.hasWalked) {
      const { animation, ms } = walkAlong(routeBetween(this.from, place, plan));
      this.actions.stage.animateNode('hero', animation, ms);
      this.hasWalked = true;
    }
    const height = Math.min(required(plan.storeys[0], 'a storey').height, 78);
    return [standing('hero', CAST.hero(height, wornHat() ?? null), standAt(place, plan))];
  }
}
