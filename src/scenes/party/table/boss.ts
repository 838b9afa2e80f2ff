import { rollerAt } from '../../../rules/party/boss';
import type { View } from '../../../rules/party/state';
import { restingDie } from '../../effects/dice';
import type { Node } from '../../stage/node';
import type { Spot } from '../layout';

/** The dice that a player has left of their throw. */
export function diceNodes(view: View, seat: number, { cell, feet, size }: Spot): Node[] {
  const { dice } = rollerAt(view, seat);
  const step = Math.floor(Math.min(42, cell.width / 4));
  return (view.phase === 'boss' ? dice : []).map(({ id, value }, place) => ({
    key: `table-die:${id}`,
    x: feet.x + (place - (dice.length - 1) / 2) * step,
    y: feet.y - size - 18,
    children: restingDie({ value }, step - 6),
    glide: 160,
    enter: { y: 50, angle: 270, delay: place * 40 },
  }));
}
