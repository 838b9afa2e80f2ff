import { fateTile, fateTileBack } from '../../../assets/art/naheulbeuk/fate-tiles';
import { spin } from '../../../assets/art/paint/motion';
import { symbol } from '../../../assets/art/ui/symbols';
import { range } from '../../../lib/lists';
import { jugglerAt, MARK } from '../../../rules/party/speed';
import type { View } from '../../../rules/party/state';
import type { Node } from '../../stage/node';
import type { Spot } from '../layout';

/** A hero's catches pile up to a crown, beside the tile that is in the air. */
export function pileNodes(view: View, seat: number, { cell, feet, size }: Spot): Node[] {
  const { catches, isFlying, attempt } = jugglerAt(view, seat);
  const foot = feet.y - size;
  const step = Math.floor(Math.min(48, (foot - cell.y - 24) / MARK));
  const x = feet.x - 18;
  const pile = range(MARK).map(
    (place): Node => ({
      x,
      y: foot - (place + 0.5) * step,
      ...(place < catches
        ? {
            key: `caught:${seat}:${place}`,
            picture: fateTile((seat + place) % 8, step + 6),
            enter: { x: 50, angle: 180 },
          }
        : { key: `empty:${seat}:${place}`, picture: fateTileBack(step - 6), alpha: 0.55 }),
    }),
  );
  const flying = {
    key: `flying:${seat}:${attempt}`,
    x: feet.x + 34,
    y: foot - 50,
    picture: fateTileBack(42),
    motion: spin(0.7),
    enter: { y: 110, ms: 420 },
  };
  return [
    ...pile,
    {
      key: `goal:${seat}`,
      x,
      y: foot - MARK * step - 14,
      picture: symbol('crown', 34),
      alpha: catches < MARK ? 0.6 : 1,
    },
    ...(isFlying && view.phase === 'speed' ? [flying] : []),
  ];
}
