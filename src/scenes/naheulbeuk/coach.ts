import * as v from 'valibot';
import { bob } from '../../assets/art/paint/motion';
import { GOLD } from '../../assets/art/ui/palette';
import { announce } from '../../platform/announcer';
import { t } from '../../platform/naheulbeuk/text';
import { Stored } from '../../platform/storage';
import { heroAt, people } from '../../rules/naheulbeuk/company';
import { fightOf, letterOn } from '../../rules/naheulbeuk/fight/cards';
import { gather } from '../../rules/naheulbeuk/fight/spelling';
import type { Move } from '../../rules/naheulbeuk/moves';
import type { Frame, Node } from '../kit/node';
import { placeControls } from '../kit/placed-controls';
import { speech } from '../kit/widgets';
import type { Desk } from './desk';
import type { HandsOn } from './fight/hands-on';

interface Lesson {
  /** Its text is under `coach` in the locale files. */
  name: string;
  /** The move that shows it has been learnt. */
  learntBy: Move['type'];
  /** The start of the key of the control to point at, while the lesson applies. */
  target(desk: Desk, hands: HandsOn): string | undefined | false;
}

function wantedTile({ view }: Desk, hands: HandsOn): string | undefined {
  const wanted = hands.wantedLetters;
  const others = fightOf(view).fighters.filter(({ seat }) => seat !== hands.fighter.seat);
  const card = others.flatMap(({ hand }) => hand).find((candidate) => wanted.includes(letterOn(candidate)));
  return card && `card:${card}`;
}

function spareCard(hands: HandsOn): string | undefined {
  const { hand } = hands.fighter;
  const card = hand.find((candidate) => !gather(hands.aim, hand).includes(candidate));
  return card && `card:${card}`;
}

const isBrawling = ({ view }: Desk, hands: HandsOn): boolean => view.phase === 'fight.brawling' && hands.isPlaying;
const holdsTheirCard = (hands: HandsOn): boolean => hands.chosen !== null && !hands.fighter.hand.includes(hands.chosen);

/** In order of urgency: only the first that applies is shown. */
const LESSONS: readonly Lesson[] = [
  { name: 'slam', learntBy: 'slam', target: (desk) => desk.moves('slam')[0] && `word:${desk.moves('slam')[0]?.word}` },
  {
    name: 'give',
    learntBy: 'offer',
    target: (desk, hands) => isBrawling(desk, hands) && holdsTheirCard(hands) && spareCard(hands),
  },
  { name: 'take', learntBy: 'offer', target: (desk, hands) => isBrawling(desk, hands) && wantedTile(desk, hands) },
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

const learnt = new Stored('naheulbeuk:lessons', v.array(v.string()), []);

/** Points at the thing to do, until the player has done it once. The introductory dungeon teaches it all afresh. */
export class Coach {
  private known: string[];
  private lastSaid = '';

  constructor(teachesAll: boolean) {
    this.known = teachesAll ? [] : learnt.read();
  }

  notice({ type }: Move): void {
    if (this.known.includes(type) || !LESSONS.some(({ learntBy }) => learntBy === type)) return;
    this.known = [...this.known, type];
    learnt.update((types) => [...new Set([...types, type])]);
  }

  hint(desk: Desk, hands: HandsOn, nodes: readonly Node[], frame: Frame): Node[] {
    if (people(desk.view).length === 0) return [];
    for (const { name, learntBy, target } of LESSONS) {
      const key = !this.known.includes(learntBy) && target(desk, hands);
      const placed = key ? placeControls(nodes).filter((control) => control.key.startsWith(key)) : [];
      const rect = (placed.find((control) => control.key === key) ?? placed[Math.floor(placed.length / 2)])?.rect;
      if (!rect) continue;
      const text = t(`coach.${name}`);
      if (text !== this.lastSaid) announce(text);
      this.lastSaid = text;
      const isLow = rect.y > 120;
      const tip = { x: rect.x + rect.width / 2, y: isLow ? rect.y : rect.y + rect.height };
      return [
        {
          ...speech(text, tip, frame, isLow ? 'down' : 'up', GOLD),
          key: `coach:${name}`,
          glide: 200,
          motion: bob(2, 1),
          enter: { alpha: 0, delay: 350 },
        },
      ];
    }
    return [];
  }
}
