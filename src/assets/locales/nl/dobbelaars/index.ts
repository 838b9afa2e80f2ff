import bosses from './bosses.json';
import cards from './cards.json';
import characters from './characters.json';
import journal from './journal.json';
import rules from './rules.json';
import screens from './screens.json';

export default { ...rules, ...screens, bosses, cards, characters, journal };
