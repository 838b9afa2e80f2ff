import { PRACTICE } from '../../assets/content/naheulbeuk/practice';
import { SCENARIO_IDS } from '../../assets/content/naheulbeuk/scenarios';
import { checkDungeon, type Dungeon, DungeonError, parseDungeon } from '../../rules/naheulbeuk/dungeon-file';
import { HERO_IDS, TEST_KINDS } from '../../rules/naheulbeuk/ids';
import { defaultOptions, MAX_SEATS, MIN_SEATS } from '../../rules/naheulbeuk/setup';
import { DIFFICULTIES, type Options, PACES } from '../../rules/naheulbeuk/state';
import { freshSeed, type Parameters } from '../parameters';
import { problemText, t } from './text';

export function linkTo({ name, rooms }: Dungeon, page: string): string {
  const url = new URL(page);
  url.search = new URLSearchParams({ game: 'naheulbeuk', dungeon: rooms.join('-'), ...(name && { name }) }).toString();
  url.hash = '';
  return url.href;
}

function linkedDungeon(parameters: Parameters, report: (notice: string) => void): Dungeon | null {
  const list = parameters.text('dungeon');
  try {
    return list ? checkDungeon(parameters.text('name') ?? '', parseDungeon(list).rooms) : null;
  } catch (error) {
    if (!(error instanceof DungeonError)) throw error;
    report(t('builder.badLink', { problem: problemText(error) }));
    return null;
  }
}

/** The game that the page's URL asks for. Saved choices play no part, so a link gives everybody the same game. */
export function linkedOptions(parameters: Parameters, report: (notice: string) => void): Options {
  const players = parameters.count('players', MIN_SEATS, MAX_SEATS);
  const usual = defaultOptions(parameters.seed ?? freshSeed(), players, parameters.watch ? 0 : 1);
  const hero = parameters.choice('hero', HERO_IDS) ?? null;
  const test = parameters.choice('test', TEST_KINDS);
  return {
    ...usual,
    seats: usual.seats.map((seat, index) => (index === 0 ? { ...seat, hero } : seat)),
    scenario: parameters.choice('scenario', SCENARIO_IDS) ?? usual.scenario,
    difficulty: parameters.choice('difficulty', DIFFICULTIES) ?? usual.difficulty,
    pace: parameters.choice('pace', PACES) ?? usual.pace,
    commandments: parameters.choice('commandments', ['1', '0']) === '1',
    dungeon: linkedDungeon(parameters, report),
    practice: test ? PRACTICE[test][0] : null,
  };
}
