import { box, cel, flat } from '../paint/cel';
import { type Picture, picture } from '../paint/picture';
import { NIGHT, WHITE } from './palette';

/** A clapperboard, which is how portals mark a button that plays an advert. */
export const videoIcon = (size: number): Picture =>
  picture('video-icon', size, size, (brush) => {
    brush.scale(size / 100, size / 100);
    cel(brush, box(10, 42, 80, 50, 6), WHITE, { ink: 6, depth: 0 });
    flat(brush, 'M40 52L68 67L40 82Z', NIGHT);
    cel(brush, 'M5 25L83 5L88 24L10 43Z', WHITE, { ink: 6, depth: 0 });
    flat(brush, 'M20 21L34 18L29 38L15 42ZM48 14L62 10L57 31L43 35ZM76 7L83 5L86 24L71 28Z', NIGHT);
  });
