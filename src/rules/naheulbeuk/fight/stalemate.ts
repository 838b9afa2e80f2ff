import { heroAt } from '../company';
import type { Table } from '../state';
import { fightOf } from './cards';
import { isExhausted, missingLetters, wordsOf } from './spelling';

/** No trade could give anybody a word: the letters on the table spell none, and only a word draws new ones. */
export function isStalemate(table: Table): boolean {
  const { fighters } = fightOf(table);
  const onTable = ([] as string[]).concat(...fighters.map(({ hand }) => hand));
  const giver = fighters.find(({ seat }) => heroAt(table, seat).id === 'minstrel');
  return fighters.every((fighter) => {
    const { id } = heroAt(table, fighter.seat);
    const room = fighter.hand.length + (giver && giver !== fighter ? giver.hand.length : 0);
    const mistakes = id === 'barbarian' ? 1 : 0;
    return wordsOf(id).every(
      (word) =>
        word.length > room || isExhausted(word, fighter.attacks) || missingLetters(word, onTable).length > mistakes,
    );
  });
}
