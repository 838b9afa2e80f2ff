import bosses from './bosses.json';
import cards from './cards.json';
import characters from './characters.json';
import journal from './journal.json';
import rules from './rules.json';

export default { ...rules, bosses, cards, characters, journal };
