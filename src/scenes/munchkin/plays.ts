import type { Picture } from '../../assets/art/paint/picture';
import { cardName, playerName, refusalText, t } from '../../platform/munchkin/text';
import type { CardId } from '../../rules/munchkin/cards';
import { strengthOf, tally } from '../../rules/munchkin/fight/tally';
import type { Move } from '../../rules/munchkin/moves';
import { cardsOf, is, playerAt } from '../../rules/munchkin/players';
import { movesWith, tableAfter, tallyAgainst, whyNot } from '../../rules/munchkin/preview';
import type { Table, View } from '../../rules/munchkin/state';
import { moveChoice } from '../kit/desk';
import type { Choice } from '../kit/widgets';
import { outlookText } from './comparison';
import type { Desk } from './desk';
import { cardEmblem, portraitOf } from './faces';

/** Moves that any card could make, whatever it says. */
const INCIDENTAL: Move['type'][] = ['stow', 'renounce', 'exert', 'backstab', 'steal', 'reroll', 'fly'];

/** What a card can do for what it says, or as charity. */
export const playsOf = (moves: readonly Move[], card: CardId): Move[] =>
  movesWith(moves, card).filter(({ type }) => !INCIDENTAL.includes(type));

export function whyNotText({ view, me }: Desk, moves: readonly Move[], card: CardId): string | undefined {
  const refusal = playsOf(moves, card).length === 0 && whyNot(view, me.seat, moves, card);
  return refusal ? refusalText(refusal) : undefined;
}

/** The key of a move's wording under `moves`. */
export function wordingOf(view: View, move: Move): string {
  if (move.type === 'throw') return `throw-${move.side}`;
  if (move.type === 'give' && move.target === null) return 'discard';
  return move.type === 'exert' && is(playerAt(view, move.seat), 'priest') ? 'rebuke' : move.type;
}

function holdings(table: Table, seat: number): string {
  const player = playerAt(table, seat);
  return [player.level, player.race, player.class, player.hexes, cardsOf(player).length].join();
}

/** What the move would do to the numbers, as far as open cards can tell. */
export function effectText(view: View, move: Move): string | undefined {
  if (move.type === 'trouble') return outlookText(tallyAgainst(view, move.seat, move.card));
  if (['give', 'getaway', 'reroll', 'fly', 'flee', 'scavenge'].includes(move.type)) return undefined;
  const after = tableAfter(view, move);
  const seat = move.type === 'curse' ? move.target : move.seat;
  if (move.type === 'curse' && holdings(view, seat) === holdings(after, seat)) return t('card.harmless');
  const [before, then] = [view, after].map((table) => strengthOf(playerAt(table, seat)));
  const isBystander = move.type === 'curse' && seat !== view.fight?.fighter && seat !== view.fight?.helper;
  if (view.fight?.status === 'open' && !isBystander) return outlookText(tally(after));
  return before === then ? undefined : t('card.strength', { before, then });
}

function artOf(view: View, move: Move): Picture | undefined {
  if ('target' in move && move.target !== null) return portraitOf(playerAt(view, move.target));
  if ('monster' in move) return cardEmblem(move.monster);
  if (move.type !== 'throw' || !view.fight) return undefined;
  const [foe] = view.fight.foes;
  return move.side === 'heroes' ? portraitOf(playerAt(view, view.fight.fighter)) : foe && cardEmblem(foe.card);
}

function toneOf(move: Move): Choice['tone'] {
  if (move.type === 'stow' || move.type === 'renounce') return 'quiet';
  if (INCIDENTAL.includes(move.type) || move.type === 'curse') return 'magic';
  const isHostile = move.type === 'wander' || (move.type === 'throw' && move.side === 'monsters');
  return isHostile ? 'danger' : 'go';
}

/** A button that says what a move does and what would come of it. */
export function describedChoice(desk: Desk, move: Move, index: number): Choice {
  const { view } = desk;
  const label = t(`moves.${wordingOf(view, move)}`, {
    name: 'target' in move && move.target !== null ? playerName(view, move.target) : undefined,
    monster: 'monster' in move ? cardName(move.monster) : undefined,
    hex: 'hex' in move ? cardName(move.hex) : undefined,
  });
  const look = { label, note: effectText(view, move), art: artOf(view, move), tone: toneOf(move) };
  return moveChoice(desk, move, { key: `do:${wordingOf(view, move)}:${index}`, ...look });
}

/** Whether letting a card go on the control with this key means this move. */
export function isAimedAt(move: Move, key: string): boolean {
  const [kind, name] = key.split(':');
  const isPlayer = kind === 'seat' || kind === 'hero';
  if (move.type === 'throw') return move.side === 'heroes' ? kind === 'hero' : kind === 'foe';
  if ('target' in move) return isPlayer && `${move.target}` === name;
  return 'monster' in move && kind === 'foe' && move.monster === name;
}
