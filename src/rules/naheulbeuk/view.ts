import { tableOf } from './copy';
import type { State, View } from './state';

export function viewOf(state: State, phase: string): View {
  const view = tableOf(state) as View;
  view.phase = phase;
  view.fightCardsLeft = state.hidden.fightDeck.length;
  return view;
}
