import { existsSync, mkdirSync } from 'node:fs';
import { formatVersion } from '../src/platform/storage/formats';
import { FIRST_PLACE } from '../src/quests/adventure';
import type { GamePage } from '../tests/browser/game-page';
import { ToyHands } from '../tests/browser/naheulbeuk/toy-hands';
import { GAME_IDS, intoAFight, playMoves } from '../tests/browser/saves/steps';
import { openSite, SMALL } from '../tests/browser/site';
import { holdCorner, playRound } from '../tests/browser/stand/steps';

const folder = `tests/fixtures/version-${formatVersion()}`;
if (existsSync(folder)) {
  console.error(`${folder} exists, and a fixture is never replaced.`);
  process.exit(2);
}

const click = (game: GamePage, name: string | RegExp): Promise<void> =>
  game.page.getByRole('button', { name, exact: true }).first().click();

async function pressAll(game: GamePage, ...keys: string[]): Promise<void> {
  for (const key of keys) await game.press(key);
}

async function changeSettingsAndSetUps(game: GamePage): Promise<void> {
  await game.open('?speed=instant');
  await game.press('settings');
  for (const name of ['Relaxed', '25%', 'Hint: H']) await click(game, name);
  await game.page.keyboard.press('z');
  await click(game, 'Close');
  await pressAll(game, 'game:dobbelaars', 'more-options', 'seat:1', 'back', 'back');
  await pressAll(game, 'game:munchkin', 'options', 'length', 'back');
  await pressAll(game, 'game:naheulbeuk', 'options', 'difficulty', 'difficulty:seasoned', 'builder');
  await game.waitFor(game.page.locator('.builder'));
  for (const room of [5, 2, 53]) await game.page.locator(`button:has([data-room="${room}"])`).click();
  await game.page.getByLabel('Name', { exact: true }).fill('Cave à fromages');
  await click(game, 'Keep');
}

async function setRecords(game: GamePage): Promise<void> {
  await game.open('?test=speed&seed=hall&pace=relaxed&inspect=1');
  await game.press('begin');
  await (await ToyHands.on(game)).follow('keys', 50);
  await game.until('screen', 'result');
  await game.open('?speed=instant');
  await game.press('daily');
  await click(game, 'Play: Dobbelaars');
  await game.playToTheEnd();
}

async function winAQuest(game: GamePage): Promise<void> {
  await game.open(`?quest=${FIRST_PLACE.id}&speed=instant`);
  await game.followPointers();
  await game.press('share');
  await game.page.getByLabel('Your name').fill('Zoë');
  await click(game, 'Close');
  await pressAll(game, 'quit', 'wardrobe', 'none:dice');
}

async function runAStand(game: GamePage): Promise<void> {
  await game.open('?mode=stand&seed=fair&speed=instant');
  await pressAll(game, 'touch', 'round:boss');
  await playRound(game);
  await pressAll(game, 'letter:Z', 'sign');
  await holdCorner(game, 3250);
  await game.page.getByLabel('Address').fill('https://example.org/');
  await game.page.locator('input[type="file"]').setInputFiles('public/icon.svg');
  await game.page.getByText('The logo is saved').waitFor();
  await click(game, 'Lock with a PIN');
  for (const pin of ['0420', '0420']) {
    await game.tick(500);
    await game.page.keyboard.type(pin);
    await game.page.keyboard.press('Enter');
  }
  await game.page.getByText('now asks for this PIN').waitFor();
}

async function download(game: GamePage, button: string | RegExp, name: string): Promise<void> {
  const [file] = await Promise.all([game.page.waitForEvent('download'), click(game, button)]);
  await file.saveAs(`${folder}/${name}`);
}

/** Plays the built game until it has stored something under every name, then exports it as a player would. */
const site = await openSite();
try {
  const game = await intoAFight((query, options) => site.visit(query, { ...options, viewport: SMALL }));
  await game.tick(5000);
  await changeSettingsAndSetUps(game);
  await setRecords(game);
  await winAQuest(game);
  for (const id of GAME_IDS.slice(1)) {
    await game.open(`?game=${id}&seed=kept&speed=instant`);
    await playMoves(game, 7);
  }
  await runAStand(game);
  await game.open();
  await game.press('library');
  mkdirSync(folder, { recursive: true });
  await download(game, 'Export everything', 'backup.json');
  await download(game, /^Export: /, 'replay.json');
  console.log(`Wrote ${folder}.`);
} finally {
  await site.close();
}
