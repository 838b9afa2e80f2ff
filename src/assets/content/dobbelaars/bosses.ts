import type { Boss, Special, Threat } from '../../../rules/dobbelaars/cards';
import { all, always, gain, healthiest, hit, mark, on, onEach, stab, take, venom, weakest } from './threats';

type Face = Threat | Threat[];

const boss = (
  id: string,
  life: number,
  special: Special,
  faces: Face[],
  escalation: [life: number, Special],
): Boss => ({
  id,
  life,
  special,
  faces: faces.map((face) => [face].flat()),
  escalation: { life: escalation[0], special: escalation[1] },
});

/** In the order of their numbers, 1 to 24, which the d8 and the d6 pick from. */
export const BOSSES: readonly Boss[] = [
  boss(
    'sonya',
    19,
    onEach('rolled', 1, gain('shield', 1)),
    [hit(1), hit(2), hit(3), hit(5), gain('shield', 5), all(hit(6))],
    [8, onEach('rolled', 1, gain('shield', 1))],
  ),
  boss(
    'giovanna',
    17,
    always('lingering'),
    [hit(1), venom(1), hit(2), gain('heal', 2), all(hit(3)), venom(1)],
    [7, on('fight', all(venom(1)))],
  ),
  boss(
    'conner',
    20,
    on('rerolled', hit(1)),
    [hit(1, 2), hit(2), hit(5), [hit(1), mark('dizzy')], gain('shield', 3), all(hit(3, 2))],
    [9, on('rerolled', hit(1))],
  ),
  boss(
    'pepe',
    18,
    on('rerolled', hit(2)),
    [hit(1), venom(2), hit(2), [gain('strong', 1), hit(1)], all(hit(5)), all(hit(1))],
    [8, on('fight', gain('strong', 1))],
  ),
  boss(
    'olga',
    18,
    on('unused', hit(1)),
    [
      hit(2),
      [hit(1), mark('tentacle', 2)],
      hit(1, 4),
      [hit(1), mark('tentacle', 4)],
      [hit(2), mark('tentacle', 5)],
      [all(hit(3)), mark('tentacle', 6)],
    ],
    [8, on('third-round', all(mark('tentacle', 5)))],
  ),
  boss(
    'boris',
    14,
    always('armour'),
    [gain('shield', 2), hit(1), hit(2), hit(3), hit(5), all(hit(6))],
    [7, on('fight', gain('shield', 3, 'player'))],
  ),
  boss(
    'vera',
    17,
    on('healed', gain('heal', 2)),
    [take('life', 1), hit(2), take('life', 2), hit(3), mark('weak'), all(take('life', 3))],
    [8, on('healed', gain('heal', 1))],
  ),
  boss(
    'hugo',
    16,
    on('struck', gain('shield', 1)),
    [hit(1), hit(2), hit(1, 2), stab(3), hit(5), all(hit(1, 4))],
    [8, onEach('placed', 1, gain('shield', 1))],
  ),
  boss(
    'fiona',
    18,
    on('third-round', all(mark('frost', 2))),
    [hit(1), [hit(1), mark('frost')], hit(2), hit(5), gain('shield', 3), [all(hit(5)), mark('frost')]],
    [8, on('fight', all(mark('frost')))],
  ),
  boss(
    'dirk',
    21,
    on('third-round', all(hit(3))),
    [gain('heal', 1), gain('shield', 2), hit(1), hit(2), hit(3), all(hit(5))],
    [7, on('third-round', all(hit(1)))],
  ),
  boss(
    'magda',
    19,
    onEach('rolled', 6, take('shield', 2)),
    [hit(1), [take('shield', 2), hit(1)], hit(2), [take('shield', 3), hit(3)], hit(5), all(hit(3, 2))],
    [8, on('round', healthiest(take('shield', 2)))],
  ),
  boss(
    'gus',
    16,
    always('cap', 4),
    [hit(1), gain('heal', 2), hit(2), venom(2), [hit(3), mark('weak')], all(hit(5))],
    [7, on('round', gain('heal', 1))],
  ),
  boss(
    'bruno',
    20,
    on('wounded', gain('strong', 2)),
    [gain('shield', 1), hit(1), hit(1), hit(2), hit(3), all(hit(5))],
    [6, on('wounded', healthiest(hit(1)))],
  ),
  boss(
    'lola',
    19,
    on('power', gain('shield', 2)),
    [mark('hush'), hit(2), [hit(2), mark('hush')], hit(3), all(hit(5)), all(hit(1))],
    [9, on('fight', all(mark('hush')))],
  ),
  boss(
    'koos',
    19,
    always('antidote'),
    [hit(1), hit(2), gain('heal', 3), hit(1, 2), hit(5), all(stab(4))],
    [8, on('third-round', gain('heal', 2, 'player'))],
  ),
  boss(
    'wanda',
    18,
    on('lifted', gain('heal', 3)),
    [venom(1), [hit(1), mark('weak')], hit(2), [hit(1), mark('dizzy')], venom(2), all(hit(6))],
    [8, on('lifted', gain('shield', 1))],
  ),
  boss(
    'tycho',
    20,
    on('round', gain('shield', 1, 'round')),
    [hit(1), hit(1), hit(1, 2), hit(2), hit(1, 4), all(hit(6))],
    [8, on('third-round', gain('shield', 2, 'player'))],
  ),
  boss(
    'queen-bea',
    17,
    on('unshielded', hit(1)),
    [hit(1), venom(1), gain('heal', 2), hit(1, 2), gain('shield', 3), all(hit(1, 4))],
    [8, on('third-round', healthiest(venom(2)))],
  ),
  boss(
    'rufus',
    19,
    on('round', weakest(hit(1))),
    [gain('strong', 1), hit(1), hit(1), hit(2), hit(1, 2), all(hit(5))],
    [8, on('fight', healthiest(hit(2)))],
  ),
  boss(
    'greta',
    18,
    on('unused', gain('heal', 2)),
    [gain('heal', 2), hit(2), hit(3), [hit(1), mark('dizzy')], hit(5), all(hit(6))],
    [9, on('unused', gain('heal', 1))],
  ),
  boss(
    'jasper',
    17,
    onEach('placed', 6, hit(1)),
    [mark('weak'), stab(1), stab(1), stab(3), stab(3), [all(stab(3)), mark('frost')]],
    [8, on('fight', all(mark('weak')))],
  ),
  boss(
    'mo',
    18,
    on('fight', gain('shield', 12)),
    [hit(1), gain('shield', 2), hit(2), hit(2), [hit(3), mark('dizzy')], all(hit(6))],
    [7, on('round', gain('shield', 1))],
  ),
  boss(
    'hilda',
    16,
    on('wounded', gain('heal', 1, 'player')),
    [hit(1), hit(1, 2), hit(1, 2), venom(2), hit(1, 4), all(hit(3, 2))],
    [8, on('wounded', gain('shield', 1, 'player'))],
  ),
  boss(
    'king-kees',
    20,
    on('round', healthiest(take('life', 1))),
    [gain('shield', 3), hit(1), take('shield', 3), hit(2), hit(5), [gain('strong', 1), all(hit(3))]],
    [8, onEach('rolled', 6, gain('heal', 1))],
  ),
];

/** What a boss's life is multiplied by, for one to four players. */
export const LIFE_SCALE = [1.9, 4, 4.6, 5.3] as const;
