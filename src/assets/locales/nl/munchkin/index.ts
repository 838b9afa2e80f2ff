import cards from './cards.json';
import journal from './journal.json';
import remarks from './remarks.json';
import rules from './rules.json';
import screens from './screens.json';

export default { ...rules, ...screens, cards, journal, remarks };
