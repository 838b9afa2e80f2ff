// Listed from the rulebooks, apart from the overlay, so that a name dropped from it is noticed.

/** Coined words. In lower case they are also ids, which no player sees. */
export const COINED = 'Naheulbeuk Donjon Zangdar Gladeulfeurha Dobbelaar Munchkin Prems Bitos Hobbit Crom'.split(' ');

export const BORROWED = [
  ...COINED,
  ...'Dwarf Dwarves Barbarian Ogre Thief Thieves Sorceress Elf Elves Minstrel Ranger'.split(' '),
  ...'Prem’s Nain Barbare Voleur Magicienne Elfe Ménestrel Dwerg Barbaar Oger Dief Tovenares Minstreel'.split(' '),
  ...'Bandit Flautist Archaeologist Robin Robot Lumberjack Sonya Giovanna Conner Pepe'.split(' '),
  ...'Human Warrior Wizard Priest Combinator'.split(' '),
  ...'Flûtiste Archéologue Bûcheron Combinateur Bandiet Fluitspeler Archeoloog Houthakker'.split(' '),
  ...'Dobbel-laars Omhakken Ooglaser Wensput'.split(' '),
  ...'Joyeux siffleur,Baffe binaire,Artefact unique,Puits à souhaits,Pilule triangle,Parchemin maudit'.split(','),
  ...'Vrolijke fluiter,Binaire dreun,Uniek artefact,Perfecte Partners,Driehoekig pilletje'.split(','),
  ...'Ontbrekende Drieling,Verdoemd perkament'.split(','),
  ...'Humain Guerrier Magicien Prêtre Mens Mensen Krijger Tovenaar Priester'.split(' '),
  ...'Monstre errant,Intervention Divine,Zwervend Monster,Goddelijke Ingreep'.split(','),
  'Merry Whistler',
  'Chop Down',
  'Binary Bash',
  'Unique Artefact',
  'Eye Laser',
  'Perfect Partners',
  'Wishing Well',
  'Triangular Pill',
  'Missing Triplet',
  'Doomed Parchment',
  'Wandering Monster',
  'Divine Intervention',
];

export const ALCOHOL_AND_GAMBLING = [
  ...'beer ale wine mead rum grog cider drunk tipsy tavern tankard gamble gambling wager casino poker lottery'.split(
    ' ',
  ),
  'bar bill',
  'card-sharp',
  'loaded die',
];
