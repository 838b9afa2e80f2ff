import { afterEach, beforeEach, describe, expect, it, vi } from 'vitest';
import { ACTIONS } from '../../../src/assets/content/dobbelaars/actions';
import { BOSSES } from '../../../src/assets/content/dobbelaars/bosses';
import { CURSES } from '../../../src/assets/content/dobbelaars/curses';
import { catalogue } from '../../../src/platform/dobbelaars/catalogue';
import { actionText, specialText } from '../../../src/platform/dobbelaars/describe';
import { cardJoke, fighterJoke, refusalText } from '../../../src/platform/dobbelaars/text';
import { actionOf, bossOf } from '../../../src/rules/dobbelaars/library';
import { REFUSALS } from '../../../src/rules/dobbelaars/moves';

describe("Dobbelaars' text", () => {
  beforeEach(() => {
    vi.spyOn(console, 'error').mockImplementation((missing) => expect.fail(missing));
  });
  afterEach(() => vi.restoreAllMocks());

  it('names and describes all the content', () => {
    for (const { name, text } of catalogue()) expect(`${name}: ${text}`).toMatch(/^[A-Z][^{}]*\.$/);
  });

  it('has a sentence for every refusal, and a joke for every card', () => {
    const lines = [
      ...REFUSALS.map(refusalText),
      ...[...ACTIONS, ...CURSES].map(({ id }) => cardJoke(id)),
      ...BOSSES.map(({ id }) => fighterJoke(id)),
    ];
    for (const line of lines) expect(line).toMatch(/[.!?]$/);
  });

  it('prints what the data says', () => {
    expect(actionText(actionOf('eye-laser'))).toBe('2 equal dice: Do 2 damage 3 times.');
    expect(actionText(actionOf('triangular-pill'))).toBe(
      'A die (3): Give 1 Strong. Give 1 Heal. Reusable. Group card.',
    );
    expect(specialText(bossOf('sonya').special)).toBe('For each 1 a player rolls, the boss gets 1 Shield.');
  });
});
