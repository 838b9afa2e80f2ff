import type { Expression } from '../../figures/face';
import { type Drawing, put } from '../../figures/marks';
import { GOLD, STEEL } from '../../figures/palette';
import { arrow, drumstick, orb, shaft, sword } from '../../figures/props';
import { dollOf } from '../adventurer/doll';
import type { Look } from '../adventurer/people';
import { ROSE } from '../colours';
import { bands, horns, type Sketches, starburst, twin } from '../shapes';

function sitter(look: Look, races: string[], classes: string[], mood: Expression, prop: Drawing): Drawing {
  return [dollOf({ look, races, classes }, {}).head(mood), put(prop, 48, 46, 0.9, 14)];
}

export const TRAITS: Sketches = {
  hobbit: () => sitter('tansy', ['hobbit'], [], 'happy', put(drumstick(), 6, 0)),
  elf: () => sitter('bram', ['elf'], [], 'gloat', put(arrow(), -8, -10, 1, 30)),
  dwarf: () => [
    dollOf(
      { look: 'grabble', races: ['dwarf'], classes: [] },
      { hat: [horns(), twin('M0 -54 Q38 -52 40 -22 L0 -24', STEEL, bands(GOLD, 8, -27))] },
    ).head('calm'),
  ],
  warrior: () => sitter('penny', [], ['warrior'], 'fierce', sword(90, 9)),
  wizard: () => sitter('juno', [], ['wizard'], 'calm', [shaft(-56, 10), orb(0, -62, 13, ROSE)]),
  thief: () => sitter('mordy', [], ['thief'], 'gloat', sword(56, 8)),
  priest: () => sitter('osric', [], ['priest'], 'happy', [shaft(-44, 10, GOLD), starburst(0, -52, 17, GOLD, 8)]),
};
