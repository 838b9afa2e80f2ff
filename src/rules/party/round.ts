import { range, required, unique } from '../../lib/lists';
import { seeded, shuffled } from '../../lib/random';
import { ALL_CHARACTER_IDS } from '../dobbelaars/cards';
import { CHARACTERS } from '../munchkin/content/characters';
import { HERO_IDS } from '../naheulbeuk/ids';
import { layBoss } from './boss';
import type { Tell } from './cues';
import { layFight } from './fight';
import { layShowdown } from './showdown';
import { laySpeed } from './speed';
import type { Act, Options, State, Title } from './state';
import { actOf } from './table';

export const MIN_SEATS = 2;
export const MAX_SEATS = 6;
export const BRIEFING_MS = 5000;
export const SCORING_MS = 3000;
export const PODIUM_MS = 10_000;

const EVERY_ACT: Act[] = ['fight', 'speed', 'boss', 'showdown'];
const ONE_TITLE: Record<Title, { acts: Act[]; cast: readonly string[] }> = {
  naheulbeuk: { acts: ['fight', 'speed', 'fight', 'speed'], cast: HERO_IDS },
  dobbelaars: { acts: ['boss', 'boss', 'boss', 'boss'], cast: ALL_CHARACTER_IDS },
  munchkin: { acts: ['showdown', 'showdown', 'showdown'], cast: Object.keys(CHARACTERS) },
};
const LAY: Record<Act, (state: State) => void> = {
  fight: layFight,
  speed: laySpeed,
  boss: layBoss,
  showdown: layShowdown,
};

/** Only a Fight and a Speed Test need a particular cast, so a round of every title has theirs. */
export const castOf = (only: Title = 'naheulbeuk'): readonly string[] => ONE_TITLE[only].cast;

/** The first `people` seats are people's. */
export function defaultOptions(seed: string, players: number, people = players, only?: Title): Options {
  const cast = shuffled(seeded(`${seed}:cast`), castOf(only));
  const seats = range(players).map((seat) => ({
    person: seat < people,
    character: required(cast[seat], 'a character'),
  }));
  return { seed, seats, ...(only && { only }) };
}

export function setUp({ seed, seats, only }: Options): State {
  if (seats.length < MIN_SEATS || seats.length > MAX_SEATS)
    throw new RangeError(`A party round seats ${MIN_SEATS} to ${MAX_SEATS}.`);
  if (unique(seats.map(({ character }) => character).filter((id) => castOf(only).includes(id))).length < seats.length)
    throw new RangeError('Each seat needs a character of its own, from the cast.');
  return {
    players: seats.map(({ person, character, name }, seat) => ({
      seat,
      character,
      name: name ?? null,
      status: person ? 'person' : 'bot',
      points: 0,
      gained: 0,
    })),
    acts: only ? ONE_TITLE[only].acts : EVERY_ACT,
    index: -1,
    left: 0,
    fight: null,
    jugglers: null,
    boss: null,
    showdown: null,
    isOver: false,
    hidden: seeded(seed),
  };
}

export function clearTable(state: State): void {
  Object.assign(state, { fight: null, jugglers: null, boss: null, showdown: null });
}

/** The table is laid at once, so that it shows behind the rule. */
export function announceAct(state: State, tell: Tell): void {
  clearTable(state);
  state.index++;
  for (const player of state.players) player.gained = 0;
  LAY[actOf(state)](state);
  tell({ type: 'act.announced', act: actOf(state) });
}
