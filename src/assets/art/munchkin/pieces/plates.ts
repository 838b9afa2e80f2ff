import { box, cel, flat, line, oval } from '../../paint/cel';
import { faded, INK } from '../../paint/colour';
import { type Brush, type Picture, picture, type Sprite, stamp } from '../../paint/picture';
import { write } from '../../ui/lettering';
import { GOLD, NIGHT, PAPER, RED, WHITE } from '../../ui/palette';
import { drawSlab } from '../../ui/surfaces';
import { drawSymbol, type SymbolName } from '../../ui/symbols';
import { unbroken } from './cards';

export interface PlateFace {
  name: string;
  level: number;
  goal: number;
  strength: number;
  cards: number;
  isActive: boolean;
  badges: SymbolName[];
}

function drawLevel(brush: Brush, { level, goal }: PlateFace, x: number, y: number, radius: number): void {
  cel(brush, oval(x, y, radius), level >= goal - 1 ? RED : GOLD, { ink: 2.4, depth: 2.5 });
  write(brush, `${level}`, { size: radius * 1.45, outlined: true }, x - radius, y - radius, 2 * radius, 2 * radius);
}

/** One notch for each level of the race. */
function drawTrack(brush: Brush, { level, goal }: PlateFace, x: number, y: number, width: number): void {
  const step = width / goal;
  for (let notch = 0; notch < goal; notch++)
    flat(brush, box(x + notch * step, y, step - 1.2, 5, 1.5), notch < level ? GOLD : faded(INK, 0.65));
}

function drawCount(brush: Brush, name: SymbolName, count: number, x: number, y: number): void {
  drawSymbol(brush, name, x + 8, y, 16);
  write(brush, `${count}`, { size: 16, colour: WHITE, align: 'left' }, x + 17, y - 9, 21, 18);
}

const framed = (portrait: Picture): Picture =>
  picture(`munchkin-framed:${portrait.key}`, portrait.width + 4, portrait.height + 4, (brush) => {
    const window = box(2, 2, portrait.width, portrait.height, 6);
    brush.save();
    brush.clip(window);
    stamp(brush, portrait, 2, 2);
    brush.restore();
    line(brush, window, 2);
  });

const colourOf = ({ isActive }: PlateFace): string => (isActive ? '#1f7a80' : NIGHT);

/** The portrait and the level lie on the plate apart from it, since a portrait is slow to paint and seldom changes. */
export function rivalPlate(
  face: PlateFace,
  portrait: Picture,
  width: number,
  height: number,
): Pick<Sprite, 'picture' | 'children'> {
  const plate = picture(`munchkin-plate:${JSON.stringify(face)}:${portrait.width}`, width, height, (brush) => {
    const left = portrait.width + 12;
    drawSlab(brush, width, height, colourOf(face));
    const style = { size: 16, align: 'left', colour: face.isActive ? GOLD : WHITE } as const;
    write(brush, unbroken(face.name), style, left, 4, width - left - 7 - face.badges.length * 14, 18);
    face.badges.forEach((badge, index) => {
      drawSymbol(brush, badge, width - 14 - index * 14, 13, 16);
    });
    drawCount(brush, 'sword', face.strength, left, height / 2 + 3);
    drawCount(brush, 'cards', face.cards, left + 38, height / 2 + 3);
    drawTrack(brush, face, left, height - 14, width - left - 8);
  });
  const level = picture(`munchkin-level:${face.level}:${face.goal}`, 28, 28, (brush) =>
    drawLevel(brush, face, 14, 14, 11.5),
  );
  const children: Sprite[] = [
    { key: 'portrait', x: 3 - width / 2, y: 3 - height / 2, origin: [0, 0], picture: framed(portrait) },
    { key: 'level', x: 13 - width / 2, y: height / 2 - 14, picture: level },
  ];
  return { picture: plate, children };
}

/** What the player's own figure stands on. */
export function ownPlate(face: PlateFace, traits: string, width: number): Picture {
  return picture(`munchkin-own:${JSON.stringify(face)}:${traits}`, width, 54, (brush) => {
    drawSlab(brush, width, 54, colourOf(face));
    drawLevel(brush, face, 19, 15, 13);
    drawCount(brush, 'sword', face.strength, 36, 14);
    face.badges.forEach((badge, index) => {
      drawSymbol(brush, badge, width - 15 - index * 14, 14, 18);
    });
    drawTrack(brush, face, 36, 24, width - 44);
    write(brush, unbroken(traits), { size: 15, colour: PAPER }, 6, 29, width - 14, 18);
  });
}

/** A portrait in a round frame. */
export function talkerPicture(portrait: Picture): Picture {
  const size = portrait.width + 6;
  return picture(`munchkin-talker:${portrait.key}`, size, size, (brush) => {
    const round = oval(size / 2, size / 2, portrait.width / 2);
    brush.save();
    brush.clip(round);
    stamp(brush, portrait, 3, 3);
    brush.restore();
    line(brush, round, 6);
    line(brush, round, 2.4, GOLD);
  });
}
