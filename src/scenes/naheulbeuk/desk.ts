import type { Naheulbeuk } from '../../machines/naheulbeuk/game';
import type { GameDesk } from '../kit/desk';
import type { Choice } from '../kit/widgets';

export interface Desk extends GameDesk<Naheulbeuk> {
  openBooklet(seat: number | null): void;
}

/** People at one screen turn the page, or say ready, together. */
export function togetherChoice(desk: Desk, type: 'proceed' | 'ready', label: string): Choice[] {
  const moves = desk.moves(type).slice(0, type === 'proceed' ? 1 : undefined);
  const press = (): void => {
    for (const move of moves) desk.play(move);
  };
  return moves.length > 0 ? [{ key: type, label, tone: 'go', beckons: true, advances: true, rank: 10, press }] : [];
}
