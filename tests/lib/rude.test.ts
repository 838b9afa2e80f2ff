import { expect, it } from 'vitest';
import english from '../../src/assets/locales/en/online.json';
import french from '../../src/assets/locales/fr/online.json';
import dutch from '../../src/assets/locales/nl/online.json';
import { isRude } from '../../src/lib/rude';

it('refuses rude initials and names in three languages, however they are dressed up', () => {
  const initials = ['ASS', 'FUK', 'KKK', 'FU', 'FU-', 'CUL', 'FDP', 'NTM', 'PD', 'KUT', 'LUL', 'PIK'];
  const names = ['Enculé', 'klootzak', 'xXfuckXx', 'fuuuck', 'f u c k', 'A.S.S', 'sh1t', 'a$$', 'BigAss', 'Sam merde'];
  const disguised = ['ｆｕｃｋ', 'fu\u200bck', 'kut123', 'ShIt'];
  expect([...initials, ...names, ...disguised].filter((name) => !isRude(name))).toEqual([]);
});

it('lets ordinary names through, and every name that the game offers', () => {
  const offered = [english, french, dutch].flatMap(({ name }) => name.offered.split(' '));
  const initials = ['', 'A', 'AS', 'A--', '---', 'MAY', 'FUN', 'ZOE', '455'];
  const names = `Cassie Conrad Nazim Yoshito Harshit Titus Analia Essex Dick Fanny Lulu Kutay Peder Hancock Constance
    Scunthorpe Dominique Monique Véronique Pikachu Sam55 Мария 李明 محمد 🐉`.split(/\s+/);
  expect([...offered, ...initials, ...names, 'Li Fu', 'Omer Deo'].filter(isRude)).toEqual([]);
});
