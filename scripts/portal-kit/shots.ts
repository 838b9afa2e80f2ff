import type { GamePage } from '../../tests/browser/game-page.ts';
import type { Subject } from './texts.ts';

export interface Shot {
  query: string;
  /** Plays up to the instant of the picture. */
  reach(game: GamePage): Promise<void>;
}

/** Long enough for an entrance or a throw to be over. */
const SETTLE_MS = 3000;
/** From a press to its blow landing. */
const BLOW_MS = 600;
/** Beats start on frames, so longer steps would stretch a blow. */
const STEP_MS = 50;

/** A quest after these presses, and this long after the last. */
const quest = (id: string, keys: readonly string[], ms = SETTLE_MS, seed = 'kit'): Shot => ({
  query: `quest=${id}&seed=${seed}`,
  async reach(game) {
    await game.press('go');
    for (const key of keys) {
      await game.tick(SETTLE_MS);
      await game.press(key);
    }
    if (ms > BLOW_MS) return game.tick(ms);
    for (let left = ms; left > 0; left -= STEP_MS) await game.tick(STEP_MS);
  },
});

const DICE = [
  quest('three-heads', ['roll', 'close-note', 'card:axe-swing', 'play'], BLOW_MS),
  quest('two-sixes', ['close-note']),
  quest('dragon-snowball', ['roll', 'close-note', 'card:frying-pan', 'play'], BLOW_MS),
  quest('pack-your-bag', ['close-note']),
  quest('magpie-swap', ['roll', 'close-note']),
] as const;
const WORDS = [
  quest('dragon-chorus', ['close-note', 'word:PAF'], BLOW_MS),
  quest('dexterity-on-a-cart', ['begin'], 1000),
  quest('zangdar-thrice', ['close-note'], 500),
  quest('balance-sleeping-dragon', ['begin'], 500),
  quest('locked-door', []),
] as const;
const DOORS = [
  quest('dragon-fireworks', ['kick'], 6000),
  quest('party-pooper', []),
  quest('double-trouble', ['kick'], 6000, 'b'),
  quest('cursed-corridor', []),
  quest('final-sprint', ['kick'], 6000, 'c'),
] as const;

export const SHOTS: Record<Subject, readonly Shot[]> = {
  all: [DICE[0], WORDS[0], DOORS[0], WORDS[1], DICE[1]],
  dobbelaars: DICE,
  naheulbeuk: WORDS,
  munchkin: DOORS,
};
