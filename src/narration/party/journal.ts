import type { Cue } from '../../rules/party/cues';
import type { Table } from '../../rules/party/state';
import { placeOf, playerAt, standings } from '../../rules/party/table';
import { playerName, t } from './text';

export const standingsText = (table: Table): string =>
  standings(table)
    .map((player) =>
      t('journal.standing', { place: placeOf(table, player), name: playerName(player), count: player.points }),
    )
    .join(' ');

/** Null for what passes too quickly to be worth telling. */
export function journalLine(cue: Cue, table: Table): string | null {
  const nameAt = (seat: number): string => playerName(playerAt(table, seat));
  switch (cue.type) {
    case 'act.announced':
      return `${t(`acts.${cue.act}.name`)}. ${t(`acts.${cue.act}.rule`)}`;
    case 'act.began':
      return t('go');
    case 'act.ended':
    case 'podium.reached':
      return standingsText(table);
    case 'letter.given':
      return t('journal.given', { name: nameAt(cue.seat), letter: cue.letter });
    case 'word.slammed':
      return t('journal.slammed', { name: nameAt(cue.seat), word: cue.word });
    case 'tile.caught':
      return t('journal.caught', { name: nameAt(cue.seat) });
    case 'card.played':
      return t('journal.hit', { name: nameAt(cue.seat), count: cue.count });
    case 'boss.struck':
      return t('journal.struck', { name: nameAt(cue.seat) });
    case 'card.laid':
      return cue.seat === cue.target ? null : t('journal.laid', { name: nameAt(cue.seat), other: nameAt(cue.target) });
    case 'fight.settled':
      return t(cue.won ? 'journal.won' : 'journal.lost', { name: nameAt(cue.seat) });
    default:
      return null;
  }
}
