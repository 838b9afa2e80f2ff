import { sentence, translatorFor } from '../../platform/language';
import { ALL_CHARACTER_IDS } from '../../rules/dobbelaars/cards';
import { HERO_IDS } from '../../rules/naheulbeuk/ids';
import type { Player } from '../../rules/party/state';
import { fighterName } from '../dobbelaars/text';
import { t as munchkinText } from '../munchkin/text';
import { heroName } from '../naheulbeuk/text';

export const t = translatorFor('party', {
  en: () => import('../../assets/locales/en/party.json'),
  fr: () => import('../../assets/locales/fr/party.json'),
  nl: () => import('../../assets/locales/nl/party.json'),
});

export function characterName(id: string): string {
  const hero = HERO_IDS.find((one) => one === id);
  if (hero) return heroName(hero);
  return ALL_CHARACTER_IDS.some((one) => one === id) ? fighterName(id) : munchkinText(`characters.${id}.name`);
}

export const playerName = ({ name, character }: Pick<Player, 'name' | 'character'>): string =>
  name ?? sentence(characterName(character));
