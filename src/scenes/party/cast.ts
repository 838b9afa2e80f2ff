import { CHARACTER_COLOURS, characterFigure, characterHead } from '../../assets/art/dobbelaars/characters';
import type { Figure } from '../../assets/art/figure';
import { adventurerFigure, adventurerPortrait, type Look, lookColour } from '../../assets/art/munchkin/adventurer';
import { HERO_COLOURS, heroFigure, heroHead, type Stance } from '../../assets/art/naheulbeuk/heroes';
import type { Picture } from '../../assets/art/paint/picture';
import { ALL_CHARACTER_IDS } from '../../rules/dobbelaars/cards';
import { HERO_IDS } from '../../rules/naheulbeuk/ids';

/** How a character of any title is drawn. */
export interface CharacterLook {
  colour: string;
  figure(size: number, stance?: Stance): Figure;
  head(size: number): Picture;
}

export function lookOf(id: string): CharacterLook {
  const hero = HERO_IDS.find((one) => one === id);
  const character = ALL_CHARACTER_IDS.find((one) => one === id);
  if (hero)
    return {
      colour: HERO_COLOURS[hero],
      figure: (size, stance) => heroFigure(hero, size, stance),
      head: (size) => heroHead(hero, size),
    };
  if (character)
    return {
      colour: CHARACTER_COLOURS[character],
      figure: (size, stance) => characterFigure(character, size, stance),
      head: (size) => characterHead(character, size),
    };
  const adventurer = { look: id as Look, races: [], classes: [], worn: [] };
  return {
    colour: lookColour(adventurer.look),
    figure: (size, stance) => adventurerFigure(adventurer, size, stance),
    head: (size) => adventurerPortrait(adventurer, size, size),
  };
}
