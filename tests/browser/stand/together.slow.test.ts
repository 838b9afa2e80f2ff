import { expect, it } from 'vitest';
import { range } from '../../../src/lib/lists';
import { TOY_HEIGHT, TOY_WIDTH } from '../../../src/physics/toy';
import { type Button, FRAME_MS, type GamePage, type Point } from '../game-page';
import { CHECKED, LayoutCheck } from '../layout-check';
import { QUICK, useSite, WIDE } from '../site';
import { playRound } from './steps';

// The shell cannot resize a page that has gone full screen.
const visit = useSite(undefined, { shellWillDo: false });
const STAND = '?mode=stand&seed=fair&speed=instant&idle=600';
const SEATS = range(4);

/** Real fingers, which all land, move and lift together. */
async function fingersOn(game: GamePage) {
  const devtools = await game.page.context().newCDPSession(game.page);
  return async (type: 'touchStart' | 'touchMove' | 'touchEnd', points: Point[] = []): Promise<void> => {
    await devtools.send('Input.dispatchTouchEvent', {
      type,
      touchPoints: points.map(({ x, y }, id) => ({ x, y, id })),
    });
    await game.tick(FRAME_MS);
  };
}

async function inEachCorner(game: GamePage, name: string): Promise<Button[]> {
  const buttons = await game.buttons();
  return SEATS.flatMap((seat) => buttons.find(({ key }) => key.startsWith(`${seat}:${name}`)) ?? []);
}

/** A point of the toy, which fills the height above its surface's line of advice. */
function onToy({ x, y, height }: Button, point: Point): Point {
  const scale = (height * 0.84) / TOY_HEIGHT;
  return { x: x + (point.x - TOY_WIDTH / 2) * scale, y: y - height / 2 + point.y * scale };
}

it('takes four touches at once: swipes, catches and presses, each in its own corner', async () => {
  const game = await visit(STAND, { ...QUICK, viewport: WIDE, hasTouch: true });
  const touch = await fingersOn(game);
  for (const key of ['touch', 'players:4', 'round:corners']) await game.press(key);

  await game.until('phase', 'speed');
  await game.settle();
  const surfaces = await inEachCorner(game, 'surface');
  const at = (x: number, y: number): Point[] => surfaces.map((surface) => onToy(surface, { x, y }));
  await touch('touchStart', at(248, 330));
  for (const step of range(9)) await touch('touchMove', at(248, 314 - step * 16));
  await touch('touchEnd');
  await game.tick(850);
  await touch('touchStart', at(222, 110));
  await game.tick(100);
  expect((await inEachCorner(game, 'surface')).map(({ label }) => label.at(-1))).toEqual(['1', '1', '1', '1']);
  await touch('touchEnd');

  await game.until('phase', 'boss');
  await game.settle();
  await touch('touchStart', await inEachCorner(game, 'throw'));
  await game.settle();
  const dice = (await game.keys()).filter((key) => key.includes(':die:'));
  expect(SEATS.map((seat) => dice.filter((key) => key.startsWith(`${seat}:`)).length)).toEqual([4, 4, 4, 4]);
  await touch('touchEnd');
  expect(
    (await game.keys()).filter((key) => key.includes(':die:')),
    'lifting presses nothing more',
  ).toEqual(dice);
});

it('lays four corners out in every act, language and screen, and puts the winner on the board', async () => {
  const game = await visit(STAND, CHECKED);
  const layout = new LayoutCheck(game);
  for (const key of ['touch', 'players:4']) await game.press(key);
  await layout.look();
  await game.press('round:corners');
  for (const phase of ['briefing', 'fight', 'scoring', 'speed', 'boss', 'showdown']) {
    await game.until('phase', phase);
    await game.settle();
    await game.move();
    await layout.look();
  }
  await game.until('screen', 'initials');
  await game.page.keyboard.type('win');
  await game.press('sign');
  await layout.look();
  expect(layout.faults).toEqual([]);
  const buttons = await game.buttons();
  const best = /(\d+)\.$/.exec(buttons.find(({ key }) => key.startsWith('step:'))?.label ?? '')?.[1];
  expect(buttons.find(({ key }) => key === 'board')?.label).toContain(`WIN ${best}`);
});

it('gives each player of a tournament a turn on the same deal, and then a podium', async () => {
  const game = await visit(STAND, CHECKED);
  const layout = new LayoutCheck(game);
  for (const key of ['touch', 'players:2', 'round:boss']) await game.press(key);
  for (const initials of ['ann', 'ben']) {
    expect(await game.attribute('screen')).toBe('turn');
    await layout.look();
    await game.press('ready');
    await playRound(game);
    await game.page.keyboard.type(initials);
    await game.press('sign');
  }
  const buttons = await game.buttons();
  const steps = buttons.filter(({ key }) => key.startsWith('step:')).map(({ label }) => label);
  expect(steps.toSorted((one, other) => one.slice(3).localeCompare(other.slice(3)))).toEqual(
    [1, 2].map((number) => expect.stringMatching(`Player ${number}, [1-9]`)),
  );
  expect(buttons.find(({ key }) => key === 'board')?.label).toMatch(/ANN.*BEN|BEN.*ANN/);
  expect(layout.faults).toEqual([]);
});
