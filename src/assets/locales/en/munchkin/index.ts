import cards from './cards.json';
import journal from './journal.json';
import remarks from './remarks.json';
import rules from './rules.json';

export default { ...rules, cards, journal, remarks };
