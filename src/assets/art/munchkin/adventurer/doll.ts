import { type Biped, bareFoot, belt, boot } from '../../figures/body';
import { CHEEKS, type Expression, eyes, mouth, nose, pointedEars, roundEars } from '../../figures/face';
import { ball, type Drawing, dot, pair, patch, put, solid, stretch } from '../../figures/marks';
import { symmetric } from '../../figures/outline';
import { BLUSH, GOLD, LEATHER, RED } from '../../figures/palette';
import { darker, mix } from '../../paint/colour';
import { KRAFT } from '../colours';
import { block, puff, twin } from '../shapes';
import { CALLINGS, tunic } from './callings';
import { type Look, PEOPLE, type Person } from './people';

export interface Identity {
  look: Look;
  /** None means Human. */
  races: readonly string[];
  classes: readonly string[];
}

/** Hats and face pieces have their origin in the middle of the face; body pieces have theirs at the hips. */
export interface Outfit {
  hat?: Drawing;
  face?: Drawing;
  armour?: Drawing;
  trinkets?: Drawing;
  cape?: Drawing;
  foot?: Drawing;
  weapon?: Drawing;
  spare?: Drawing;
  shield?: Drawing;
}

const HUMAN_BUILD = { across: 1, down: 1, legs: 42 };
const BUILDS: Record<string, typeof HUMAN_BUILD> = {
  hobbit: { across: 1.08, down: 0.82, legs: 25 },
  elf: { across: 0.86, down: 1.06, legs: 54 },
  dwarf: { across: 1.32, down: 0.95, legs: 26 },
};

function beardOf({ hair, gaze }: Person): Drawing {
  if (gaze.lashes)
    return [
      twin('M0 22 Q26 22 38 6 Q42 46 0 50', hair),
      pair(ball(13, 52, 8, hair), ball(14, 63, 6, hair), block(8, 55, 12, 5, GOLD)),
    ];
  return [twin('M0 18 Q26 20 39 2 Q50 30 34 48 L26 46 18 60 10 56 0 68', hair), block(-6, 53, 12, 6, GOLD)];
}

function headOf({ look, races, classes }: Identity, outfit: Outfit, mood: Expression): Drawing {
  const person = PEOPLE[look];
  const { skin, hair, colour } = person;
  const [elf, hobbit, dwarf] = ['elf', 'hobbit', 'dwarf'].map((race) => races.includes(race));
  const mask = patch(symmetric('M0 -8 Q20 -18 46 -10 L46 12 Q18 22 0 11'), '#6c6090');
  return [
    person.mane(hair),
    elf || hobbit ? pointedEars(35, 6, elf ? 1.15 : 0.62, skin) : roundEars(39, skin),
    solid(person.face, skin, CHEEKS, hobbit ? pair(dot(26, 21, 10, BLUSH)) : [], classes.includes('thief') ? mask : []),
    dwarf ? [beardOf(person), dot(0, 31, 14, skin, 8)] : [],
    person.fringe(hair),
    hobbit ? pair(puff(33, -16, 10, 10, hair), puff(20, -33, 12, 10, hair)) : [],
    eyes(mood, 3, 0.92, person.gaze),
    mouth(mood, 29, 0.82),
    person.feature ?? [],
    outfit.face ?? [],
    nose(16, dwarf ? 9 : 5.5, mix(skin, RED, 0.16)),
    outfit.hat ?? CALLINGS[classes[0] ?? '']?.hat(colour) ?? [],
  ];
}

export function dollOf(identity: Identity, outfit: Outfit): Biped {
  const { colour, skin, hair } = PEOPLE[identity.look];
  const { across, down, legs } = BUILDS[identity.races[0] ?? ''] ?? HUMAN_BUILD;
  const callings = identity.classes.flatMap((name) => CALLINGS[name] ?? []);
  const clothes = callings[0]?.clothes(colour) ?? tunic(colour, block(6, -30, 12, 11, KRAFT), belt(-6));
  const ownFoot = identity.races.includes('hobbit')
    ? [put(bareFoot(skin), 0, 0, 1.15), puff(5, -15, 9, 5, hair)]
    : boot(LEATHER, KRAFT);
  const torso = [
    clothes,
    outfit.armour ?? [],
    callings.map((calling) => calling.mantle(colour)),
    outfit.trinkets ?? [],
  ];
  return {
    head: (mood) => headOf(identity, outfit, mood),
    headHeight: 54 * down + 40,
    torso: stretch(torso, across, down),
    cape: outfit.cape ?? callings[0]?.cape?.(colour),
    shoulder: [25 * across, -44 * down],
    arm: {
      length: 44 * down,
      width: 14 * across,
      sleeve: callings[0]?.sleeve ?? colour,
      hand: skin,
      cuff: darker(colour),
    },
    leg: {
      length: legs,
      width: 15 * across,
      gap: 13 * across,
      colour: darker(colour, 0.5),
      foot: outfit.foot ?? ownFoot,
    },
    weapon: outfit.weapon ?? [],
    spare: outfit.spare,
    shield: outfit.shield,
  };
}
