import { t } from '../../platform/naheulbeuk/text';
import { keyNames } from '../../platform/shortcuts';
import { heroAt, people } from '../../rules/naheulbeuk/company';
import type { Move } from '../../rules/naheulbeuk/moves';
import { Tutor } from '../kit/coaching';
import { centreOf, type Frame, type Node } from '../kit/node';
import { type Perch, rectNamed } from '../kit/note';
import type { Desk } from './desk';
import type { HandsOn } from './fight/hands-on';
import { layOutFight } from './fight/layout';
import { areAllStuck } from './fight/reach';

interface Lesson {
  /** Its text is under `coach` in the locale files. */
  name: string;
  /** The move that shows it has been learnt. A warning has none, and comes back each time. */
  learntBy: Move['type'] | 'nothing';
  /** The start of the key of the control to point at, while the lesson applies. */
  target(desk: Desk, hands: HandsOn): string | undefined | false;
}

const TAG_CLEARANCE = 34;

const firstCard = ([card]: readonly string[]): string | undefined => card && `card:${card}`;
const isBrawling = ({ view }: Desk, hands: HandsOn): boolean => view.phase === 'fight.brawling' && hands.isPlaying;
const holdsTheirCard = (hands: HandsOn): boolean => hands.chosen !== null && !hands.fighter.hand.includes(hands.chosen);

/** In order of urgency: only the first that applies is shown. */
const LESSONS: readonly Lesson[] = [
  { name: 'stalemate', learntBy: 'nothing', target: ({ view }) => areAllStuck(view) && 'end' },
  { name: 'slam', learntBy: 'slam', target: (desk) => desk.moves('slam')[0] && `word:${desk.moves('slam')[0]?.word}` },
  {
    name: 'give',
    learntBy: 'offer',
    target: (desk, hands) => isBrawling(desk, hands) && holdsTheirCard(hands) && firstCard(hands.spareCards),
  },
  { name: 'take', learntBy: 'offer', target: (desk, hands) => isBrawling(desk, hands) && firstCard(hands.wantedCards) },
  { name: 'accept', learntBy: 'accept', target: (desk) => desk.moves('accept').length > 0 && 'accept:' },
  {
    name: 'end',
    learntBy: 'end-fight',
    target: (desk) => desk.view.fight?.clock !== null && desk.moves('end-fight').length > 0 && 'end',
  },
  {
    name: 'words',
    learntBy: 'ready',
    target: ({ view }, hands) => view.phase === 'fight.preparing' && heroAt(view, hands.fighter.seat).person && 'word:',
  },
  {
    name: 'vote',
    learntBy: 'vote',
    target: ({ view }) => view.phase === 'room.choosing' && `hero:${people(view)[0]?.id}`,
  },
  { name: 'level', learntBy: 'level-up', target: ({ view }) => view.phase === 'camp' && 'level-up' },
];

/** Somewhere that hides nothing the player needs: over the enemy's body, or high on the room's wall. */
export function perch({ view }: Desk, frame: Frame): Perch {
  if (view.trial) return { x: frame.width / 2, bottom: frame.portrait ? frame.height / 2 - 90 : 140, width: 420 };
  if (!view.fight) return { x: frame.width / 2, bottom: frame.portrait ? 190 : 126, width: frame.portrait ? 420 : 560 };
  const { enemy } = layOutFight(frame, view.fight.fighters.length - 1);
  return {
    x: enemy.feet.x,
    bottom: enemy.feet.y - 4,
    width: frame.portrait ? 400 : Math.max(196, Math.min(330, frame.width - 676)),
  };
}

/** A room's note would hide the tag over the person's hero, so it stands above it or to one side. */
function clearOfTag(desk: Desk, nodes: readonly Node[], frame: Frame): Perch {
  const usual = perch(desk, frame);
  if (desk.view.fight) return usual;
  if (frame.portrait) return { ...usual, bottom: 156 };
  const plate = rectNamed(`hero:${people(desk.view)[0]?.id}`, nodes);
  if (!plate) return usual;
  const { x } = centreOf(plate);
  const width = Math.min(usual.width, Math.max(x, frame.width - x) - TAG_CLEARANCE - 8);
  return { ...usual, x: x + (x > usual.x ? -1 : 1) * (TAG_CLEARANCE + width / 2), width };
}

/** The introductory dungeon teaches it all afresh. */
export class Coach extends Tutor {
  constructor(teachesAll: boolean) {
    super('naheulbeuk', teachesAll);
  }

  hint(desk: Desk, hands: HandsOn, nodes: readonly Node[], frame: Frame): Node[] {
    if (people(desk.view).length === 0) return [];
    const hints = LESSONS.map((lesson) => ({
      ...lesson,
      text: () =>
        t(lesson.name === 'take' && desk.stage.usesKeys ? 'coach.takeByKeys' : `coach.${lesson.name}`, keyNames()),
      target: () => lesson.target(desk, hands),
    }));
    return this.point(hints, nodes, () => clearOfTag(desk, nodes, frame));
  }
}
