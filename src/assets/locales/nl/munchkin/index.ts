import advice from './advice.json';
import cards from './cards.json';
import career from './career.json';
import handbook from './handbook.json';
import journal from './journal.json';
import remarks from './remarks.json';
import rules from './rules.json';
import screens from './screens.json';

export default { ...rules, ...screens, ...handbook, ...career, advice, cards, journal, remarks };
