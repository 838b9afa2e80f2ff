import { afterEach, beforeEach, expect, it, vi } from 'vitest';
import { unique } from '../../src/lib/lists';
import { addScore } from '../../src/platform/stand/scores';
import { saveStandSettings } from '../../src/platform/stand/settings';
import { GAMES } from '../../src/scenes/games';
import type { Shell } from '../../src/scenes/play/game-module';
import type { Frame, Node } from '../../src/scenes/stage/node';
import { AttractScreen } from '../../src/scenes/stand/attract';
import type { StandGame } from '../../src/scenes/stand/stand-game';
import { FakeStorage } from '../support/browser-storage';
import { FAKE_STAGE } from '../support/fake-stage';
import '../support/load-texts';

const STEP_MS = 200;
const TABLE = { address: 'http://192.168.1.20:4173/?table=BCDFGH', code: 'BCDFGH' };
const standGames = (await Promise.all(
  GAMES.map(async ({ id, loadRounds }) => ({ ...(await loadRounds()).default, game: { id } })),
)) as StandGame[];

/** What the screen composes over this long. It may neither shake the stage nor lay an effect over it. */
function watch(ms: number, frame: Frame, table?: typeof TABLE): Node[][] {
  const refuse = (): never => expect.unreachable();
  const shell = { stage: { ...FAKE_STAGE, shake: refuse, spawnEffect: refuse } } as unknown as Shell;
  const screen = new AttractScreen(shell, standGames, standGames[0] as StandGame, refuse, () => table);
  return Array.from({ length: ms / STEP_MS }, () => {
    screen.update(STEP_MS);
    return screen.compose(frame);
  });
}

const keysIn = (nodes: readonly Node[]): string[] =>
  nodes.flatMap(({ picture, children = [] }) => [picture?.key ?? '', ...keysIn(children)]);
const captionsOf = (film: Node[][]): (string | undefined)[] =>
  unique(film.map((nodes) => nodes.find(({ key }) => key.startsWith('caption'))?.picture?.key.split(':')[1]));

beforeEach(() => {
  vi.stubGlobal('localStorage', new FakeStorage());
  vi.stubGlobal('document', { getElementById: () => null });
});
afterEach(() => vi.unstubAllGlobals());

it.each([
  { width: 1000, height: 563, portrait: false },
  { width: 450, height: 974, portrait: true },
])("keeps the table's code large, still and on top through a whole loop at $width x $height", (frame) => {
  saveStandSettings({ address: 'https://example.org/' });
  const film = watch(80_000, frame, TABLE);
  const codes = film.map((nodes) => nodes.find(({ key }) => key === 'qr'));
  const keys = film.map((nodes) => nodes.map(({ key }) => key.split(':')[0]));
  expect(captionsOf(film)).toHaveLength(standGames.flatMap(({ highlights }) => highlights.shots).length + 1);
  expect(unique(codes.map((code) => JSON.stringify(code)))).toHaveLength(1);
  expect(codes[0]?.motion).toBeUndefined();
  expect(codes[0]?.picture?.height).toBeGreaterThan(frame.height * 0.3);
  expect(unique(keys.flatMap((all) => all.slice(all.indexOf('qr') + 1)))).toEqual([
    'code',
    'or-touch',
    'touch',
    'language',
  ]);
  expect(keys.flat(), "the operator's own code").not.toContain('address');
});

it("shows one title alone, with its champions, the party's, and the operator's card", () => {
  saveStandSettings({ only: 'dobbelaars', name: 'Badger Games' });
  for (const round of ['boss', 'fight', 'party']) addScore(round, 'Мария', 12);
  const film = watch(40_000, FAKE_STAGE.frame);
  const champions = unique(keysIn(film.flat())).filter((key) => key.startsWith('champion'));
  expect(captionsOf(film)).toEqual(['Face the boss!', 'Roll and strike!', "Today's champions", 'Welcome!']);
  expect(champions.map((key) => key.split('@')[0])).toEqual(['champion:boss:12:Мария', 'champion:party:12:Мария']);
});
