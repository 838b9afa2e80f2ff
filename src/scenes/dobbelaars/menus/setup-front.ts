import { VAULT_LOOK } from '../../../assets/art/dobbelaars/arenas';
import { characterFigure } from '../../../assets/art/dobbelaars/characters';
import { TABLE_COLOUR } from '../../../assets/art/dobbelaars/palette';
import { ribbon } from '../../../assets/art/ui/surfaces';
import { required } from '../../../lib/lists';
import { fighterJoke, fighterName, t } from '../../../narration/dobbelaars/text';
import type { CharacterId } from '../../../rules/dobbelaars/cards';
import { medalNodes } from '../../play/pack-menu';
import { centred, type Frame, inGrid, type Node } from '../../stage/node';
import { button, type Choice, label, symbolButton } from '../../widgets';
import { scenery, standing, table } from '../../widgets/scenery';

export interface SetupFront {
  offered: readonly CharacterId[];
  character: CharacterId;
  pick(character: CharacterId): void;
  start: Choice;
  /** The smaller buttons beneath Start. */
  others: Choice[];
}

/** One character between two arrows, and Start. */
export function setupFrontNodes({ offered, character, pick, start, others }: SetupFront, frame: Frame): Node[] {
  const { width, height, portrait } = frame;
  const x = width / 2;
  const edge = height - (portrait ? 290 : 180);
  const size = Math.round(Math.min(edge - 74, 330));
  const wide = Math.min(width - 24, 520);
  const rows = portrait ? { joke: 70, start: 100, others: 76 } : { joke: 36, start: 72, others: 56 };
  const startTop = edge + rows.joke + 4;
  const othersRow = centred({ x, y: startTop + rows.start + 8 + rows.others / 2 }, wide, rows.others - 4);
  const arrow = (key: string, symbol: 'back' | 'forward', by: number): Node => {
    const next = required(offered.at((offered.indexOf(character) + by) % offered.length), 'a character');
    const control = { label: t('setup.playAs', { name: fighterName(next) }), press: () => pick(next), rank: 20 };
    return symbolButton(key, symbol, { x: x + by * Math.min(x - 42, 210), y: edge - size / 2 }, control, 60);
  };
  const joke = centred({ x, y: edge + rows.joke / 2 + 4 }, width - 24, rows.joke - 6);
  return [
    scenery(VAULT_LOOK, { ...frame, height: edge + 2 }, edge * 0.72),
    table(frame, edge, TABLE_COLOUR),
    {
      ...standing(`figure:${character}`, characterFigure(character, size), { x, y: edge - 10 }),
      enter: { y: -30, alpha: 0 },
    },
    ...medalNodes('dobbelaars', character, { x: x + size * 0.38, y: edge - 44 }, 64),
    { key: 'name', x, y: 28, picture: ribbon(fighterName(character), 320, 48) },
    label('joke', fighterJoke(character), { font: 'speech', size: 21, outlined: true }, joke),
    arrow('previous-character', 'back', -1),
    arrow('next-character', 'forward', 1),
    button(start, centred({ x, y: startTop + rows.start / 2 }, wide, rows.start)),
    ...inGrid(others, othersRow, others.length, button, 6),
  ];
}
