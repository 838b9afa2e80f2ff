import { ball, block, faced, rod, solid } from '../marks';
import { CREAM, GOLD, WHITE } from '../palette';
import { at, both, type Piece } from '../piece';
import type { Surface } from '../surface';

/** A bed seen from its foot. */
export const bed = (half: number, frame: string, quilt: Surface): Piece => [
  solid(`M${-half} -40V-130Q${-half / 2} -130 0-172Q${half / 2} -130 ${half} -130V-40Z`, frame),
  both(at(half * 0.45, -96, block(-half * 0.4, -18, half * 0.8, 38, WHITE, 16), 1, 4)),
  faced(`M${-half} -84Q0-100 ${half} -84L${half + 16} -12Q0 2 ${-half - 16} -12Z`, quilt),
  rod(`M${-half} -82Q0-96 ${half} -82`, 11, CREAM),
  both(block(half + 4, -52, 16, 54, frame), ball(half + 12, -58, 11, GOLD)),
];
