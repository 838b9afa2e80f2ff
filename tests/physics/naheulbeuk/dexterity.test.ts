import { describe, expect, it } from 'vitest';
import { BOX_HOME, DexterityToy, TURN_BUTTON } from '../../../src/physics/naheulbeuk/dexterity';
import { type Form, tilesIn } from '../../../src/physics/naheulbeuk/dexterity/pieces';
import { isHouse } from '../../../src/physics/naheulbeuk/dexterity/survey';
import { dexterityPlayer } from '../../../src/physics/naheulbeuk/dexterity-player';
import { ToyDriver } from '../../../src/physics/toy';
import { placingOf } from '../../../src/physics/world';
import { attempt, checkToy, settingOf } from './toy-checks';

const table = { kind: 'dexterity', box: 'table' } as const;
const knees = { kind: 'dexterity', box: 'knees' } as const;

checkToy<'dexterity', DexterityToy>({
  open: (setting) => new DexterityToy(setting),
  player: dexterityPlayer,
  world: (toy) => toy.site.placed.map(placingOf),
  seeds: 1,
  variants: [{ spec: table }, { spec: knees }, { spec: table, kneeling: true }, { spec: knees, kneeling: true }],
});

const open = (): DexterityToy => new DexterityToy(settingOf<'dexterity'>({ spec: table }));

function tap(toy: DexterityToy, x: number, y: number): void {
  toy.input({ type: 'down', x, y, at: 0 });
  toy.step();
  toy.input({ type: 'up', x, y, at: 0 });
}

/** Turns the next piece to a form, and sets it down gently at `x` from the middle of the box. */
function setDown(toy: DexterityToy, form: Form, x: number): void {
  while (toy.offered && toy.offered.form !== form) tap(toy, TURN_BUTTON.x, TURN_BUTTON.y);
  const place = { x: BOX_HOME.x + x, y: BOX_HOME.y + 40, at: 0 };
  const driver = new ToyDriver(toy);
  toy.input({ type: 'down', ...place });
  driver.advance(2200);
  expect(toy.held?.tiles).toHaveLength(tilesIn(form));
  toy.input({ type: 'up', ...place });
  driver.advance(300);
}

describe('a house', () => {
  it('is not seven tiles lying flat, which go back to the pile', () => {
    const toy = open();
    for (let laid = 0; laid < 7; laid++) setDown(toy, 'beam', 0);
    expect(new ToyDriver(toy).advance(3000).reports).toEqual([]);
    expect(toy.site.spare).toHaveLength(7);
  });

  it('is not seven tiles standing side by side', () => {
    const toy = open();
    for (const x of [-90, -60, -30, 0, 30, 60, 90]) setDown(toy, 'post', x);
    expect(new ToyDriver(toy).advance(3000).reports).toEqual([]);
    expect(toy.site.placed).toHaveLength(7);
  });

  it('may be of any design with two storeys', () => {
    const toy = open();
    setDown(toy, 'pair', 0);
    for (const x of [-100, -80, 80]) setDown(toy, 'post', x);
    setDown(toy, 'beam', -45);
    setDown(toy, 'post', -45);
    expect(new ToyDriver(toy).advance(3000).reports.at(-1)).toEqual({ event: 'house.settled' });
  });

  it('is reported fallen when a piece is lifted off it', () => {
    const toy = open();
    for (const [form, x] of [
      ['pair', 42],
      ['pair', -42],
      ['beam', 0],
      ['pair', 0],
    ] as const)
      setDown(toy, form, x);
    const driver = new ToyDriver(toy);
    driver.advance(400);
    expect(toy.phase).toBe('standing');
    driver.queue({ type: 'key', key: 'up', pressed: true, at: 0 });
    expect(driver.advance(100).reports).toEqual([{ event: 'house.fell' }]);
  });

  it('can be rebuilt after a false start', () => {
    const toy = open();
    for (const x of [85, -85]) setDown(toy, 'pair', x);
    expect(toy.isAstray).toBe(true);
    expect(attempt(toy, table, dexterityPlayer(toy, 'pointer')).won).toBe(true);
  });

  it('outlasts the longest timer once it has settled, even on swaying knees', () => {
    const toy = new DexterityToy(settingOf<'dexterity'>({ spec: knees }));
    attempt(toy, knees, dexterityPlayer(toy, 'pointer'));
    expect(new ToyDriver(toy).advance(120_000).reports).toEqual([]);
    expect(isHouse(toy.site.placed)).toBe(true);
  });

  it('is not hit by the piece that a stray tap picks up', () => {
    const toy = open();
    toy.input({ type: 'down', x: BOX_HOME.x, y: 60, at: 0 });
    new ToyDriver(toy).advance(120);
    toy.input({ type: 'up', x: BOX_HOME.x, y: 60, at: 0 });
    expect(toy.site.placed).toEqual([]);
  });
});
