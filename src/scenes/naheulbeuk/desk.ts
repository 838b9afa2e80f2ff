import type { Move, MoveOf } from '../../rules/naheulbeuk/moves';
import type { View } from '../../rules/naheulbeuk/state';
import type { Dialog } from '../kit/dialog';
import type { Stage } from '../kit/screen';
import type { Choice } from '../kit/widgets';

/** What every part of the game's screen draws from, and acts through. */
export interface Desk {
  readonly view: View;
  readonly stage: Stage;
  /** The people's legal moves of one type. */
  moves<Type extends Move['type']>(type: Type): MoveOf<Type>[];
  play(move: Move): boolean;
  /** Opens a dialog, which closes by itself when the phase changes; null closes it. */
  ask(dialog: (() => Omit<Dialog, 'close'>) | null): void;
  openBooklet(seat: number | null): void;
}

/** A button for a move. */
export function moveChoice(desk: Desk, move: Move, look: Omit<Choice, 'press'>): Choice {
  const press = (): void => {
    desk.ask(null);
    desk.play(move);
  };
  return { advances: true, rank: 30, ...look, press };
}

/** One button for several moves: it plays the only one, or asks which. */
export function movesChoice<Chosen extends Move>(
  desk: Desk,
  moves: readonly Chosen[],
  look: Omit<Choice, 'press'>,
  describe: (move: Chosen) => Omit<Choice, 'press' | 'key'>,
): Choice[] {
  const [first] = moves;
  if (!first) return [];
  if (moves.length === 1) return [moveChoice(desk, first, { note: describe(first).label, ...look })];
  const choices = moves.map((move, index) => moveChoice(desk, move, { key: `which:${index}`, ...describe(move) }));
  const dialog = { key: look.key, title: look.label, text: look.note, choices, columns: moves.length > 4 ? 2 : 1 };
  return [{ advances: true, rank: 30, ...look, press: () => desk.ask(() => dialog) }];
}

/** People at one screen turn the page, or say ready, together. */
export function togetherChoice(desk: Desk, type: 'proceed' | 'ready', label: string): Choice[] {
  const moves = desk.moves(type).slice(0, type === 'proceed' ? 1 : undefined);
  const press = (): void => {
    for (const move of moves) desk.play(move);
  };
  return moves.length > 0 ? [{ key: type, label, tone: 'go', beckons: true, advances: true, rank: 10, press }] : [];
}
