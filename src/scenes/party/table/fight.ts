import { letterCard } from '../../../assets/art/naheulbeuk/pieces/letters';
import { pulse } from '../../../assets/art/paint/motion';
import { picture } from '../../../assets/art/paint/picture';
import { GREEN } from '../../../assets/art/ui/palette';
import { drawBubble } from '../../../assets/art/ui/surfaces';
import { lettersLacked, spellerAt } from '../../../rules/party/fight';
import type { View } from '../../../rules/party/state';
import type { Node } from '../../stage/node';
import { scaled } from '../../stage/poses';
import type { Spot } from '../layout';
import { badge } from '../pictures';

const TILE = { width: 50, height: 60 };

/** The letters that a hero shouts for, or the word that is ready. */
export function shoutNodes(view: View, seat: number, { feet, size, cell }: Spot): Node[] {
  if (view.phase !== 'fight') return [];
  const speller = spellerAt(view, seat);
  const letters = lettersLacked(speller);
  const place = { x: feet.x, y: feet.y - size - 34 };
  if (letters.length === 0) {
    const ready = badge(`${speller.word}!`, GREEN, Math.min(cell.width, 160), 48);
    return [{ key: `ready:${seat}`, ...place, picture: ready, motion: pulse(0.05, 0.5), enter: scaled(0.4) }];
  }
  const [width, height] = [letters.length * TILE.width + 16, TILE.height + 20];
  const bubble = picture('party-bubble', width, height, (brush) => drawBubble(brush, width, height, 'down'));
  const children = letters.map((letter, index) => ({
    key: `${speller.gaps[index]}`,
    x: (index - (letters.length - 1) / 2) * TILE.width,
    y: -3,
    picture: letterCard({ letter, hit: false }, TILE.width, TILE.height),
  }));
  const motion = pulse(0.03, 0.8, seat * 0.17);
  return [{ key: `shout:${seat}:${speller.slams}`, ...place, picture: bubble, children, motion, enter: scaled(0.4) }];
}
