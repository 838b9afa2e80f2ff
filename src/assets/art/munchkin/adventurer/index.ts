import type { Figure } from '../../figure';
import { bustOf, type Posture, poseBiped } from '../../figures/body';
import { type Drawing, put } from '../../figures/marks';
import { figureOf, type Part, paint, part } from '../../figures/render';
import { box, sunburst } from '../../paint/cel';
import { lighter } from '../../paint/colour';
import { breathe } from '../../paint/motion';
import { type Picture, picture } from '../../paint/picture';
import { SHIELDS, WEAPONS } from '../gear/arms';
import { ARMOUR, EXTRAS, FOOTWEAR, HATS, SOAPBOX_HEIGHT } from '../gear/clothes';
import type { Sketches } from '../shapes';
import { dollOf, type Identity, type Outfit } from './doll';
import { LOOKS, type Look, PEOPLE } from './people';

export { LOOKS, type Look } from './people';

export interface Adventurer extends Identity {
  /** The card ids of the gear in use. */
  worn: readonly string[];
}

export type Mood = 'calm' | 'happy' | 'hurt' | 'fierce' | 'down' | 'gloat';
export type Stance = Posture;

const STANCE_MOODS: Record<Stance, Mood> = {
  stand: 'calm',
  walk: 'calm',
  cheer: 'happy',
  slump: 'down',
  flinch: 'hurt',
};
/** An Elf in a modest hat. */
const FULL_HEIGHT = 225;

export const lookColour = (look: Look): string => PEOPLE[look].colour;

const nameOf = ({ look, races, classes, worn }: Adventurer): string => `munchkin:${look}:${races}:${classes}:${worn}`;

function outfitOf(worn: readonly string[]): Outfit {
  const all = (sketches: Sketches): Drawing[] =>
    worn.flatMap((id) => {
      const draw = sketches[id];
      return draw ? [draw()] : [];
    });
  const [shield, secondShield] = all(SHIELDS);
  const [weapon = secondShield, spare] = all(WEAPONS);
  const extra = (id: keyof typeof EXTRAS, x: number, y: number, scale: number): Drawing | undefined =>
    worn.includes(id) ? put(EXTRAS[id](), x, y, scale) : undefined;
  return {
    hat: all(HATS)[0],
    armour: all(ARMOUR)[0],
    foot: all(FOOTWEAR)[0],
    weapon,
    spare,
    shield,
    face: extra('heroic-moustache', 0, 22, 1.05),
    cape: extra('self-billowing-cape', 0, 0, 1),
    trinkets: extra('participation-medal', 13, -20, 0.42),
  };
}

/** The soapbox lifts its owner, and the hamster stands guard in front. */
function withGroundGear(body: Part[], worn: readonly string[]): Part[] {
  const lift = worn.includes('portable-soapbox') ? SOAPBOX_HEIGHT : 0;
  return [
    ...(lift ? [part('soapbox', EXTRAS['portable-soapbox'](), 0, 0)] : []),
    ...body.map((piece) => ({ ...piece, y: piece.y - lift })),
    ...(worn.includes('attack-hamster')
      ? [part('hamster', put(EXTRAS['attack-hamster'](), 0, 0, 0.55), -56, 0, breathe(0.06, 0.7))]
      : []),
  ];
}

/** Everybody shares one scale; a tall hat, a soapbox or a cheer reaches above `height`. */
export function adventurerFigure(who: Adventurer, height: number, stance: Stance = 'stand'): Figure {
  return figureOf(`${nameOf(who)}:${stance}`, height, () => {
    const body = poseBiped(
      dollOf(who, outfitOf(who.worn)),
      stance,
      STANCE_MOODS[stance],
      LOOKS.indexOf(who.look) * 0.37,
    );
    return { parts: withGroundGear(body, who.worn), scale: height / FULL_HEIGHT };
  });
}

export function adventurerPortrait(who: Adventurer, width: number, height: number, mood: Mood = 'calm'): Picture {
  return picture(`${nameOf(who)}:portrait:${mood}`, width, height, (brush) => {
    const frame = box(0, 0, width, height);
    const scale = Math.min(width / 120, height / 146);
    const faceY = Math.max(height * 0.55, height - 84 * scale);
    sunburst(brush, frame, width / 2, faceY, Math.max(width, height) * 0.8, lighter(lookColour(who.look), 0.15));
    brush.save();
    brush.clip(frame);
    paint(brush, bustOf(dollOf(who, outfitOf(who.worn)), mood), width / 2, faceY, scale);
    brush.restore();
  });
}
