import * as v from 'valibot';
import { CHARACTERS, type CharacterId } from '../../assets/content/munchkin/characters';
import { defaultOptions, GOALS, MAX_SEATS, MIN_SEATS } from '../../rules/munchkin/setup';
import { ASKINGS, type Options } from '../../rules/munchkin/state';
import { freshSeed, type Parameters } from '../parameters';
import { Stored } from '../storage';

export const CAST = Object.keys(CHARACTERS) as CharacterId[];
export const LENGTHS = ['full', 'quick'] as const;

const seatCount = (least: number): v.GenericSchema<number> =>
  v.pipe(v.number(), v.integer(), v.minValue(least), v.maxValue(MAX_SEATS));

const SETTING = v.object({
  character: v.picklist(CAST),
  players: seatCount(MIN_SEATS),
  people: seatCount(1),
  length: v.picklist(LENGTHS),
  asking: v.picklist(ASKINGS),
});
export type TableSetting = v.InferOutput<typeof SETTING>;

export const tableSetting = new Stored<TableSetting>('munchkin:table', SETTING, {
  character: 'bram',
  players: 4,
  people: 1,
  length: 'full',
  asking: 'matters',
});

/** The seats go round the cast from the chosen character, people first. */
export function optionsOf({ character, players, people, length, asking }: TableSetting, seed: string): Options {
  const first = CAST.indexOf(character);
  const seated = [...CAST.slice(first), ...CAST.slice(0, first)].slice(0, players);
  return {
    seed,
    seats: seated.map((id, seat) => ({ person: seat < people, character: id })),
    goal: GOALS[length],
    asking,
  };
}

export function linkedOptions(parameters: Parameters): Options {
  const players = parameters.count('players', MIN_SEATS, MAX_SEATS) ?? 4;
  const people = parameters.watch ? 0 : (parameters.count('people', 1, players) ?? 1);
  return {
    ...defaultOptions(parameters.seed ?? freshSeed(), players, people),
    goal: GOALS[parameters.choice('length', LENGTHS) ?? 'full'],
    asking: parameters.choice('asking', ASKINGS) ?? 'matters',
  };
}
