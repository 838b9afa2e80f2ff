import type { Figure } from '../figure';
import type { MonsterMood } from '../figures/monster';
import type { Picture } from '../paint/picture';
import type { BackPattern, Hat } from '../worn';

export interface Residents {
  /** Stands beside the showdown's door. */
  keeper(height: number, mood: MonsterMood): Figure;
  pet(height: number): Figure;
  /** Otherwise the pet scurries. */
  flies?: boolean;
}

/** The figures that the castle and the wardrobe borrow from the games. */
export interface CastleCast {
  hero(height: number, hat: Hat | null): Figure;
  /** Cheers beside the hero in the wardrobe. */
  friend(height: number, hat: Hat | null): Figure;
  /** From the gate up. */
  floors: readonly Residents[];
  /** Left out by a title that has nothing face down. */
  cardBack?(deck: 'door' | 'treasure', width: number, height: number, pattern: BackPattern | null): Picture;
}

/** Makes a floor's residents from their ids. */
export const residentsFrom =
  <Id>(figure: (id: Id, height: number, mood?: MonsterMood) => Figure) =>
  (keeper: Id, pet: Id, flies?: boolean): Residents => ({
    keeper: (height, mood) => figure(keeper, height, mood),
    pet: (height) => figure(pet, height),
    flies,
  });
